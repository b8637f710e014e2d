"""What a playtest reports: sentences, and the numbers for a bar chart beside them."""

from typing import Literal

from msgspec import Struct


class Bar(Struct, frozen=True):
    label: str
    value: float
    margin: float = 0
    """Half the width of the value's interval, where one is given."""


class Chart(Struct, frozen=True):
    title: str
    unit: Literal["share", "cents"]
    """A share runs from 0 to 1. Cents may be negative."""
    bars: tuple[Bar, ...]


class Finding(Struct, frozen=True):
    topic: Literal["length", "pot", "loss", "high", "low", "scoop", "seats", "deck"]
    title: str
    text: str
    warning: bool = False
    """The game's author should look at this."""
    chart: Chart | None = None


class Report(Struct, frozen=True):
    game: str
    currency: str
    seats: int
    hands: int
    cut_short: bool
    """Time ran out before all the hands that were asked for had been played."""
    findings: tuple[Finding, ...]
