"""Hints and reviews, as data. Importing this module loads neither NumPy nor Numba."""

from typing import Literal

from msgspec import Struct

from homegame.engine.view import View
from homegame.money import Cents

Verdict = Literal[
    "sound",  # the bot does the same, at least now and then
    "close",  # it does otherwise, but gains too little by that, or not surely
    "different",  # it does otherwise, and cannot say what that is worth
    "costly",
]


class Lesson(Struct, frozen=True):
    """One decision, looked back on."""

    view: View
    """As the player had it then."""
    verdict: Verdict
    deed: str
    """What he did, as a sentence."""
    why: str
    cost: Cents = 0
    """Of a costly decision: about what it loses on average, against the bot's."""
    gap: Cents = 0
    """How much more or less than the bot he put in."""


class Review(Struct, frozen=True):
    summary: str
    lessons: list[Lesson]
    """In the order of play."""
    marked: list[int]
    """The places in `lessons` of those that cost most, the costliest first. After them come any that
    the bot cannot weigh, the furthest from its own way first."""
    currency: str


class Hint(Struct, frozen=True):
    decision: int
    advice: str
    why: str
