"""Poker hands of up to seven cards, none of them wild or a joker, scored by looking them up.

Unless five cards share a suit, such a hand is just how many it has of each rank: a number of thirteen digits
in base five, which is the sum of such a number for each suit. Its lower seven digits pick a row of a table,
and the upper six a place in the row. The places go by how many cards they hold, so a row ends where its hands
would pass seven cards, and the table has no gaps.
"""

from functools import lru_cache

import numpy as np

from homegame.ranking.compiled.jit import inline, kernel, unsigned
from homegame.ranking.compiled.masks import ALL_RANKS, NO_CLAIM, Masks, Scores
from homegame.ranking.compiled.poker import ACE_TO_FIVE, HIGH, NO_BOUND, best_with_a_line, size_of, suits_of
from homegame.ranking.compiled.tables import COUNT

_MOST_CARDS = 7
_MOST_KNOWN = 2
_LOWER_RANKS, _UPPER_RANKS = 7, 6

# A key has these fields, from its lowest bit: the lower digits, the upper digits, flushes, and cards.
_UPPER, _FLUSHES, _CARDS = 32, 48, 56
_LOWER_DIGITS, _UPPER_DIGITS = (1 << _UPPER) - 1, (1 << _FLUSHES - _UPPER) - 1
_FLUSH_OR_TOO_MANY = 0b111 << _FLUSHES | -(_MOST_CARDS + 1) << _CARDS
_IS_FLUSH = COUNT[: ALL_RANKS + 1] >= 5


def _keys() -> Masks:
    """By the ranks held in one suit, what that suit adds to a hand's key."""
    digits = [5**rank for rank in range(_LOWER_RANKS)] + [5**rank << _UPPER for rank in range(_UPPER_RANKS)]
    keys = np.zeros(ALL_RANKS + 1, np.int64)
    for rank, digit in enumerate(digits):
        keys[1 << rank : 2 << rank] = keys[: 1 << rank] + digit + (1 << _CARDS)
    keys[_IS_FLUSH] += 1 << _FLUSHES
    return keys


def _holdings(ranks: range) -> tuple[Masks, Masks, Masks]:
    """Every way to hold some of these ranks, fewest cards first: its digits, its size, and such cards.

    The suits go round in turn, so two holdings together have no five of a suit.
    """
    digits = sizes = cards = np.zeros(1, np.int64)
    for place, rank in enumerate(ranks):
        grown = [(digits, sizes, cards)]
        for _ in range(4):
            digits, sizes, cards = digits + 5**place, sizes + 1, cards | 1 << rank + sizes % 4 * 16
            grown.append((digits, sizes, cards))
        every = np.hstack(grown)
        digits, sizes, cards = every[:, every[1] <= _MOST_CARDS]
    order = sizes.argsort()
    return digits[order], sizes[order], cards[order]


def _layout() -> tuple[Scores, Scores, Masks]:
    """By the lower digits, where a row starts; by the upper, the place in it; and a hand for each entry."""
    lower, lower_sizes, lower_cards = _holdings(range(_LOWER_RANKS))
    upper, upper_sizes, upper_cards = _holdings(range(_LOWER_RANKS, _LOWER_RANKS + _UPPER_RANKS))
    lengths = upper_sizes.searchsorted(_MOST_CARDS - lower_sizes, "right")
    rows, places = np.zeros(5**_LOWER_RANKS, np.int32), np.zeros(5**_UPPER_RANKS, np.int32)
    rows[lower], places[upper] = lengths.cumsum() - lengths, range(len(upper))
    in_row = np.arange(lengths.sum()) - rows[lower].repeat(lengths)
    return rows, places, lower_cards.repeat(lengths) | upper_cards[in_row]


_KEYS = _keys()
_ROWS, _PLACES, _HANDS = _layout()
_SIGNATURE = "b1(i8[:, ::1], i8[::1], i4[::1], i4[::1], i4[::1], i4[::1], i4[:, ::1])"


