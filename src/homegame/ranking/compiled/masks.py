"""A set of cards as one integer: sixteen bits to a suit, of which the ranks take the lowest thirteen.

    bits  60-48   44-32     28-16    12-0
         spades  hearts  diamonds   clubs      each from the ace down to the two

The jokers lie in the bit above the ace, in the first two suits. They are cards, but hold no rank.

Arrays of sets are indexed `[row, deal]`, where a row is a hand, a line or a place on the board.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from homegame.cards import EVERY_CARD, Card, Cards

Masks = NDArray[np.int64]
Scores = NDArray[np.int32]
"""The numbers that the plain ranking gives, with two more below."""

NO_CLAIM = -(1 << 30)
"""The score of a hand that does not qualify, and of every hand on a side that the game lacks."""
TAKES_ALL = 1 << 30
"""From here up, the score on both sides of a holding that takes the whole pot."""

ALL_RANKS = 0x1FFF
EVERY_SUIT = 0x0001_0001_0001_0001
"""Multiplies a set of ranks into the set of their cards."""
FULL_DECK = ALL_RANKS * EVERY_SUIT
JOKER_RANK = 13
ANY_JOKER = EVERY_SUIT << JOKER_RANK

_BITS = [1 << 16 * card.suit + card.rank for card in EVERY_CARD]
_CARDS = dict(zip(_BITS, EVERY_CARD, strict=True))
BITS: Masks = np.array(_BITS, np.int64)
"""Each card's set of one."""


def mask_of(cards: Iterable[Card | None]) -> int:
    """The set of those cards that are known."""
    mask = 0
    for card in cards:
        if card is not None:
            mask |= _BITS[card]
    return mask


def cards_of(mask: int) -> Cards:
    cards = []
    while mask:
        cards.append(_CARDS[mask & -mask])
        mask &= mask - 1
    return tuple(cards)


def rank_mask(rank: int) -> int:
    """The four cards of a rank."""
    return EVERY_SUIT << rank


def count_cards(sets: Masks) -> Masks:
    counts: Masks = np.bitwise_count(sets).astype(np.int64)
    return counts


def ranks_in(sets: Masks) -> Masks:
    """The ranks in each set, in the lowest thirteen bits."""
    folded = sets | sets >> 32
    return (folded | folded >> 16) & ALL_RANKS


def whole_ranks(sets: Masks) -> Masks:
    """Every card that has the rank of a card in the set."""
    return ranks_in(sets) * EVERY_SUIT


def one_by_one(sets: Masks) -> list[Masks]:
    """The first card of every set, then the second, and so on; 0 where a set has run out."""
    cards = []
    while sets.any():
        cards.append(sets & -sets)
        sets = sets ^ cards[-1]
    return cards
