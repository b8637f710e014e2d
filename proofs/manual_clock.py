"""A clock for the proofs and the tests, which cannot wait for the real one."""

from datetime import datetime, timedelta

from homegame.night.clock import Clock

_AN_EVENING = datetime.fromisoformat("2026-01-09T19:30:00+00:00")


class ManualClock(Clock):
    """A clock that moves only when told to."""

    def __init__(self, start: datetime = _AN_EVENING) -> None:
        self._start, self._seconds = start, 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds

    def seconds(self) -> float:
        return self._seconds

    def date(self) -> datetime:
        return self._start + timedelta(seconds=int(self._seconds))
