"""A poker hand as one comparable integer.

    bits 23-20   19-16  15-12  11-8  7-4  3-0
      category   the five cards' values, most significant first

A value is 2 to 14, or 1 for an ace played low, or 0 where a hand has fewer than five cards. Kings full of
twos is `0x6DDD22`. A low is the same number taken from `LOW_CEILING`, so higher is better on every side.
"""

from collections.abc import Iterable
from enum import IntEnum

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
