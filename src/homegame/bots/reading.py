"""Reading the table: everyone's range, carried by Bayes' rule through the solved play of each round.

A reading uses only what is public, luck included. So it is the same from every seat and whenever it is made,
and it is kept for the next decision.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from homegame.bots.betting.field import field_of
from homegame.bots.betting.grades import Grades, graded
from homegame.bots.betting.later import Later
from homegame.bots.betting.reckless import SUSPICIONS, earnest
from homegame.bots.betting.round import FORCED, PUSHES, Round, bet_of, streets_of
from homegame.bots.betting.solution import Solution
from homegame.bots.betting.tables import kind_of
from homegame.bots.betting.tree import FOLD, STAY, Option, Tree
from homegame.bots.changes import Before, carried
from homegame.bots.future import is_last_time
from homegame.bots.ranges import Range
from homegame.bots.showdowns import Showdowns
from homegame.bots.temper import Temper
from homegame.bots.worlds import Floats, Scene, luck_of
from homegame.engine.betting.opening import holds_openers
from homegame.engine.streets import Move, Street
from homegame.engine.view import View
from homegame.ranking.compiled.masks import cards_of
from homegame.rules.resolved import Rules
from homegame.rules.topics import BETTING

_WHIMS = {"stay": 0.12, "push": 0.02}
"""How often any hand is taken to make such a move. So one that the solution never makes says nothing."""
_DOUBT = 0.03
"""The chance that this player's move says nothing of his cards, whatever the solution does."""
_MOST_BETS = 12
"""A round is read no further than this."""
_MOST_CARE = 6
"""A bet of many pots is so seldom called that it takes up to so many times the passes to learn with what."""
_FOLLOWED_PUSHES = 2
"""With no cap on raises, a round is solved anew after this many, so that the tree never runs out."""


class Spot(NamedTuple):
    """A node of a solved round."""

    solution: Solution
    node: int = 0

    @property
    def actor(self) -> int:
        return self.solution.tree.nodes[self.node].actor

    def after(self, option: Option) -> "Spot | None":
        child = self.solution.tree.child(self.node, option)
        return None if child is None else Spot(self.solution, child)


