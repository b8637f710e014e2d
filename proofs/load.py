"""Many busy tables on loopback: how long from an action until every screen at its table has it?

Each table acts on its own beat, playing random games. All the while a playtest runs, and one more screen at
the first table has stopped reading. The time includes this program's own share of the machine.

Then the same again on a slow disk, beside `heavy_load`: how long is the server's event loop ever held up?
"""

import argparse
import asyncio
import gc
import json
import socket
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

from proofs import heavy_load
from proofs.driving import PATIENCE, Json, ServerProcess, deaf_socket, next_command
from proofs.watched_server import Stall, WatchedServer

TARGET_MS = 25
LONGEST_STALL_MS = 50
_PLAYTESTED = 'name = "Load"\nextends = "fiery-cross"\n'
_DEAF_SECONDS = 10
"""The server drops a screen that stays deaf, so a new one takes its place this often."""
_FRAMES_TO_FILL = 150
"""More snapshots than the buffers between the server and a deaf screen can hold."""


class Screen:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.snapshot: Json = {"version": -1}
        self.arrivals: list[tuple[int, float]] = []
        """The version of each snapshot since the table's last action, and when it came."""
        self._answers: dict[str, asyncio.Future[tuple[Json, int]]] = {}
        self._news = asyncio.Event()
        self._ids: Iterator[int] = count()

    async def read(self) -> None:
        async for text in self.socket:
            frame = msgspec.json.decode(text)
            if frame["type"] == "snapshot":
                self.snapshot = frame["snapshot"]
                self.arrivals.append((self.snapshot["version"], time.perf_counter()))
                self._news.set()
            elif frame["type"] in ("done", "refused"):
                self._answers.pop(frame["id"]).set_result((frame, self.snapshot["version"]))

    async def do(self, command: Json) -> int:
        """The first version of the table that is known to show the command."""
        id = str(next(self._ids))
        answered = self._answers[id] = asyncio.Future[tuple[Json, int]]()
        await self.socket.send(json.dumps({"type": "do", "id": id, "command": command}))
        answer, version = await asyncio.shield(answered)
        if answer["type"] != "done":
            raise RuntimeError(f"{command} met {answer}")
        return version

    async def reached(self, version: int) -> float:
        """When this screen first had that version or a later one."""
        while self.snapshot["version"] < version:
            self._news.clear()
            await self._news.wait()
        return next(at for seen, at in self.arrivals if seen >= version)


class Figures(NamedTuple):
    milliseconds: list[float]
    seconds: float
    server_cpu_seconds: float
    server_megabytes: float
    playtests: int


async def measure(server: ServerProcess, tables: int, clients: int, rate: float, seconds: float) -> Figures:
    keys = [server.links.key, *(server.open_table().key for _ in range(tables - 1))]
    process, delays, playtests = psutil.Process(server.process.pid), list[float](), set[str]()
    async with AsyncExitStack() as stack:
        background = await stack.enter_async_context(asyncio.TaskGroup())
        rooms = [await _fill_table(server, key, clients, stack, background) for key in keys]
        nuisances = [background.create_task(_keep_playtesting(server, playtests))]
        while not playtests:
            await asyncio.sleep(0.1)
        nuisances.append(background.create_task(_keep_one_deaf(server, rooms[0][0])))
        # Collecting among all its snapshots stops this program for up to 80 ms, which is not the server's.
        gc.disable()
        stack.callback(gc.enable)
        began, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
        async with asyncio.timeout(seconds + PATIENCE), asyncio.TaskGroup() as play:
            for seed, screens in enumerate(rooms):
                play.create_task(_play(screens, Random(seed), rate, began + seconds, delays))
        took, cpu = time.perf_counter() - began, sum(process.cpu_times()[:2]) - cpu
        for task in nuisances:
            task.cancel()
        return Figures(delays, took, cpu, process.memory_info().rss / 2**20, len(playtests))


def measure_stalls(data: Path, tables: int, clients: int, rate: float, seconds: float) -> tuple[Stall, int]:
    """The longest stall, and how many rounds of the heavy load were played."""
    heavy_load.write_games(data)
    enough = threading.Event()
    with ThreadPoolExecutor() as beside, WatchedServer(data) as server:
        busy = beside.submit(heavy_load.keep_busy, server, enough)
        try:
            asyncio.run(measure(server, tables, clients, rate, seconds))
        finally:
            enough.set()
        rounds = busy.result()
        return server.longest_stall(), rounds


