"""How much the server takes from the network. Each limit is far above what a poker night needs."""

from time import monotonic

from msgspec import Struct


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


class Limits(Struct, frozen=True, kw_only=True):
    message_bytes: int = 128 * 1024
    """Enough for the longest game file that can be proposed."""
    body_bytes: int = 256 * 1024
    messages: Rate = Rate(burst=500, per_second=100)
    """On one socket."""
    requests: Rate = Rate(burst=1200, per_second=100)
    """To the API, from one address."""
    wrong_codes: Rate = Rate(burst=20, per_second=0.1)
    """From everybody together, so that having many addresses is no help in guessing."""
    tables: int = 100
    practice_tables: int = 10
    screens: int = 64
    """Sockets at one table."""
    connections: int = 2000
    greeting_seconds: float = 10
    """For a new connection to say what it wants, and for a request's body to arrive."""
    unread_seconds: float = 30
    """For a screen to make room for the next frame."""
    jobs: int = 8
    """Running or waiting, of each length."""
    short_job_seconds: float = 20
    long_job_seconds: float = 120
    playtest_hands: int = 400
    playtest_seconds: float = 20
    """A playtest stops at whichever it reaches first."""
    lessons_each: int = 2
    """Hints and reviews that one phone may wait for: one that it has given up on, and the next."""
    lesson_seconds: float = 4
    """After this long a request for one is told to come back."""


class Ration:
    """A token bucket: `rate.burst` at once, and `rate.per_second` from then on."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._filled = monotonic()

    @property
    def spent(self) -> bool:
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._filled) * self._rate.per_second)
        self._filled = now
        return self._left < 1

    def take(self) -> bool:
        """Use one, if one is left."""
        if self.spent:
            return False
        self._left -= 1
        return True
