"""Who declares what with which hand, when nobody could do better by another plan.

It is found by fictitious play: again and again, each player answers the mean of what the others have done so
far. A hand then plays as it would have in one of those rethinks, taken at random, so it is hard to guess.
"""

from collections.abc import Mapping

import numpy as np

from homegame.bots.worlds import Marks
from homegame.engine.settlement import Claim
from homegame.ranking.compiled.claims import Flags, Rungs, claim, rethink

CLAIMS: tuple[Claim, ...] = ("high", "low", "both")

_RETHINKS = 48
"""Shared among the players. Between two, most hangs on guessing the other's side."""


class Declarations:
    def __init__(self, finished: Mapping[int, Marks], choices: Mapping[int, tuple[Claim, ...]]) -> None:
        """For each seat, equally many hands as they will end up, and the claims that are open to it."""
        self._seats, self._choices = list(finished), choices
        self._ladders = [np.unique(side) for side in np.concatenate([*finished.values()], axis=1)]
        rungs = np.array([self._rungs(marks) for marks in finished.values()])
        allowed = np.array([self._allowed(seat, marks) for seat, marks in finished.items()])
        players, height = len(finished), 2 * max(map(len, self._ladders)) + 1
        self._below = np.zeros((_RETHINKS // players, players, 2, 2, height), np.float32)
        rethink(rungs, allowed, allowed / allowed.sum(axis=1, keepdims=True), self._below)

    def made(self, seat: int, marks: Marks, random: np.random.Generator) -> Rungs:
        """For each of a seat's hands, the place in `CLAIMS` of what he declares."""
        hands, weights = marks.reshape(2, -1), np.arange(1, len(self._below) + 1)
        made = np.empty(hands.shape[1], np.int64)
        turns, luck = (
            random.choice(len(weights), len(made), p=weights / weights.sum()),
            random.random(len(made)),
        )
        player, allowed = self._seats.index(seat), self._allowed(seat, hands)
        claim(self._below, player, self._rungs(hands), allowed, turns.astype(np.int64), luck, made)
        return made.reshape(marks.shape[1:])

    def _rungs(self, marks: Marks) -> Rungs:
        rungs = np.empty(marks.shape, np.int64)
        for side, ladder in enumerate(self._ladders):
            places = ladder.searchsorted(marks[side])
            rungs[side] = 2 * places + (ladder.take(places, mode="clip") == marks[side])
        return rungs

    def _allowed(self, seat: int, marks: Marks) -> Flags:
        """By claim and hand: his choices that could win, or all of them where none could."""
        choices = np.array([[each in self._choices[seat]] for each in CLAIMS])
        hopeful = np.array([marks[0] > 0, marks[1] > 0, (marks > 0).all(axis=0)]) & choices
        return np.where(hopeful.any(axis=0), hopeful, choices)
