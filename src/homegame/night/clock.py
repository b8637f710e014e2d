"""The time, injected so that tests need not wait."""

import time
from datetime import datetime, timedelta


class Clock:
    def seconds(self) -> float:
        """For deadlines. Only differences count, and setting the computer's clock does not change them."""
        return time.monotonic()

    def date(self) -> datetime:
        """For the record, in local time."""
        return datetime.now().astimezone().replace(microsecond=0)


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