async def _fill_table(
    server: ServerProcess, key: str, clients: int, stack: AsyncExitStack, background: asyncio.TaskGroup
) -> list[Screen]:
    screens = []
    for number in range(clients):
        screen = Screen(await stack.enter_async_context(connect(server.socket_url, proxy=None)))
        await screen.socket.send(json.dumps({"type": "hello", "table": key, "owner": server.owner}))
        background.create_task(screen.read())
        await screen.do({"type": "sit", "name": f"Player {number + 1}"})
        screens.append(screen)
    version = await screens[0].do({"type": "start"})
    for screen in screens:
        await screen.reached(version)
    return screens


async def _play(screens: list[Screen], chance: Random, rate: float, end: float, delays: list[float]) -> None:
    """An action that is late, because the last one was slow, is timed from when it was due."""
    due = time.perf_counter() + chance.random() / rate
    while due < end:
        late = max(0.0, time.perf_counter() - due)
        await asyncio.sleep(due - time.perf_counter())
        wanted = ((screen, next_command(screen.snapshot, chance)) for screen in screens)
        actor, command = next((pair for pair in wanted if pair[1]), (screens[0], None))
        for screen in screens:
            screen.arrivals.clear()
        sent = time.perf_counter()
        version = await actor.do(command or {"type": "say", "text": "Whose turn is it?"})
        everywhere = max([await screen.reached(version) for screen in screens])
        delays.append(1000 * (everywhere - sent + late))
        due += 1 / rate


async def _keep_playtesting(server: ServerProcess, under_way: set[str]) -> None:
    """`under_way` gets the id of each playtest once it has played a hand."""

    async def ask(path: str, body: Json | None = None) -> Json:
        reply = await asyncio.to_thread(server.fetch, path, body, homegame_owner=server.owner)
        job: Json = reply.json()
        if job.get("error"):
            raise RuntimeError(f"the playtest failed: {job['error']}")
        return job

    while True:
        job = await ask("/api/workshop/playtest", {"text": _PLAYTESTED})
        while job["state"] != "done":
            await asyncio.sleep(0.1)
            job = await ask(f"/api/jobs/{job['id']}")
            if job["done"]:
                under_way.add(job["id"])


async def _keep_one_deaf(server: ServerProcess, host: Screen) -> None:
    while True:
        deaf: socket.socket = await asyncio.to_thread(deaf_socket, server, server.links.key)
        with deaf:
            for _ in range(_FRAMES_TO_FILL):
                await host.do({"type": "configure"})
                await asyncio.sleep(0.01)
            await asyncio.sleep(_DEAF_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50, choices=range(1, 99), metavar="1..98")
    parser.add_argument("--clients", type=int, default=8, choices=range(2, 11), metavar="2..10")
    parser.add_argument("--rate", type=float, default=2, help="actions a second at each table")
    parser.add_argument("--seconds", type=float, default=60)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, ServerProcess(Path(folder) / "data") as server:
        figures = asyncio.run(measure(server, asked.tables, asked.clients, asked.rate, asked.seconds))
    delays = figures.milliseconds
    p99 = quantiles(delays, n=100, method="inclusive")[98]
    print(f"{asked.tables} tables of {asked.clients}: {len(delays):,} actions in {figures.seconds:.0f} s")
    print(f"to every screen: median {median(delays):.1f} ms, p99 {p99:.1f} ms, worst {max(delays):.1f} ms")
    print(
        f"server: {1000 * figures.server_cpu_seconds / len(delays):.1f} ms of CPU an action, "
        f"{figures.server_megabytes:.0f} MB; playtests run: {figures.playtests}"
    )
    with TemporaryDirectory() as folder:
        stall, rounds = measure_stalls(Path(folder) / "data", **vars(asked))
    print(
        f"with a slow disk, {heavy_load.OWN_GAMES} own games and {rounds} rounds of heavy ones, the loop's "
        f"longest stall: {stall.by_the_clock:.0f} ms by the clock; in CPU time, {stall.working:.0f} ms "
        f"of its own work and {stall.collecting:.0f} ms of garbage collection"
    )
    if stall.by_the_clock > LONGEST_STALL_MS:
        sys.exit(f"FAILED: the event loop was held up for over {LONGEST_STALL_MS} ms")
    if p99 >= TARGET_MS:
        sys.exit(f"FAILED: the 99th percentile is not under {TARGET_MS} ms")


if __name__ == "__main__":
    main()
