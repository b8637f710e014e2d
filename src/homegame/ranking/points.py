"""Hands that are counted rather than ranked. Points are held in halves, so that they stay whole."""

from collections.abc import Iterable, Mapping, Sequence

from homegame.cards import ACE, DECK, Card, parse_card, parse_rank

PointTable = tuple[tuple[int, ...], ...]
"""For each of the 52 cards, the halves that it may count."""


def point_table(points: Mapping[str, float | Sequence[float]]) -> PointTable:
    """Read what ranks ("J") and single cards ("Js") count; a single card overrides its rank.

    Unlisted, a number card counts its number, a court card 10, and an ace 1 or 11.
    """
    table: list[tuple[int, ...]] = [(2, 22) if c.rank == ACE else (2 * min(c.rank + 2, 10),) for c in DECK]
    for name in sorted(points, key=names_one_card):
        worth = points[name]
        halves = tuple(round(2 * each) for each in (worth if isinstance(worth, Sequence) else [worth]))
        first = parse_card(name) if names_one_card(name) else 4 * parse_rank(name)
        for card in range(first, first + (1 if names_one_card(name) else 4)):
            table[card] = halves
    return tuple(table)


def names_one_card(name: str) -> bool:
    return len(name.strip().replace("10", "T")) > 1 and not name.strip().isdigit()


def totals(cards: Iterable[Card], table: PointTable) -> set[int]:
    """Every total that the cards can make."""
    sums = {0}
    for card in cards:
        sums = {total + worth for total in sums for worth in table[card]}
    return sums


def nearness(total: int, target: int, under_wins: bool, count: int) -> int:
    """Score a total: nearer the target is better, then being inside it, then holding fewer cards."""
    inside = total <= target if under_wins else total >= target
    return (-2 * abs(total - target) + inside) * 64 - count


def distance(score: int) -> int:
    """From a score of `nearness`, how many halves its total lies from the target."""
    return (64 - score) // 128


def format_points(halves: int) -> str:
    """`7`, `26½`, `-½`."""
    whole, half = divmod(abs(halves), 2)
    return ("-" if halves < 0 else "") + (f"{whole or ''}½" if half else str(whole))
