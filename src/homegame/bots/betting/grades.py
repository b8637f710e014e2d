"""One player's holdings and the field's, sorted into grades, and how each grade fares against each."""

from typing import NamedTuple

import numpy as np

from homegame.bots.betting.field import Field
from homegame.bots.ranges import Places, Range
from homegame.bots.showdowns import Showdowns
from homegame.bots.worlds import Floats
from homegame.ranking.compiled.matchups import add_by_grade, find_shares

_TOP_HEAVY = 1.4
"""Above 1, the best grades have the fewest holdings: they are where the big pots are played."""
_MEETINGS = 1500
"""About how many showdowns of the other's each holding is set against."""
_NERVE = 2
"""A hand goes on betting and calling by this power of its share."""


class Grades(NamedTuple):
    """The first index is 0 for the player and 1 for the field."""

    of: Places
    """The grade of each holding."""
    promise: Floats
    """What each holding was graded by."""
    belief: Floats
    edges: Floats
    """By the player's grade and the field's: his lead, from -1 to 1; that lead as far as both end up strong;
    and as far as both are fair now."""
    field: Field
    ranges: dict[int, Range]

    def field_against(self, seat: int) -> Field:
        """Two players share one solution, in which the second is the field."""
        if seat not in self.field.rivals:
            return self.field
        (other,) = self.ranges.keys() - {seat}
        return Field.of_one(other, self.ranges[other])


def promise_of(share: Floats, squared: Floats) -> Floats:
    """One measure of strength and potential, from the means over run-outs of a hand's share and its square.

    Of two hands with the same mean share, the one that ends up very good or very bad is easier to play.
    """
    return (share + squared) / 2


def graded(showdowns: Showdowns, ranges: dict[int, Range], seat: int, field: Field, count: int) -> Grades:
    """The field's hand is the best of its players' on each side."""
    own, theirs, holdings = ranges[seat], field.range, len(ranges[seat].hidden)
    ours = np.ascontiguousarray(showdowns.marks[seat])
    members = zip(field.rivals, field.places, field.staying, strict=True)
    best = np.max(
        [showdowns.marks[rival].take(places, 2) * stays for rival, places, stays in members], axis=0
    )
    belief, run_outs = np.array([own.belief, theirs.belief]), ours.shape[1]
    hands = (
        ours,
        best,
        np.array([own.hidden, theirs.hidden]),
        belief,
        max(holdings * run_outs // _MEETINGS, 1),
    )

    shares = np.empty((2, run_outs, holdings))
    find_shares(*hands, shares)
    # Where cards are worn on the forehead, what each side knows is the other's hand.
    known = 1 - shares if showdowns.scene.on_foreheads else shares
    promise = promise_of(known.mean(axis=1), (known**2).mean(axis=1))
    grades = _cut(promise, belief, count)
    sums = np.zeros((count, count, 3))
    add_by_grade(*hands, shares**_NERVE, grades, sums)
    edges = np.moveaxis(sums[..., 1:] / (sums[..., :1] + 1e-12), 2, 0)
    chances = np.array([np.bincount(grades[side], belief[side], count) for side in range(2)], np.float64)
    edges = np.array([*edges, edges[0] * _both_fair(edges[0], chances, int(field.staying[:, 0].sum()))])
    edges *= showdowns.holding_up(len(ranges))
    if showdowns.scene.on_foreheads:
        return Grades(grades[::-1], promise[::-1], belief[::-1], edges.transpose(0, 2, 1), field, ranges)
    return Grades(grades, promise, belief, edges, field, ranges)


def _both_fair(leads: Floats, chances: Floats, rivals: int) -> Floats:
    """From 0 to 1 for each two grades. A hand that is far behind folds, and so loses no later bets."""
    shares = (1 + leads @ chances[1]) / 2, (1 + chances[0] @ leads) / 2
    own, against = (rivals * share / (1 + (rivals - 1) * share) for share in shares)  # as if against one
    fair: Floats = np.minimum(2 * np.minimum.outer(own, 1 - against), 1) ** _NERVE
    return fair


def _cut(promise: Floats, belief: Floats, count: int) -> Places:
    """Grades from 0 for the best. Unlikely holdings count too, since a move may make them likely."""
    grades = np.empty(promise.shape, np.int64)
    for row, order in enumerate((-promise).argsort(kind="stable")):
        weights = (belief[row, order] + 1 / len(order)) / 2
        grades[row, order] = (weights.cumsum() - weights / 2) ** (1 / _TOP_HEAVY) * count
    return grades
