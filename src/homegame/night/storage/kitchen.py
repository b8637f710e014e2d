"""The tournament with real chips, as it stood after each step. A change here changes the stored format."""

import sqlite3
from datetime import date

from msgspec import Struct

from homegame.night import capacity
from homegame.night.storage.seals import opened, sealed
from homegame.tournament.tournament import Tournament


class Sheet(Struct):
    """What the host would otherwise keep on paper."""

    id: str
    """The books know its result by this."""
    currency: str
    record: Tournament
    names: list[str] = []
    """By player, with those who withdrew."""
    day: date | None = None
    """On which play began."""


class Step(Struct, frozen=True):
    sheet: Sheet | None = None
    news: str = ""
    """What this step did, in a sentence."""
    version: int = 0
    time: float = 0.0
    """Seconds of play: the record's clock."""
    tended: float = 0.0
    """The `time` at which the host last did anything."""
    paused: bool = False

    @property
    def is_in_play(self) -> bool:
        return self.sheet is not None and self.sheet.record.origin is not None and not self.sheet.record.over

    @property
    def is_ticking(self) -> bool:
        return self.is_in_play and not self.paused


def last_two(sql: sqlite3.Connection) -> list[Step]:
    """The latest first. There may be fewer."""
    rows = sql.execute("SELECT step FROM kitchen_steps ORDER BY number DESC LIMIT 2")
    return [opened(step, Step) for (step,) in rows]


def add(sql: sqlite3.Connection, step: Step) -> None:
    sql.execute("INSERT INTO kitchen_steps (step) VALUES (?)", (sealed(step),))
    sql.execute("DELETE FROM kitchen_steps WHERE number <= last_insert_rowid() - ?", (capacity.STEPS_KEPT,))


def drop(sql: sqlite3.Connection, count: int) -> None:
    """Delete the latest steps."""
    latest = "SELECT number FROM kitchen_steps ORDER BY number DESC LIMIT ?"
    sql.execute(f"DELETE FROM kitchen_steps WHERE number IN ({latest})", (count,))
