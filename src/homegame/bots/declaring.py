"""Who declares what with which hand, when nobody could do better by another plan.

It is found by fictitious play: again and again, each player answers the mean of what the others have done so
far. A hand then plays as it would have in one of those rethinks, taken at random, so it is hard to guess.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from homegame.bots.ranges import Places
from homegame.bots.worlds import Floats, Marks
from homegame.engine.settlement import Claim

Flags = NDArray[np.bool_]

CLAIMS: tuple[Claim, ...] = ("high", "low", "both")

_RETHINKS = 48
"""Shared among the players. Between two, most hangs on guessing the other's side."""
_WHIM = 0.03
"""A claim that is worth this much less of the pot than another is made about a third as often."""


class Declarations:
    def __init__(self, finished: Mapping[int, Marks], allowed: Mapping[int, tuple[Claim, ...]]) -> None:
        """For each seat, equally many hands as they will end up, and the claims that are open to it."""
        self._rows = {seat: row for row, seat in enumerate(finished)}
        self._allowed = np.array([[claim in allowed[seat] for claim in CLAIMS] for seat in finished])
        marks = np.stack([*finished.values()], axis=1)
        self._ladders = [np.unique(side) for side in marks]
        rungs, players = self._rungs(marks), len(finished)

        weights = np.arange(1, _RETHINKS // players + 1)
        self._chances = weights / weights.sum()
        self._below = np.empty((len(weights), 2, 2, players, 2 * max(map(len, self._ladders)) + 1))
        """By rethink, side, whether both are claimed, player and rung: the part of his hands that claim so
        and are worse."""
        played = _softly(np.where(self._open(marks, self._allowed.T[..., None]), 0, -np.inf))
        for rethink, weight in enumerate(weights):
            self._count(rethink, rungs, played)
            answers = [self._answers(row, marks[:, row], rungs[:, row], rethink) for row in range(players)]
            played += (np.stack(answers, axis=1) - played) * weight / weights[: rethink + 1].sum()

    def made(self, seat: int, marks: Marks, random: np.random.Generator) -> Places:
        """For each of a seat's hands, the place in `CLAIMS` of what he declares."""
        rethinks = random.choice(len(self._chances), marks.shape[1:], p=self._chances)
        high, low, _ = self._answers(self._rows[seat], marks, self._rungs(marks), rethinks)
        luck = random.random(high.shape)
        return np.asarray((luck >= high).astype(np.int64) + (luck >= high + low), np.int64)

    def _rungs(self, marks: Marks) -> Places:
        """Each mark's place among all of its side: odd if it ties one, and even if it lies between two."""
        rungs = np.empty_like(marks)
        for side, ladder in enumerate(self._ladders):
            places = ladder.searchsorted(marks[side])
            rungs[side] = 2 * places + (ladder.take(places, mode="clip") == marks[side])
        return rungs

    def _count(self, rethink: int, rungs: Places, played: Floats) -> None:
        _, players, hands = rungs.shape
        height = self._below.shape[-1]
        for side in (0, 1):
            places = (rungs[side] + height * np.arange(players)[:, None]).ravel()
            for both, claim in enumerate((side, 2)):
                at = np.bincount(places, played[claim].ravel() / hands, players * height).reshape(players, -1)
                self._below[rethink, side, both] = at.cumsum(axis=1) - at / 2

    def _answers(self, row: int, marks: Marks, rungs: Places, rethinks: int | Places) -> Floats:
        """By claim, how often these hands make it."""
        others = np.delete(np.arange(len(self._rows)), row).reshape(-1, *[1] * (marks.ndim - 1))

        def below(side: int, rung: int | Places) -> Floats:
            table = self._below[:, side]
            return np.array([table[rethinks, both, others, rung] for both in (0, 1)])

        worths = []
        for side in (0, 1):
            beaten, there = below(side, rungs[side]).sum(axis=0), below(side, -1).sum(axis=0)
            # Half for the best hand of a side, and the other half if nobody is left to claim that.
            worths.append(((1 - there + beaten).prod(axis=0) + beaten.prod(axis=0)) / 2)
        (high, high_too), (low, low_too) = (below(side, rungs[side] & ~1) for side in (0, 1))  # with no tie
        worths.append((high + low + np.minimum(high_too, low_too)).prod(axis=0))
        allowed = self._allowed[row].reshape(-1, *[1] * (marks.ndim - 1))
        return _softly(np.where(self._open(marks, allowed), worths, -np.inf))

    @staticmethod
    def _open(marks: Marks, allowed: Flags) -> Flags:
        """By claim, whether it is allowed and could win; or where none could, whether it is allowed."""
        could = np.array([marks[0] > 0, marks[1] > 0, (marks > 0).all(axis=0)]) & allowed
        return np.where(could.any(axis=0), could, allowed)


def _softly(worths: Floats) -> Floats:
    liking = np.exp((worths - worths.max(axis=0)) / _WHIM)
    chances: Floats = liking / liking.sum(axis=0)
    return chances
