"""A range: the hidden cards that one player may hold, each holding with its chance."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.worlds import Floats, Marks, Scene, Setting
from homegame.ranking.compiled.masks import Masks

Places = NDArray[np.int64]

_MENDED = 0.1
"""What is left of the belief in a holding when one of its cards has turned up elsewhere."""


class Range(NamedTuple):
    hidden: Masks
    belief: Floats

    @classmethod
    def even(cls, hidden: Masks) -> "Range":
        return cls(hidden, np.full(len(hidden), 1 / len(hidden)))

    @property
    def cards(self) -> int:
        """How many each holding has."""
        return int(self.hidden[0]).bit_count()

    def given(self, fit: Floats, doubt: float) -> "Range":
        """By Bayes' rule, after something that each holding does with chance `fit`, or else for no reason."""
        joint = self.belief * (fit + 1e-9)
        return Range(self.hidden, (1 - doubt) * joint / joint.sum() + doubt * self.belief)

    def within(self, scene: Scene) -> "Range":
        """With other cards in the place of those that he cannot have."""
        lost = np.bitwise_count(self.hidden & ~scene.hideable).astype(np.int64)
        if not lost.any():
            return self
        mended = Range(scene.added_to(self.hidden & scene.hideable, lost), self.belief)
        return mended.given(np.where(lost, _MENDED, 1), 0)

    def picks(self, count: int, random: np.random.Generator) -> Places:
        """Of holdings, by their chances. Evenly spaced draws cover a range better than independent ones."""
        spots = (np.arange(count) + random.random()) / count
        return random.permutation(np.minimum(self.belief.cumsum().searchsorted(spots), len(self.belief) - 1))

    def sample(self, count: int, random: np.random.Generator) -> Masks:
        return self.hidden[self.picks(count, random)]

    def seen_from(self, setting: Setting, seat: int) -> "Range":
        """For the cards of a seat that the viewer cannot see. Where he has seen some, it is no guide."""
        wanted = setting.players[seat].hidden
        if wanted != self.cards or (seat == setting.seat and not setting.on_foreheads):
            return self._replace(hidden=setting.at_random(wanted, len(self.hidden)))
        return self.within(setting)


def reference_of(marks: Marks) -> Marks:
    """By side, a sorted sample to rank others against."""
    return np.sort(marks.reshape(2, -1))


def ranks(reference: Marks, marks: Marks) -> Floats:
    """On each side, the part of the reference that each mark beats; 0 where it has no claim."""
    beaten = np.zeros(marks.shape)
    for side, ranked in enumerate(reference):
        if ranked[-1]:
            beaten[side] = rank_among(ranked, marks[side]) * (marks[side] > 0)
    return beaten


def rank_among(ranked: NDArray[Any], values: NDArray[Any]) -> Floats:
    return (ranked.searchsorted(values) + ranked.searchsorted(values, "right")) / (2 * len(ranked))
