"""A clock for the proofs and the tests, which cannot wait for the real one."""

from datetime import datetime, timedelta

from homegame.night.clock import Clock


class ManualClock(Clock):
    """A clock that moves only when told to."""

    def __init__(self) -> None:
        self._seconds = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds

    def seconds(self) -> float:
        return self._seconds

    def date(self) -> datetime:
        return datetime.fromisoformat("2026-01-09T19:30:00+00:00") + timedelta(seconds=int(self._seconds))
