"""Poker hands that must take a set number of cards from the player and the rest from the board.

Suits aside, a part of a hand is just its ranks, and there are few such parts. So they are numbered, and a
table gives each side's score for every pair of parts, both when it is all one suit and when it is not.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from homegame.ranking.compiled.jit import inline, kernel, unsigned
from homegame.ranking.compiled.masks import ANY_JOKER, JOKER_RANK, NO_CLAIM, Masks, Scores
from homegame.ranking.compiled.poker import best_with_a_line, size_of, suits_of, top_value

Sides = tuple[tuple[int, int], ...]
"""The kind and bound of one side, or of the high side and of the low."""

_WILD, _ABSENT = JOKER_RANK + 1, JOKER_RANK + 2
_PARTS = [part for size in range(5) for part in combinations_with_replacement(range(_WILD + 1), size)]
_NUMBER, _SUITS, _WANTED = range(3)
"""The columns of a list of parts: the part's number, a bit for each suit that all its cards can be, and how
many more cards it needs."""


def _growth() -> NDArray[np.int16]:
    numbers = {part: number for number, part in enumerate(_PARTS)}
    smaller = [part for part in _PARTS if len(part) < 4]
    return np.array([[numbers[tuple(sorted((*p, r)))] for r in range(_WILD + 1)] for p in smaller], np.int16)


_WITH_RANK = _growth()
"""The number of a part once it has one more rank."""


def _ranks_of_parts(most: int) -> Masks:
    return np.array([part + (_ABSENT,) * (most - len(part)) for part in _PARTS if len(part) <= most])


@lru_cache(maxsize=8)
def _table(from_hand: int, sides: Sides) -> Scores:
    """Scores by [whether all one suit, the board's part, the player's part, side]."""
    shared, own = _ranks_of_parts(5 - from_hand), _ranks_of_parts(from_hand)
    # In base six, a digit for each rank counts its cards. So pairs with the same ranks have the same sum.
    sums = (6**shared).sum(axis=1)[:, None] + (6**own).sum(axis=1)
    _, first, where = np.unique(sums.ravel(), return_index=True, return_inverse=True)
    ranks = np.sort(np.hstack([shared[first // len(own)], own[first % len(own)]]))
    # Suits go round in turn. A wild card is played by a rank other than the first card's, so none repeats.
    played = np.where(ranks == _WILD, (ranks[:, :1] + np.arange(5)) % 13, ranks)
    mixed = played + np.array([0, 16, 32, 48, 0])
    suited = np.select([ranks < JOKER_RANK, ranks == _WILD], [played + 16, played], mixed)
    cards = (ranks != _ABSENT).astype(np.int64) << np.array([mixed, suited])
    hands, wild = (np.bitwise_or.reduce(sets, axis=2) for sets in (cards, cards * (ranks == _WILD)))
    scores = np.full((len(sides), *hands.shape), NO_CLAIM, np.int32)
    for side, (kind, bound) in enumerate(sides):
        best_with_a_line(hands, wild, np.zeros_like(hands[:1]), kind, bound, scores[side])
    return np.moveaxis(scores, 0, -1).take(where, axis=1).reshape(2, len(shared), len(own), len(sides))


@inline
def _list_parts(cards: int, wild: int, size: int, parts: Masks, first: int) -> int:
    """Write every part of `size` cards (or all the cards, if fewer) from row `first` on; return the end."""
    left, end = size_of(cards), first + 1
    parts[first, _NUMBER], parts[first, _SUITS], parts[first, _WANTED] = 0, 0b1111, min(size, left)
    while cards:
        card = cards & -cards
        c, d, h, s = suits_of(card)
        rank, suits = (
            top_value(c | d | h | s) - 2,
            int(c > 0) | int(d > 0) << 1 | int(h > 0) << 2 | int(s > 0) << 3,
        )
        if card & (wild | ANY_JOKER):
            rank, suits = _WILD if card & wild else JOKER_RANK, 0b1111
        for row in range(unsigned(first), unsigned(end)):
            wanted = parts[row, _WANTED]
            if wanted:
                grown = row  # a part that needs all the cards left must take this one; any other forks
                if wanted < left:
                    grown, end = unsigned(end), end + 1
                parts[grown, _NUMBER] = _WITH_RANK[unsigned(parts[row, _NUMBER]), unsigned(rank)]
                parts[grown, _SUITS] = parts[row, _SUITS] & suits
                parts[grown, _WANTED] = wanted - 1
        cards, left = cards ^ card, left - 1
    return end


@kernel("void(i8[:, ::1], i8[:, ::1], i8[:, ::1], i8, i4[:, :, :, ::1], i8, i8, i4[:, :, ::1])")
def _best_of_parts(
    own: Masks,
    wild: Masks,
    lines: Masks,
    from_hand: int,
    table: Scores,
    own_room: int,
    board_room: int,
    best: Scores,
) -> None:
    (hands, deals), last = own.shape, unsigned(len(best) - 1)
    mine, shared = np.empty((hands * own_room, 3), np.int64), np.empty((board_room, 3), np.int64)
    # A hand that is known does not change from deal to deal. So its parts are listed once, and what it makes
    # with each part of the board is remembered, under the number of the deal in which it was listed.
    listed, made = np.full((hands, 5), -1, np.int64), np.full((hands, table.shape[1], 3), -1, np.int32)
    for deal in range(deals):
        board_end, board_wild = 0, -1
        for hand in range(hands):
            cards, first = own[hand, deal], hand * own_room
            wilds = wild[min(hand, len(wild) - 1), deal] if len(wild) else 0
            if cards != listed[hand, 0] or cards & wilds != listed[hand, 1]:
                listed[hand, 0], listed[hand, 1], listed[hand, 2] = cards, cards & wilds, deal
                listed[hand, 3], listed[hand, 4] = _list_parts(cards, wilds, from_hand, mine, first), 0
                for part in range(first, listed[hand, 3]):
                    listed[hand, 4] |= mine[part, _SUITS]
            if wilds != board_wild:
                board_end, board_wild = 0, wilds
                for line in range(len(lines)):
                    board_end = _list_parts(lines[line, deal], wilds, 5 - from_hand, shared, board_end)
            since, end, own_suits = listed[hand, 2], listed[hand, 3], listed[hand, 4]
            best_high = best_low = NO_CLAIM
            for row in range(board_end):
                number, suits = unsigned(shared[row, _NUMBER]), shared[row, _SUITS] & own_suits
                if not suits and made[hand, number, 2] == since:
                    high, low = made[hand, number, 0], made[hand, number, 1]
                else:
                    high = low = NO_CLAIM
                    for part in range(unsigned(first), unsigned(end)):
                        suited, own_number = (
                            int(suits & mine[part, _SUITS] > 0),
                            unsigned(mine[part, _NUMBER]),
                        )
                        high = max(high, table[suited, number, own_number, 0])
                        low = max(low, table[suited, number, own_number, last])
                    if not suits:
                        made[hand, number, 0], made[hand, number, 1], made[hand, number, 2] = high, low, since
                best_high, best_low = max(best_high, high), max(best_low, low)
            best[last, hand, deal], best[0, hand, deal] = best_low, best_high


def best_of_parts(own: Masks, wild: Masks, lines: Masks, from_hand: int, sides: Sides, best: Scores) -> None:
    """Fill `best[side, hand, deal]` from `from_hand` of a hand's own cards and the rest from one line.

    `wild` has a row for each hand, or one for all, or none.
    """
    own_room = _most_parts(own, from_hand)
    board_room = len(lines) * _most_parts(lines, 5 - from_hand)
    _best_of_parts(own, wild, lines, from_hand, _table(from_hand, sides), own_room, board_room, best)


def _most_parts(sets: Masks, size: int) -> int:
    return max(1, comb(int(np.bitwise_count(sets).max(initial=0)), size))