@lru_cache(maxsize=8)
def _tables(kind: int, bound: int) -> tuple[Scores, Scores]:
    """The score of each entry, and that of each set of five ranks or more when it is all one suit."""
    hands = np.concatenate([_HANDS, np.arange(ALL_RANKS + 1)])[None]
    scores = np.full(hands.shape, NO_CLAIM, np.int32)
    best_with_a_line(hands, hands[:0], np.zeros_like(hands), kind, bound, scores)
    unsuited, suited = np.split(scores[0], [len(_HANDS)])
    return unsuited, np.where(_IS_FLUSH, suited, NO_CLAIM)


@inline
def _keys_by_suit(cards: int) -> tuple[int, int, int, int]:
    c, d, h, s = suits_of(cards)
    return _KEYS[c], _KEYS[d], _KEYS[h], _KEYS[s]


@kernel(_SIGNATURE)
def _look_up(
    own: Masks, line: Masks, rows: Scores, places: Scores, unsuited: Scores, suited: Scores, best: Scores
) -> bool:
    """It gives up, and says so, at a hand of too many cards."""
    for hand in range(len(own)):
        cards, scores = own[hand], best[hand]
        for deal in range(len(line)):
            c, d, h, s = suits_of(cards[deal] | line[deal])
            key, score = _KEYS[c] + _KEYS[d] + _KEYS[h] + _KEYS[s], scores[deal]
            if key & _FLUSH_OR_TOO_MANY:
                if key >> _CARDS > _MOST_CARDS:
                    return False
                score = max(score, suited[c], suited[d], suited[h], suited[s])
            entry = rows[key & _LOWER_DIGITS] + places[key >> _UPPER & _UPPER_DIGITS]
            scores[deal] = max(score, unsuited[unsigned(entry)])
    return True


@kernel(_SIGNATURE)
def _look_up_known(
    own: Masks, line: Masks, rows: Scores, places: Scores, unsuited: Scores, suited: Scores, best: Scores
) -> bool:
    """Quicker, but it gives up unless each hand is the same two cards, or fewer, in every deal.

    The line is then read once for all of them, and only its longest suit can make a flush.
    """
    for hand in range(len(own)):
        if not len(line) or own[hand, 0] != own[hand, -1] or size_of(own[hand, 0]) > _MOST_KNOWN:
            return False
        cards, held, amiss = own[hand], own[hand, 0], 0
        for deal in range(len(line)):
            amiss |= cards[deal] ^ held | held & line[deal]
        if amiss:
            return False
    keys, flush_at = np.empty_like(line), np.empty(len(line), np.uint8)
    for deal in range(len(line)):
        c, d, h, s = _keys_by_suit(line[deal])
        keys[deal], longest = c + d + h + s, max(c, d, h, s)
        if keys[deal] >> _CARDS > _MOST_CARDS - _MOST_KNOWN:
            return False
        # Suits that tie are too short for a flush, so it does not matter which is looked at.
        flush_at[deal] = 16 * int(d == longest) | 32 * int(h == longest) | 48 * int(s == longest)
    for hand in range(len(own)):
        held, scores = own[hand, 0], best[hand]
        c, d, h, s = _keys_by_suit(held)
        for deal in range(len(line)):
            key = c + d + h + s + keys[deal]
            entry = rows[key & _LOWER_DIGITS] + places[key >> _UPPER & _UPPER_DIGITS]
            flush = suited[(held | line[deal]) >> flush_at[deal] & ALL_RANKS]
            scores[deal] = max(scores[deal], unsuited[unsigned(entry)], flush)
    return True


def best_poker_hand(own: Masks, wild: Masks, lines: Masks, kind: int, bound: int, best: Scores) -> None:
    """As `best_with_a_line`, but from the tables wherever they hold the hands.

    They serve no low that a flush can spoil, and one with a qualifier is a single look-up without them.
    """
    if not len(wild) and (kind >= HIGH or (kind, bound) == (ACE_TO_FIVE, NO_BOUND)):
        tables = (_ROWS, _PLACES, *_tables(kind, bound))
        if all(
            _look_up_known(own, line, *tables, best) or _look_up(own, line, *tables, best) for line in lines
        ):
            return
    best_with_a_line(own, wild, lines, kind, bound, best)
