"""Several rivals as one: those who have paid the price already, and the best hands among the rest."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.betting.round import Round
from homegame.bots.ranges import Places, Range
from homegame.bots.showdowns import Showdowns

_DRIVEN_OUT = 2.2
"""The part of a table that a bet folds, for each part of the pot that a call would be."""


class Field(NamedTuple):
    """It has as many hands as a range has holdings."""

    rivals: list[int]
    places: Places
    staying: NDArray[np.bool_]
    """By rival and hand: which of his holdings is in it, and whether he stays while the field does."""
    range: Range
    """The chance of each hand, and with one rival its cards."""

    @classmethod
    def of_one(cls, rival: int, held: Range) -> "Field":
        holdings = len(held.hidden)
        return cls([rival], np.arange(holdings)[None], np.ones((1, holdings), np.bool_), held)


def stayers(round: Round, seat: int) -> list[int]:
    """The rivals whose chips the field plays with: as many as the price would keep in."""
    settled, others = round.settled(seat)
    level, limits = round.price.level, round.price.limits(round.pot)
    price = level if round.pushed or not limits else min(level + round.pot, limits[1] or level + round.pot)
    count = len(others) * (1 - _DRIVEN_OUT * price / (round.pot + 2 * price or 1))
    return settled + others[: max(int(count + 0.5), 1)]


def field_of(
    showdowns: Showdowns, ranges: dict[int, Range], round: Round, seat: int, random: np.random.Generator
) -> Field:
    settled, others = round.settled(seat)
    rivals, holdings = settled + others, len(ranges[seat].hidden)
    if len(rivals) == 1:
        return Field.of_one(rivals[0], ranges[rivals[0]])
    staying = np.ones((len(rivals), holdings), np.bool_)
    places = np.array([ranges[rival].picks(holdings, random) for rival in rivals])
    if (count := len(stayers(round, seat)) - len(settled)) < len(others):
        looks = [showdowns.looks[rival][picks] for rival, picks in zip(rivals, places, strict=True)]
        staying[len(settled) :] = (-np.array(looks[len(settled) :])).argsort(axis=0).argsort(axis=0) < count
    return Field(rivals, places, staying, Range.even(np.zeros(holdings, np.int64)))
