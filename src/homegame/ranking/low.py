"""The best low hand in any number of cards, some of them wild."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal

from homegame.cards import ACE, DECK, Card
from homegame.ranking.scores import LOW_CEILING, Category, pack

Kind = Literal["ace-to-five", "ace-to-six", "deuce-to-seven", "reversed"]

_ACE_LOW = [1 if card.rank == ACE else card.rank + 2 for card in DECK]
_ACE_HIGH = [card.rank + 2 for card in DECK]
_ACE_LOW_BIT = [1 << value for value in _ACE_LOW]
_CATEGORY_OF_PATTERN = {
    (): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
}


def low_score(naturals: Sequence[Card], wilds: int = 0, kind: Kind = "ace-to-five") -> int:
    """Score the lowest five of `naturals` and this many wild cards. Higher is better.

    Ace-to-five ignores straights and flushes. The others count them against a hand of five cards, with the
    ace always low in ace-to-six and always high in deuce-to-seven. Reversed is ace-to-six, except that
    A-2-3-4-5 is no straight.
    """
    wilds = min(wilds, 5)
    wanted = min(len(naturals), 5 - wilds)  # a wild card is never worse than a natural one
    if kind == "ace-to-five":
        held = 0
        for card in naturals:
            held |= _ACE_LOW_BIT[card]
        if held.bit_count() >= wanted:
            return _unpaired(held, wanted, wilds)
    values = _ACE_HIGH if kind == "deuce-to-seven" else _ACE_LOW
    if kind != "ace-to-five" and wanted + wilds == 5:
        suits = [0] * 4
        for card in naturals:
            suits[card & 3] |= 1 << values[card]
        if score := _unspoilt(*_ranks_and_flushes(suits, wilds), wanted, kind):
            return score
    return max(
        _completed(
            tuple([values[card] for card in chosen]),
            wilds,
            kind != "ace-to-five" and wanted == 5 and len({card & 3 for card in chosen}) == 1,
            kind,
        )
        for chosen in combinations(sorted(naturals), wanted)
    )


def qualifies(score: int, highest: int) -> bool:
    """Whether a low is five different ranks, none above the rank `highest`, and no straight or flush."""
    hand = LOW_CEILING - score
    return hand >> 16 <= highest + 2 and hand & 15 != 0


@cache
def _unpaired(held: int, wanted: int, wilds: int) -> int:
    """The ace-to-five low from a mask of values that holds enough different ones."""
    values = [value for value in range(1, 14) if held >> value & 1][:wanted]
    values += [value for value in range(1, 14) if value not in values][:wilds]
    return LOW_CEILING - pack(Category.HIGH_CARD, sorted(values, reverse=True))


def _ranks_and_flushes(suits: list[int], wilds: int) -> tuple[int, tuple[int, ...]]:
    """The values held, and each set of five or more that are held in one suit and no other."""
    c, d, h, s = suits
    twice = (c | d) & (h | s) | c & d | h & s
    return c | d | h | s, tuple(
        only for each in suits if (only := each & ~twice).bit_count() >= 5 and not wilds
    )


@lru_cache(maxsize=2**14)
def _unspoilt(held: int, flushes: tuple[int, ...], wanted: int, kind: Kind) -> int:
    """The best low with no pair, straight or flush that has `wanted` of these values; 0 if there is none."""
    for five, score in _lowest_first(kind):
        if (five & held).bit_count() >= wanted and all(five & ~flush for flush in flushes):
            return score
    return 0


@cache
def _lowest_first(kind: Kind) -> list[tuple[int, int]]:
    """Every five different values that make no straight, as a mask and a score, the best first."""
    lowest = 2 if kind == "deuce-to-seven" else 1
    fives = (five for five in combinations(range(lowest + 12, lowest - 1, -1), 5) if not _runs(five, kind))
    return sorted(
        (sum(1 << value for value in five), LOW_CEILING - pack(Category.HIGH_CARD, five)) for five in fives
    )


def _runs(five: Sequence[int], kind: Kind) -> bool:
    """Whether five different values, the highest first, count as a straight."""
    return five[0] - five[4] == 4 and not (kind == "reversed" and five[4] == 1)


@cache
def _completed(values: tuple[int, ...], wilds: int, suited: bool, kind: Kind) -> int:
    """The best score of exactly these values and wild cards."""
    lowest = 2 if kind == "deuce-to-seven" else 1
    missing = [value for value in range(lowest, lowest + 13) if value not in values]
    # Two spare ranks are enough to step round a straight.
    fills = combinations(missing[: wilds + 2], wilds)
    return LOW_CEILING - min(_as_high((*values, *fill), suited, kind) for fill in fills)


def _as_high(values: tuple[int, ...], suited: bool, kind: Kind) -> int:
    counts = Counter(values)
    ordered = sorted(values, key=lambda value: (counts[value], value), reverse=True)
    category = _CATEGORY_OF_PATTERN[tuple(count for _, count in counts.most_common() if count > 1)]
    if kind != "ace-to-five" and len(counts) == 5:
        if _runs(ordered, kind):
            category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
        elif suited:
            category = Category.FLUSH
    return pack(category, ordered)
