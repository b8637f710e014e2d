"""Every player's range dealt on to the showdown, from what the whole table can see."""

from functools import cached_property

import numpy as np

from homegame.bots.declaring import CLAIMS, Declarations
from homegame.bots.keeping import Keeps
from homegame.bots.ranges import Range, ranks, reference_of
from homegame.bots.stopping import Stops
from homegame.bots.worlds import SWEEPS, Floats, Marks, Scene, Worlds
from homegame.engine.settlement import Claim
from homegame.ranking.compiled.masks import Masks

_AFTER_ROLLS = 0.5
"""Fitted to how hands end between two bots that check."""


class Showdowns:
    def __init__(self, scene: Scene, ranges: dict[int, Range], run_outs: int) -> None:
        self.scene, self._ranges = scene, ranges
        self.keeps = Keeps.at(scene)
        self._run_outs = 1 if scene.is_complete else run_outs
        self._claims = {each.seat: each.claim for each in scene.street.players}

    @cached_property
    def marks(self) -> dict[int, Marks]:
        """For each seat, `[side, run-out, holding]`. A run-out has one board for all."""
        scene = self.scene.with_luck(1)
        boards = scene.boards(np.full(self._run_outs, scene.unseen, np.int64))
        marks = {}
        for seat, held in self._ranges.items():
            finished = self.run_out(scene, seat, np.tile(held.hidden, (self._run_outs, 1)), boards)
            marks[seat] = self.claimed(seat, finished, scene.random)
        return marks

    @cached_property
    def looks(self) -> dict[int, Floats]:
        """For each seat, how good each holding is, on one scale for the whole table."""
        reference = reference_of(np.array([marks[:, :, ::8] for marks in self.marks.values()]).swapaxes(0, 1))
        return {seat: (ranks(reference, marks) ** 3).sum(axis=(0, 1)) for seat, marks in self.marks.items()}

    def claimed(self, seat: int, marks: Marks, random: np.random.Generator) -> Marks:
        """A player's marks, but for a side that he does not declare."""
        if claim := self._claims[seat]:
            made = np.full(marks.shape[1:], CLAIMS.index(claim))
        elif self.scene.awaits_claims:
            made = self.declarations.made(seat, marks, random)
        else:
            return marks
        kept: Marks = marks * (np.array([made != 1, made != 0]) | (marks >= SWEEPS))
        return kept

    def holding_up(self, players: int) -> float:
        """The part of a lead among these `marks` that will be left at the showdown."""
        return _AFTER_ROLLS if players == 2 and self.scene.future.gives_away else 1

    def chance_of_claiming(self, seat: int, claim: Claim) -> Floats:
        """For each of his holdings, while he has yet to declare."""
        high, low = self.marks[seat] > 0
        made = {"high": high & ~low, "low": low & ~high, "both": high & low}[claim]
        chances: Floats = made.mean(axis=0)
        return chances

    @cached_property
    def declarations(self) -> Declarations:
        """A player who stacks his cards for one side does as good as declare it."""
        scene, finished = self.scene.with_luck(2), {}
        for seat, held in self._ranges.items():
            hidden = held.sample(len(held.hidden), scene.random)
            finished[seat] = Worlds(scene, self.stops, self.keeps, [seat], hidden[None]).marks[:, 0]
        choices = CLAIMS if scene.future.both_ways else CLAIMS[:2]
        return Declarations(
            finished, {n: (claim,) if claim else choices for n, claim in self._claims.items()}
        )

    @cached_property
    def stops(self) -> Stops | None:
        """None unless cards are still to be taken."""
        if not self.scene.future.takes:
            return None
        players = self.scene.players
        hands = {seat: (held.hidden | players[seat].up, held.belief) for seat, held in self._ranges.items()}
        return Stops(self.scene.rules, self.scene.unseen, hands)

    def run_out(self, scene: Scene, seat: int, hidden: Masks, boards: Masks) -> Marks:
        """The marks of a seat's holdings, which come in a row for each board."""
        each = boards.repeat(hidden.shape[1], axis=1)
        worlds = Worlds(scene, self.stops, self.keeps, [seat], hidden.reshape(1, -1), boards=each)
        return worlds.marks.reshape(2, *hidden.shape)
