"""Sharing one interpreter between the event loop and the threads that work for it."""

import gc
import sys

_TURN_SECONDS = 0.0005


def favour_the_loop() -> None:
    """For a process that has loaded what it needs, and from now on only serves.

    After each read or write the loop must wait out the turn of a busy thread, which Python makes 5 ms. And
    a full collection stops every thread, so it should not go over the modules and games again and again.
    """
    sys.setswitchinterval(_TURN_SECONDS)
    gc.collect()
    gc.freeze()
