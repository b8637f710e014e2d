"""Every player's range dealt on to the showdown, from what the whole table can see."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from homegame.bots.ranges import Range, ranks, reference_of
from homegame.bots.worlds import SWEEPS, Floats, Marks, Scene, Worlds
from homegame.ranking.compiled.masks import Masks

_GOES_BOTH_FROM = 0.92
"""The part of the others' hands that he must beat on each side."""
_RETHINKS = 4
"""Between two players, where most hangs on guessing the other's side."""
_WHIM = 0.08
"""A side that looks this much worse is declared about a third as often."""


class Showdowns:
    def __init__(self, scene: Scene, ranges: dict[int, Range], run_outs: int) -> None:
        self.scene, self._ranges = scene, ranges
        self._run_outs = 1 if scene.is_complete else run_outs
        self._claims = {each.seat: each.claim for each in scene.street.players}

    @cached_property
    def marks(self) -> dict[int, Marks]:
        """For each seat, `[side, run-out, holding]`. A run-out has one board for all."""
        scene = self.scene.with_luck(1)
        boards = scene.boards(np.full(self._run_outs, scene.unseen, np.int64))
        marks = {}
        for seat, held in self._ranges.items():
            finished = run_out(scene, seat, np.tile(held.hidden, (self._run_outs, 1)), boards)
            marks[seat] = self.claimed(seat, finished, None if scene.is_complete else scene.random)
        return marks

    @cached_property
    def looks(self) -> dict[int, Floats]:
        """For each seat, how good each holding is, on one scale for the whole table."""
        reference = reference_of(np.array([marks[:, :, ::8] for marks in self.marks.values()]).swapaxes(0, 1))
        return {seat: (ranks(reference, marks) ** 3).sum(axis=(0, 1)) for seat, marks in self.marks.items()}

    def claimed(self, seat: int, marks: Marks, random: np.random.Generator | None) -> Marks:
        """A player's marks, but for a side that he does not declare. Given luck, he may pick the worse."""
        if claim := self._claims[seat]:
            return _on_sides(marks, np.full(marks.shape[1:], claim != "low"), claim != "high")
        if not self.scene.future.one_way:
            return marks
        return _declared(marks, self._to_beat[seat], random)

    @cached_property
    def _to_beat(self) -> dict[int, Marks]:
        """For each seat, a sample of the others' finished hands, on the sides that they declare.

        Each first takes the side where he ranks better, and then answers all that the others have done so
        far. This is fictitious play, which tends to declarations that nobody could better.
        """
        scene, samples = self.scene.with_luck(2), []
        for seat, held in self._ranges.items():
            hidden = held.sample(len(held.hidden), scene.random)
            samples.append(Worlds(scene, [scene.players[seat]], hidden[None]).marks[:, 0])
        marks = np.stack(samples, axis=1)
        high, low = ranks(reference_of(marks), marks)
        played = _on_sides(marks, high >= low, high < low)

        def others(row: int) -> Marks:
            return reference_of(np.delete(played, row, axis=1))

        for _ in range(_RETHINKS if len(samples) == 2 else 0):
            answers = [_declared(own, others(row), scene.random) for row, own in enumerate(samples)]
            played = np.concatenate([played, np.stack(answers, axis=1)], axis=2)
        return {seat: others(row) for row, seat in enumerate(self._ranges)}


def _declared(marks: Marks, to_beat: Marks, random: np.random.Generator | None) -> Marks:
    high, low = ranks(to_beat, marks)
    # To be alone on a side wins half, and to win where the other went too takes it all.
    high_free, low_free = (to_beat == 0).mean(axis=1)
    whim = random.logistic(0, _WHIM, high.shape) if random else 0
    goes_high = ((high - high_free / 2 + whim >= low - low_free / 2) | (marks[1] == 0)) & (marks[0] > 0)
    both = np.minimum(high, low) > _GOES_BOTH_FROM
    return _on_sides(marks, goes_high | both, ~goes_high | both)


def _on_sides(marks: Marks, high: NDArray[np.bool_], low: NDArray[np.bool_] | bool) -> Marks:
    kept: Marks = marks * (np.array(np.broadcast_arrays(high, low)) | (marks >= SWEEPS))
    return kept


def run_out(scene: Scene, seat: int, hidden: Masks, boards: Masks) -> Marks:
    """The marks of a seat's holdings, which come in a row for each board."""
    player, each = scene.players[seat], boards.repeat(hidden.shape[1], axis=1)
    return Worlds(scene, [player], hidden.reshape(1, -1), boards=each).marks.reshape(2, *hidden.shape)
