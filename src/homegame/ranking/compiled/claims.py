"""Fictitious play among players who each claim high, low or both, in secret.

A hand is its two rungs, high and low: its place among all hands on that side, odd if it ties one and even if
it lies between two. `allowed` says for each of its three claims whether it may be made. `below` is, by
rethink, player, side, whether both are claimed, and rung: the part of his hands that claim so and are worse.
"""

from math import exp

import numpy as np
from numpy.typing import NDArray

from homegame.ranking.compiled.jit import inline, kernel

Rungs = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Below = NDArray[np.float32]

_BELOW = "f4[:, :, :, :, ::1]"
_WHIM = 0.03
"""A claim that is worth this much less of the pot than another is made about a third as often."""


@inline
def _one_way(below: Below, player: int, side: int, rung: int) -> float:
    """Half the pot for the best hand of a side, and the other half if nobody is left to claim that."""
    best = alone = 1.0
    for other in range(len(below)):
        if other != player:
            beaten = below[other, side, 0, rung] + below[other, side, 1, rung]
            best *= 1 - below[other, side, 0, -1] - below[other, side, 1, -1] + beaten
            alone *= beaten
    return (best + alone) / 2


@inline
def _both_ways(below: Below, player: int, high: int, low: int) -> float:
    high, low, wins = high & ~1, low & ~1, 1.0  # a tie is no good
    for other in range(len(below)):
        if other != player:
            both = min(below[other, 0, 1, high], below[other, 1, 1, low])
            wins *= below[other, 0, 0, high] + below[other, 1, 0, low] + both
    return wins


@inline
def _answer(below: Below, player: int, rungs: Rungs, allowed: Flags, hand: int) -> tuple[float, float, float]:
    """How often a hand makes each claim."""
    high = exp(_one_way(below, player, 0, rungs[0, hand]) / _WHIM) * allowed[0, hand]
    low = exp(_one_way(below, player, 1, rungs[1, hand]) / _WHIM) * allowed[1, hand]
    both = exp(_both_ways(below, player, rungs[0, hand], rungs[1, hand]) / _WHIM) * allowed[2, hand]
    total = high + low + both
    return high / total, low / total, both / total


@inline
def _count(rungs: Rungs, played: Floats, below: Below) -> None:
    """One player's part of `below`, which starts at 0."""
    hands = rungs.shape[1]
    for side in range(2):
        for both in range(2):
            row, lower = below[side, both], 0.0
            for hand in range(hands):
                row[rungs[side, hand]] += played[2 if both else side, hand] / hands
            for rung in range(len(row)):
                row[rung], lower = lower + row[rung] / 2, lower + row[rung]


@kernel(f"void(i8[:, :, ::1], b1[:, :, ::1], f8[:, :, ::1], {_BELOW})")
def rethink(rungs: Rungs, allowed: Flags, played: Floats, below: Below) -> None:
    """From how each player's hands are first `played`. A rethink counts for as much as its number."""
    for turn in range(len(below)):
        for player in range(len(rungs)):
            _count(rungs[player], played[player], below[turn, player])
        for player in range(len(rungs)):
            for hand in range(rungs.shape[2]):
                answer = _answer(below[turn], player, rungs[player], allowed[player], hand)
                for way in range(3):
                    played[player, way, hand] += (answer[way] - played[player, way, hand]) * 2 / (turn + 2)


@kernel(f"void({_BELOW}, i8, i8[:, ::1], b1[:, ::1], i8[::1], f8[::1], i8[::1])")
def claim(
    below: Below, player: int, rungs: Rungs, allowed: Flags, turns: Rungs, luck: Floats, made: Rungs
) -> None:
    """What each of a player's hands claims, in the rethink that is its turn."""
    for hand in range(len(made)):
        high, low, _ = _answer(below[turns[hand]], player, rungs, allowed, hand)
        made[hand] = int(luck[hand] >= high) + int(luck[hand] >= high + low)