class Reading:
    def __init__(
        self,
        showdowns: Showdowns,
        temper: Temper,
        round: Round,
        ranges: dict[int, Range],
        suspicions: dict[int, float],
    ) -> None:
        """`suspicions` are each seat's chance of being reckless, and a fold leaves them."""
        self.showdowns, self.scene, self.temper = showdowns, showdowns.scene, temper
        self.round, self.ranges, self.suspicions = round, ranges, suspicions
        self._table = kind_of(self.scene.rules.stakes, len(suspicions))
        self._spot: Spot | None = None
        """Known while two players keep to a round that has been solved."""
        self._grades: dict[int, Grades] = {}
        self._solved: dict[tuple[int, Option | None], Spot] = {}

    def spot(self, seat: int, also: Option | None = None) -> Spot:
        """Where the seat that is to act stands, in a solution that has this option too."""
        usual = self._spot or self._solve(seat, None)
        return usual if also is None or usual.after(also) else self._solve(seat, also)

    def option_of(self, move: Move) -> Option:
        if move.action not in PUSHES:
            return FOLD if move.action == "fold" else STAY
        reach = self.round.reach
        total = min(move.total, max(most for seat, most in reach.items() if seat != move.seat))
        return Option("push", total)

    def after(self, move: Move) -> "Reading":
        later = Reading(
            self.showdowns, self.temper, self.round.after(move), dict(self.ranges), dict(self.suspicions)
        )
        if move.action == "fold":
            del later.ranges[move.seat]
        elif move.action not in FORCED and self.temper.reading and self.round.price.bets < _MOST_BETS:
            option = self.option_of(move)
            here = self._solve(move.seat, option) if self._runs_out(option) else self.spot(move.seat, option)
            there = here.after(option)
            assert there is not None
            fit, reckless = self._fit(move, there)
            change = reckless - self.suspicions[move.seat]
            later.suspicions[move.seat] += earnest(self.round, option) * change
            later.ranges |= self._read(move.seat, fit**self.temper.reading, here.solution.grades)
            if len(self.ranges) == 2 and here.solution.tree.children[there.node]:
                later._spot = there
            if option.kind == "push" and not self.round.price.level and (able := self._may_open(move.seat)):
                later.ranges[move.seat], later._spot = later.ranges[move.seat].given(np.array(able), 0), None
        return later

    def _may_open(self, seat: int) -> list[bool]:
        """For each of his holdings; nothing in a round that anyone may open."""
        rules, street, up = self.scene.rules, self.scene.street, cards_of(self.scene.players[seat].up)
        if not ((bet := bet_of(rules, street)) and bet.needs_pair):
            return []
        holdings = map(cards_of, self.ranges[seat].hidden.tolist())
        return [holds_openers(rules, bet.needs_pair, down, up, street.middle) for down in holdings]

    def _fit(self, move: Move, there: Spot) -> tuple[Floats, float]:
        """The chance of this move with each of his holdings, and then the chance that he is reckless."""
        solution, side = there.solution, 1 - there.actor
        often = solution.play[there.node].astype(np.float64)
        if move.action == "check":  # it may hide a good hand, but is never taken to show one
            often = np.minimum(often, often[len(often) // 2 :].max())
        soundly = often[solution.grades.of[side]] + _WHIMS[solution.tree.nodes[there.node].option.kind]
        belief = solution.grades.belief[side]
        reckless = np.minimum(self.suspicions[move.seat] / len(belief) / belief, 1)
        recklessly = reckless * float(solution.recklessly[there.node])
        most = SUSPICIONS[self._table].at_most
        sound, blind = belief @ ((1 - reckless) * soundly), belief @ recklessly
        recklessly *= min(most * sound / ((1 - most) * blind + 1e-12), 1)
        fit = (1 - reckless) * soundly + recklessly
        return fit, min(float(blind / (sound + blind)), most)

    def _runs_out(self, option: Option) -> bool:
        if self._spot is None or option.kind != "push":
            return False
        pushes = self._spot.solution.tree.nodes[self._spot.node].pushes
        return pushes >= _FOLLOWED_PUSHES and self.scene.rules.stakes.raises is None

    def _read(self, seat: int, fit: Floats, grades: Grades) -> dict[int, Range]:
        """The ranges that a move tells of, if this is its chance for each of the mover's holdings."""
        if not self.scene.on_foreheads:
            return {seat: self.ranges[seat].given(fit, _DOUBT)}
        read, places = {}, dict(zip(grades.field.rivals, grades.field.places, strict=True))
        for other in self.ranges.keys() - {seat}:
            picks = places.get(other, np.arange(len(fit)))
            times, total = (np.bincount(picks, weights, len(fit)) for weights in (None, fit))
            read[other] = self.ranges[other].given(
                np.where(times, total / np.maximum(times, 1), fit.mean()), _DOUBT
            )
        return read

    def _solve(self, seat: int, also: Option | None) -> Spot:
        if seat not in self._grades:
            luck = np.random.default_rng([self.round.pot, *sorted(self.round.waiting)])
            field = field_of(self.showdowns, self.ranges, self.round, seat, luck)
            self._grades[seat] = graded(self.showdowns, self.ranges, seat, field, self.temper.grades)
        if (seat, also) not in self._solved:
            later = Later(self.scene.rules.stakes, self.scene.future.bets, self._table)
            tree, grades = Tree(self.round, seat, later, also), self._grades[seat]
            suspicions = self.suspicions[seat], self.suspicions[grades.field.rivals[0]]
            pots = (also.total - self.round.price.level) / (tree.pot or 1) if also else 1
            passes = round(self.temper.passes * min(max(pots / 2, 1), _MOST_CARE))
            secretive = len(self.ranges) == 2 and self.scene.awaits_claims
            self._solved[seat, also] = Spot(Solution(tree, grades, suspicions, passes, secretive))
        return self._solved[seat, also]


def read(rules: Rules, view: View, temper: Temper) -> Reading:
    """The table as it stands at the viewer's decision."""
    assert view.decision is not None
    reading = None
    for street in streets_of(view):
        if street.for_low != view.for_low:
            continue
        reading = _opened(reading, rules, replace(street, moves=()), temper, None)
        for move in street.moves:
            reading = _after(reading, move)
    if reading and view.decision.topic in BETTING:
        return reading
    return _opened(reading, rules, view.as_street(), temper, view.decision.seat)


def forget() -> None:
    """Drop the readings that have been kept."""
    _after.cache_clear()
    _opened.cache_clear()


_after = lru_cache(maxsize=256)(Reading.after)


@lru_cache(maxsize=48)
def _opened(
    earlier: Reading | None, rules: Rules, street: Street, temper: Temper, turn: int | None
) -> Reading:
    seen, last_time = earlier.scene.seen if earlier else 0, turn is None and is_last_time(street)
    scene = Scene(rules, street, luck_of(street), seen, turn, last_time)
    known = {each.seat: each for each in earlier.scene.street.players} if earlier else {}
    ranges = {}
    for each in street.players:
        before = None
        if earlier and each.seat in earlier.ranges:
            before = Before(earlier.showdowns, known[each.seat], earlier.ranges[each.seat])
        ranges[each.seat] = carried(before, scene, each, temper.holdings)
    so_far = earlier.suspicions if earlier else {}
    table = kind_of(rules.stakes, len({*ranges, *so_far}))
    suspicions = dict.fromkeys(ranges, SUSPICIONS[table].at_first) | so_far
    showdowns = Showdowns(scene, ranges, temper.run_outs)
    return Reading(showdowns, temper, Round.opening(rules, street), ranges, suspicions)
