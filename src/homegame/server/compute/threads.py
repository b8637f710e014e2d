"""Sharing one interpreter between the event loop, the threads that work for it and the garbage collector."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_TURN_SECONDS = 0.0005
_NEVER = 2**30
_YOUNG_COLLECTIONS = (100, 0)
"""Python counts objects made less objects freed, and play replaces far more than it adds. At Python's own
thresholds, tens of thousands are young by the time that it looks, and looking stops every table for 10 ms."""
_FULL_COLLECTION_AFTER = 500
"""This many lesser ones."""
_FEW_SCREENS = 50


@contextmanager
def loop_favoured() -> Iterator[None]:
    """For a process that has loaded what it needs, and now only serves.

    After each read or write the loop must wait out the turn of a busy thread, which Python makes 5 ms. And
    a full collection stops every thread, so it skips what is loaded, and is left to a `Collector`.
    """
    turn, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(_TURN_SECONDS)
    gc.set_threshold(*_YOUNG_COLLECTIONS, _NEVER)
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(turn)


class Collector:
    """A full collection takes longer for each socket, open or lately closed, and play leaves it little."""

    def __init__(self) -> None:
        self._crowd = 0
        """The most screens since the last one."""

    def collect_if_harmless(self, screens: int) -> None:
        self._crowd = max(self._crowd, screens)
        is_due = gc.get_threshold()[2] == _NEVER and gc.get_count()[2] > _FULL_COLLECTION_AFTER
        if is_due and (self._crowd <= _FEW_SCREENS or not screens):
            gc.collect()
            self._crowd = 0
