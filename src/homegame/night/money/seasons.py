"""Seasons: each year, and each quarter of it. They follow the calendar, so nobody has to start one."""

import re
from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from homegame.errors import BadInput

_QUARTERS = ("January to March", "April to June", "July to September", "October to December")
_ID = re.compile(r"([0-9]{4})(?:[- ]?Q([1-4]))?", re.IGNORECASE)


class Season(Struct, frozen=True):
    year: int
    quarter: int | None = None
    """From 1; None for the whole year."""

    @property
    def id(self) -> str:
        return f"{self.year:04}-Q{self.quarter}" if self.quarter else f"{self.year:04}"

    @property
    def name(self) -> str:
        return f"{_QUARTERS[self.quarter - 1]} {self.year}" if self.quarter else f"All of {self.year}"

    def holds(self, day: date) -> bool:
        return day.year == self.year and self.quarter in (None, _quarter(day))


def read_season(text: str) -> Season:
    if not (found := _ID.fullmatch(text.strip())):
        raise BadInput(f"A season is a year or a quarter of one, such as 2026 or 2026-Q1, not {text[:40]!r}.")
    return Season(int(found[1]), int(found[2]) if found[2] else None)


def seasons_of(days: Iterable[date]) -> list[Season]:
    """Those in which somebody played, the latest first, with each year after its quarters."""
    played = {Season(day.year, quarter) for day in days for quarter in (None, _quarter(day))}
    return sorted(played, key=lambda season: (season.year, season.quarter or 0), reverse=True)


def _quarter(day: date) -> int:
    return (day.month + 2) // 3
