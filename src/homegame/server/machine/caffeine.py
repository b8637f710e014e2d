"""Keeping the laptop from falling asleep in the middle of a night. Its screen may still dim and lock."""

import threading
from contextlib import suppress

from wakepy import keep

QUIET_SECONDS = 3600
"""After this long with no change at any table, everyone has gone home without ending the night."""


class Caffeine:
    def __init__(self) -> None:
        self._play: object = None
        self._played_at = 0.0
        self._release: threading.Event | None = None

    def follow(self, play: object, now: float) -> None:
        """`play` is anything that changes as the open tables do, and is empty when there are none."""
        if play != self._play:
            self._play, self._played_at = play, now
        if not play or now - self._played_at >= QUIET_SECONDS:
            self.close()
        elif self._release is None:
            self._release = threading.Event()
            threading.Thread(target=_stay_awake, args=[self._release], daemon=True).start()

    def close(self) -> None:
        if self._release:
            self._release.set()
            self._release = None


def _stay_awake(release: threading.Event) -> None:
    """In a thread, since the system may be slow to answer. One that cannot keeps its own habits."""
    with suppress(Exception), keep.running(on_fail="pass"):
        release.wait()
