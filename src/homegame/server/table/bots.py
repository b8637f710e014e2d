"""The bots' answers, thought out in a worker process and given at a human pace."""

import asyncio
import random
import secrets
import time

from homegame.engine.decisions import Answer
from homegame.night.table import BotTurn
from homegame.ranking.compiled import readiness
from homegame.server.compute import tasks
from homegame.server.compute.worker import Worker
from homegame.server.refusals import log

_PAUSE = (0.7, 1.7)
"""Seconds. The pause is drawn without a look at the cards, so it is no tell."""
_HURRIED_PAUSE = (0.15, 0.3)
_PATIENCE = 2
"""Seconds that a table waits for the worker."""
_THINKING_SECONDS = 10
"""After this long over one decision, the worker is killed."""
_MOST_WAITING = 20
"""With more bots than this waiting for the worker, the next uses the fixed strategy."""
_RETRY_SECONDS = 30
_STEADY_SECONDS = 5
"""After this long over one decision by the fixed strategy, the bot takes the harmless choice."""


class Bots:
    """Until the worker has loaded its kernels, and whenever it fails, the `steady` policy answers instead.

    That has a process of its own, which starts at once because it needs no kernels.
    """

    def __init__(self) -> None:
        self._worker = Worker("below play")
        self._understudy = Worker("below play", kernels=False)
        self._waking: asyncio.Task[None] | None = None
        self._next_waking = 0.0
        self._thoughts: set[asyncio.Task[Answer | None]] = set()

    async def answer(self, turn: BotTurn, *, hurry: bool = False) -> Answer | None:
        """None if no policy could answer, for the table to take the harmless choice."""
        due = time.monotonic() + max(turn.wait, random.uniform(*(_HURRIED_PAUSE if hurry else _PAUSE)))
        answer = await self._sampled(turn) or await _steady(self._understudy, turn)
        await asyncio.sleep(due - time.monotonic())
        return answer

    async def wake(self) -> None:
        """Start the worker, and wait until it can think. The first bot to be asked does this."""
        try:
            if notice := await self._worker.run(readiness.notice, seconds=_THINKING_SECONDS):
                log.warning(notice)
        except Exception as error:
            log.warning("The bots will play a simpler game for now: %s", error)

    async def close(self) -> None:
        tasks = [*self._thoughts, *filter(None, [self._waking])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._worker.close()
        await self._understudy.close()

    async def _sampled(self, turn: BotTurn) -> Answer | None:
        if len(self._thoughts) >= _MOST_WAITING:
            return None
        if not self._worker.ready:
            if (self._waking is None or self._waking.done()) and time.monotonic() >= self._next_waking:
                self._next_waking = time.monotonic() + _RETRY_SECONDS
                self._waking = asyncio.create_task(self.wake())
            return None
        thought = asyncio.create_task(_think(self._worker, turn))
        self._thoughts.add(thought)
        thought.add_done_callback(self._thoughts.discard)
        # Waiting does not cancel the thought, which would cost the worker its loaded kernels.
        await asyncio.wait([thought], timeout=_PATIENCE)
        return thought.result() if thought.done() else None


async def _think(worker: Worker, turn: BotTurn) -> Answer | None:
    question = (f"bot-{turn.strength}", secrets.randbits(63), turn.rules, turn.view)
    try:
        return await worker.run(tasks.decide, *question, seconds=_THINKING_SECONDS)
    except Exception as error:
        log.warning("A bot could not think, and used its fixed strategy: %s", error)
        return None


async def _steady(worker: Worker, turn: BotTurn) -> Answer | None:
    question = ("steady", secrets.randbits(63), turn.rules, turn.view)
    try:
        return await worker.run(tasks.decide, *question, seconds=_STEADY_SECONDS)
    except Exception as error:
        log.warning("A bot could not decide, and took the harmless choice: %s", error)
        return None
