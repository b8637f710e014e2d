"""All the tables that this server is running."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager

from starlette.concurrency import run_in_threadpool

from homegame.night.club import Club
from homegame.night.commands import AddBot, Command, EndNight, Request, Sit, Start, Strength
from homegame.night.people.tokens import new_token
from homegame.night.table import Table
from homegame.rules.resolved import Rules
from homegame.server.compute.jobs import Jobs
from homegame.server.compute.threads import Collector
from homegame.server.links import table_page
from homegame.server.quotas import Limits
from homegame.server.refusals import Busy, log
from homegame.server.table.bots import Bots
from homegame.server.table.room import AT_WORK, Room
from homegame.server.table.screen import Screen

_LOOK_SECONDS = 2


class Rooms:
    """A table has a room while its night is open, or while someone is still looking at it.

    `open`, `open_practice` and `as_owner` wait for the disk, so they are for threads other than the loop's.
    """

    def __init__(self, club: Club, house: str, bots: Bots, jobs: Jobs, limits: Limits) -> None:
        self._club = club
        self._house = house
        self._bots = bots
        self._jobs = jobs
        self._limits = limits
        self._rooms: dict[int, Room] = {}
        self._at_work = asyncio.Semaphore(AT_WORK)
        self._opening = threading.Lock()
        self._watch: asyncio.Task[None] | None = None

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def resume(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._watch = asyncio.create_task(self._keep_watch())
        for table in self._club.tables:
            self.changed(table)

    def changed(self, table: Table) -> Future[None]:
        """Call this, from any thread, after changing a table by any other way than its room.

        The future is done when the screens have the news.
        """
        return asyncio.run_coroutine_threadsafe(self._refresh(table), self._loop)

    def open(self, title: str | None = None, house: str | None = None) -> Table:
        """What is not given is as it was on the last night."""
        with self._opening:
            self._check_tables()
            table = self._club.next_table(title, house)
        self.changed(table)
        return table

    def open_practice(
        self, rules: Rules, *, name: str = "Player", bots: int | None = None, strength: Strength = "medium"
    ) -> str:
        """Seat one person and some bots at a table for this game alone. Returns his page's path."""
        seat = new_token()
        with self._opening:
            self._make_way_for_practice()
            self._check_tables()
            table = self._club.create_table(
                seat, title="Practice", house=self._house, practice=True, rules=rules
            )
        _, person = self._club.enter(table.link, seat)
        opponents = min(3, rules.game.seats - 1) if bots is None else bots
        commands: list[Command] = [Sit(name), *[AddBot(strength)] * opponents, Start()]
        for command in commands:
            table.apply(person, Request(new_token(), command))
        self.changed(table)
        return table_page(table, seat=seat)

    def as_owner(self, table: Table, command: Command) -> None:
        _, owner = self._club.enter(table.link, new_token(), owner=True)
        table.apply(owner, Request(new_token(), command))
        self.changed(table)

    @asynccontextmanager
    async def visited(self, table: Table, screen: Screen) -> AsyncIterator[Room]:
        room = self._room(table)
        if len(room.screens) >= self._limits.screens:
            raise Busy(f"This table is open on {len(room.screens)} screens, which is all that it can take.")
        try:
            await room.enter(screen)
            yield room
        finally:
            room.leave(screen)
            self._tidy(room)

    def close(self) -> None:
        if self._watch:
            self._watch.cancel()
        for room in self:
            room.close()

    async def look_around(self) -> None:
        for table in await run_in_threadpool(self._club.look_around):
            await self._refresh(table)

    async def _keep_watch(self) -> None:
        collector = Collector()
        await run_in_threadpool(self._club.catalogue.games)  # or the first dealer waits for every file
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            collector.collect_if_harmless(sum(len(room.screens) for room in self))
            try:
                await self.look_around()
            except Exception:
                log.exception("The tables could not be looked over")

    async def _refresh(self, table: Table) -> None:
        room = self._room(table)
        await room.refresh()
        self._tidy(room)

    def _room(self, table: Table) -> Room:
        if table.night not in self._rooms:
            self._rooms[table.night] = Room(table, self._bots, self._jobs, self._at_work)
        return self._rooms[table.night]

    def _tidy(self, room: Room) -> None:
        if room.table.ended and not room.screens and self._rooms.get(room.table.night) is room:
            self._rooms.pop(room.table.night).close()

    def _check_tables(self) -> None:
        if len(self._club.tables) >= self._limits.tables:
            raise Busy(f"{self._limits.tables} tables are open already. End the night at one of them first.")

    def _make_way_for_practice(self) -> None:
        """People walk away from practice without ending it, so the oldest deserted table gives way."""
        practices = [table for table in self._club.tables if table.settings.practice]
        if len(practices) >= self._limits.practice_tables:
            watched = [room.table for room in self if room.screens]
            deserted = next((table for table in practices if table not in watched), None)
            if deserted is None:
                raise Busy("Every practice table is in use. Try again when somebody has finished.")
            self.as_owner(deserted, EndNight(now=True))
