"""A table brought to life: its screens, its clock and its bots.

The event loop never waits for a table. Whatever is asked of one is done on another thread, in the
order asked, and the loop is handed the `Scene` that results, once it is stored.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from homegame.engine.decisions import Answer
from homegame.night.commands import Request
from homegame.night.errors import CannotSave
from homegame.night.table import BotTurn, Credential, Table
from homegame.server.compute.jobs import Jobs
from homegame.server.refusals import log
from homegame.server.table.bots import Bots
from homegame.server.table.live_odds import LiveOdds
from homegame.server.table.scene import Scene, scene_of
from homegame.server.table.screen import Screen

_SOONEST_TICK = 0.01
"""A clock that is due but cannot act must not spin."""
AT_WORK = 2
"""How many tables may be between the start of a change and its screens having the news.

The loop gets only its share of the interpreter among busy threads, and after a hang of the disk every table
has news at once. Two let the others pass a heavy game. More would gain nothing: they take turns to commit.
"""


class Room:
    def __init__(self, table: Table, bots: Bots, jobs: Jobs, at_work: asyncio.Semaphore) -> None:
        self.table = table
        self.screens: set[Screen] = set()
        self._bots = bots
        self._odds = LiveOdds(self.screens, jobs)
        self._loop = asyncio.get_running_loop()
        self._turn, self._at_work = asyncio.Lock(), at_work
        self._viewers: Counter[Credential] = Counter()
        """The screens as the changes know them. Nothing else touches this."""
        self._scene = Scene()
        self._alarm: asyncio.TimerHandle | None = None
        self._thinking: dict[tuple[int, int], asyncio.Task[None]] = {}
        self._closed = False

    async def enter(self, screen: Screen) -> None:
        self.screens.add(screen)
        await self._change(partial(self._connect, screen.credential))

    def leave(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self._change(partial(self._disconnect, screen.credential))

    async def apply(self, credential: Credential, request: Request) -> None:
        """When this returns the request is stored, now or earlier. If it raises, play is as it was."""
        await self._change(partial(self.table.apply, credential, request))

    def refresh(self) -> asyncio.Future[None]:
        """Tell the screens, and set going whatever the table now waits for."""
        return self._change(lambda: True)

    def tick(self) -> asyncio.Future[None]:
        return self._change(self._tick)

    def close(self) -> None:
        self._closed = True
        self._set_alarm(None)
        for task in self._thinking.values():
            task.cancel()
        self._odds.close()

    def _change(self, work: Callable[[], bool]) -> asyncio.Future[None]:
        """Queue `work`, which says whether there is news. It is done even if whoever asked stops waiting."""
        if self._closed:
            return asyncio.ensure_future(asyncio.sleep(0))
        return asyncio.shield(self._in_turn(work))

    async def _in_turn(self, work: Callable[[], bool]) -> None:
        async with self._turn, self._at_work:
            await asyncio.to_thread(self._carry_out, work)

    # On another thread.

    def _carry_out(self, work: Callable[[], bool]) -> None:
        version, news = self.table.version, False
        try:
            news = work()
        except CannotSave:
            news = True  # everyone is shown why play has paused
            raise
        finally:
            if news or self.table.version != version:  # even a refusal may end a forgotten night
                self._publish(self.table.confidant if self.table.version == version + 1 else None)

    def _publish(self, confidant: str | None) -> None:
        if not self._closed:
            self._loop.call_soon_threadsafe(self._show, scene_of(self.table, self._viewers, confidant))

    def _connect(self, credential: Credential) -> bool:
        self._viewers[credential] += 1
        self.table.connect(credential)
        return True

    def _disconnect(self, credential: Credential) -> bool:
        self._viewers -= Counter([credential])
        self.table.disconnect(credential)
        return True

    def _tick(self) -> bool:
        try:
            if self.table.tick():
                return True
            self._loop.call_soon_threadsafe(self._set_alarm, self.table.due_in())
        except Exception:
            log.exception("A table's clock failed, and will be tried again at its next change")
        return False

    def _answer(self, turn: BotTurn, answer: Answer | None) -> bool:
        with suppress(CannotSave):  # play is paused, and the bot is asked again when it goes on
            self.table.answer_for_bot(turn, answer)
        return True

    # On the event loop again.

    def _show(self, scene: Scene) -> None:
        if self._closed:
            return
        self._scene = scene
        for screen in self.screens:
            if frame := scene.frames.get(screen.credential):
                screen.show(frame)
        self._set_alarm(scene.due_in)
        self._ask_bots()
        self._odds.refresh(scene.odds_questions)

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if seconds is not None and not self._closed:
            self._alarm = self._loop.call_later(max(seconds, _SOONEST_TICK), self.tick)

    def _ask_bots(self) -> None:
        for turn in self._scene.bot_turns:
            if (turn.hand, turn.decision) not in self._thinking:
                self._thinking[turn.hand, turn.decision] = asyncio.create_task(self._play(turn))

    async def _play(self, turn: BotTurn) -> None:
        try:
            answer = await self._bots.answer(turn, hurry=self._scene.only_bots_are_left)
            await self._change(partial(self._answer, turn, answer))
        except Exception:
            log.exception("A bot's answer failed, and will be tried again at the table's next change")
            return
        finally:
            del self._thinking[turn.hand, turn.decision]
        self._ask_bots()  # a turn that met a pause may be open again by now
