"""`homegame serve` on a slow disk, noting how long its event loop is ever kept from running."""

import asyncio
import gc
import json
import sqlite3
import sys
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

from homegame.cli import main
from homegame.night.storage import database
from homegame.server.table.rooms import Rooms
from proofs.driving import ServerProcess

COMMIT_SECONDS = 0.002
HANG_SECONDS, HANG_EVERY = 0.5, 500
"""Every commit takes a little longer than the real disk does, and one in so many hangs."""
_BEAT_SECONDS = 0.002


class Stall(NamedTuple):
    """The longest gaps between two beats of a timer on the loop, in milliseconds."""

    by_the_clock: float
    working: float
    """In the CPU time of the loop's own thread. This and the next hold good on a busy machine too."""
    collecting: float
    """The CPU time of one garbage collection, which stops every thread."""


class WatchedServer(ServerProcess):
    module = "proofs.watched_server"

    def longest_stall(self) -> Stall:
        return Stall(*json.loads(_notes(self.data).read_text().splitlines()[-1]))


def _notes(data: Path) -> Path:
    return data.with_name(f"{data.name}.stalls")


async def _beat(notes: Path) -> None:
    longest, began, collecting = Stall(0, 0, 0), 0.0, 0.0

    def time_collection(phase: str, _info: object) -> None:
        nonlocal began, collecting
        if phase == "start":
            began = time.thread_time()
        else:
            collecting = max(collecting, time.thread_time() - began)

    gc.callbacks.append(time_collection)
    with notes.open("w", buffering=1) as file:
        while True:
            clock, cpu = time.perf_counter(), time.thread_time()
            await asyncio.sleep(_BEAT_SECONDS)
            gap = 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - cpu), 1000 * collecting
            if (longer := Stall(*map(max, longest, gap))) != longest:
                longest = longer
                print(json.dumps(longest), file=file)


def _serve() -> int:
    open_to_write, resume, commits, beats = database.open_to_write, Rooms.resume, count(1), []

    def dawdle(statement: str) -> None:
        if statement == "COMMIT":
            time.sleep(COMMIT_SECONDS if next(commits) % HANG_EVERY else HANG_SECONDS)

    def open_slowly(path: Path) -> sqlite3.Connection:
        connection = open_to_write(path)
        connection.set_trace_callback(dawdle)
        return connection

    def resume_and_beat(self: Rooms) -> None:
        resume(self)
        beats.append(asyncio.create_task(_beat(_notes(Path(sys.argv[sys.argv.index("--data") + 1])))))

    database.open_to_write = open_slowly
    Rooms.resume = resume_and_beat  # type: ignore[method-assign]
    return main()


if __name__ == "__main__":
    sys.exit(_serve())
