"""A poker hand as one comparable integer.

    bits 23-20   19-16  15-12  11-8  7-4  3-0
      category   the five cards' values, most significant first

A value is 2 to 14, or 1 for an ace played low, or 0 where a hand has fewer than five cards. Kings full of
twos is `0x6DDD22`. A low is the same number taken from `LOW_CEILING`, so higher is better on every side.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from homegame.cards import ACE

LOW_CEILING = 1 << 24


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


class Order(NamedTuple):
    """What a short deck may change about high hands."""

    lowest: int = 2
    """The value that a low ace lies under, in the lowest straight."""
    flush_first: bool = False
    """A flush beats a full house, so in a score each has the other's number."""

    def swapped(self, score: int) -> int:
        """A score in this order from the usual score of the same hand, or the other way round."""
        if self.flush_first and score >> 20 in (Category.FLUSH, Category.FULL_HOUSE):
            return score ^ (Category.FLUSH ^ Category.FULL_HOUSE) << 20
        return score


USUAL = Order()


def pack(category: Category, values: Iterable[int]) -> int:
    score, shift = category << 20, 16
    for value in values:
        score |= value << shift
        shift -= 4
    return score


def unpack(score: int) -> tuple[Category, tuple[int, ...]]:
    values = (score >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return Category(score >> 20), tuple(value for value in values if value)


def rank_of(value: int) -> int:
    """The card rank that a value in a score stands for."""
    return ACE if value == 1 else value - 2
