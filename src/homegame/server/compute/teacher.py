"""Hints and reviews, worked out in a process that gets the processor only when play does not want it."""

import asyncio
import os
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from homegame.server.compute.worker import Worker
from homegame.server.quotas import Limits
from homegame.server.refusals import Busy, Failed, log

T = TypeVar("T")


class NotYet(Struct, frozen=True):
    waiting: str
    """Why, in words for the player."""


class Teacher:
    """Work is done a piece at a time, so that players take turns, and a hand that begins stops it.

    A request that is not answered in good time gets `NotYet`, and the worker keeps what it has done.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._worker = Worker("background")
        self._turn = asyncio.Lock()
        self._asking: list[str | None] = []
        self._piece: asyncio.Task[Any] | None = None

    async def ask(
        self, phone: str | None, allowed: Callable[[], object], work: Callable[[], T | None]
    ) -> T | NotYet:
        """Call `work` in the worker until it gives a result. Before each call, `allowed` may refuse."""
        limits = self._limits
        if len(self._asking) >= limits.jobs or self._asking.count(phone) >= limits.lessons_each:
            raise Busy("The bot has a lot to think over. It will come to you in a moment.")
        self._asking.append(phone)
        try:
            async with asyncio.timeout(limits.lesson_seconds):
                while (result := await self._take_turn(allowed, work)) is None:
                    pass
                return result
        except TimeoutError:
            if self._worker.ready:
                return NotYet("The bot is still thinking it over.")
            return NotYet("The bot is getting ready. The first time, that can take a minute.")
        finally:
            self._asking.remove(phone)

    async def close(self) -> None:
        await self._worker.close()

    async def _take_turn(self, allowed: Callable[[], object], work: Callable[[], T | None]) -> T | None:
        async with self._turn:
            if self._piece:  # whoever asked for it may have stopped waiting
                await asyncio.wait([self._piece])
            if not self._worker.ready:
                await self._run(os.getpid)
            await run_in_threadpool(allowed)
            return await self._run(work)

    async def _run(self, work: Callable[[], T]) -> T:
        """It goes on if the request gives up, for stopping it would cost the worker all that it holds."""
        piece = asyncio.create_task(self._worker.run(work, seconds=self._limits.long_job_seconds))
        piece.add_done_callback(_report)
        self._piece = piece
        await asyncio.wait([piece])
        if piece.exception():
            raise Failed("The bot could not work that out just now. Play is not affected.")
        return piece.result()


def _report(piece: asyncio.Task[Any]) -> None:
    if not piece.cancelled() and (error := piece.exception()):
        log.warning("Could not work out a hint or a review: %s", error)
