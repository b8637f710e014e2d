"""Hands that are counted rather than ranked: points, and the best card of a suit."""

import numpy as np

from homegame.ranking.compiled.jit import kernel
from homegame.ranking.compiled.masks import ALL_RANKS, NO_CLAIM, Masks, Scores
from homegame.ranking.compiled.poker import size_of, suits_of, top_value
from homegame.ranking.compiled.tables import TOP_FIVE
from homegame.ranking.points import PointTable

NEAREST_UNDER, NEAREST_OVER, HIGHEST, LOWEST = range(4)
"""The ways to score a total. The first two differ in which side of the target wins at equal distance."""
NO_LIMIT = 1 << 28


def worth_table(points: PointTable, way: int) -> Masks:
    """A row for each card: the least that it counts, then its other counts as excesses, largest first."""
    choices = [
        [max(worths)] if way == HIGHEST else [min(worths)] if way == LOWEST else worths for worths in points
    ]
    table = np.zeros((len(choices), 1 + max(map(len, choices))), np.int64)
    for card, worths in enumerate(choices):
        least = min(worths)
        table[card, : 1 + len(worths)] = least, *sorted((worth - least for worth in worths), reverse=True)
    return table


@kernel("void(i8[:, ::1], i8[:, ::1], i8, i8, i4[:, ::1])")
def best_total(cards: Masks, worths: Masks, way: int, target: int, best: Scores) -> None:
    """Raise `best` to the score of each set's best total. The lowest total must be under `target` halves."""
    room = 1
    for row in range(len(worths)):
        room += worths[row, 1]
    reachable = np.empty(room, np.bool_)  # by how far a total exceeds the least
    for hand in range(cards.shape[0]):
        for deal in range(cards.shape[1]):
            rest, least, spread = cards[hand, deal], 0, 0
            reachable[0] = True
            while rest:
                c, d, h, s = suits_of(rest & -rest)
                card = 4 * (top_value(c | d | h | s) - 2) + int(d > 0) + 2 * int(h > 0) + 3 * int(s > 0)
                rest &= rest - 1
                least += worths[card, 0]
                if worths[card, 1]:
                    for excess in range(spread + worths[card, 1], spread, -1):
                        reachable[excess] = False
                    for excess in range(spread, -1, -1):
                        if reachable[excess]:
                            for choice in range(1, worths.shape[1]):
                                reachable[excess + worths[card, choice]] = True
                    spread += worths[card, 1]
            score = NO_CLAIM
            if way == HIGHEST:
                score = least
            elif way == LOWEST:
                score = -least if least < target else NO_CLAIM
            else:
                size = size_of(cards[hand, deal])
                for excess in range(spread + 1):
                    if reachable[excess]:
                        total = least + excess
                        inside = total <= target if way == NEAREST_UNDER else total >= target
                        score = max(score, (int(inside) - 2 * abs(total - target)) * 64 - size)
            best[hand, deal] = max(best[hand, deal], score)


def _suit_cards() -> Scores:
    ranks = np.arange(ALL_RANKS + 1)
    table = np.array([2 - (TOP_FIVE[ranks & -ranks] >> 16), (TOP_FIVE >> 16) - 2], np.int32)
    table[:, 0] = NO_CLAIM
    return table


_SUIT_CARDS = _suit_cards()


@kernel("void(i8[:, ::1], i8, i8, i4[:, ::1])")
def best_suit_card(cards: Masks, suit: int, highest: int, best: Scores) -> None:
    """Fill `best` with the score of each set's highest card of a suit, or if `highest` is 0 its lowest."""
    for hand in range(cards.shape[0]):
        for deal in range(cards.shape[1]):
            best[hand, deal] = _SUIT_CARDS[highest, cards[hand, deal] >> 16 * suit & ALL_RANKS]
