"""Odds and playtests: work that is bounded in time, and gets the processor only when play does not want it.

Short work and long work have a process each, so that a referee's odds need not wait for a playtest.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import Literal, TypeVar

from msgspec import Struct

from homegame.server.compute.worker import Worker
from homegame.server.quotas import Limits
from homegame.server.refusals import Busy, NotFound, refusal

T = TypeVar("T")

_KEPT = 32
"""How many finished jobs can still be asked about."""


class Job(Struct, kw_only=True):
    id: str
    state: Literal["queued", "running", "done", "failed"] = "queued"
    ahead: int = 0
    """How many jobs come before it."""
    done: int = 0
    total: int = 0
    result: object = None
    error: str | None = None


class Jobs:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._short = Worker("background")
        self._long = Worker("background")
        self._short_calls = 0
        self._jobs: dict[str, Job] = {}
        self._unfinished: dict[str, asyncio.Task[None]] = {}

    async def run(self, work: Callable[..., T], *args: object) -> T:
        """The result of `work(*args)`, which should take a second or two at most."""
        if self._short_calls >= self._limits.jobs:
            raise Busy("The server is working out too much at once. Try again in a moment.")
        self._short_calls += 1
        try:
            return await self._short.run(work, *args, seconds=self._limits.short_job_seconds)
        finally:
            self._short_calls -= 1

    def start(self, work: Callable[..., object], *args: object, seconds: float = 60) -> Job:
        """Queue `work(*args, progress)`. Whoever knows the job's id may follow it and cancel it."""
        if len(self._unfinished) >= self._limits.jobs:
            raise Busy(f"{len(self._unfinished)} jobs are waiting already. Try again when one has finished.")
        finished = [key for key in self._jobs if key not in self._unfinished]
        for key in finished[:-_KEPT]:
            del self._jobs[key]
        job = Job(id=secrets.token_urlsafe(16))
        self._jobs[job.id] = job
        seconds = min(seconds, self._limits.long_job_seconds)
        self._unfinished[job.id] = asyncio.create_task(self._carry_out(job, work, args, seconds))
        return job

    def find(self, job_id: str) -> Job:
        if job_id not in self._jobs:
            raise NotFound("That job is no longer here. Start it again.")
        return self._jobs[job_id]

    def status(self, job: Job) -> Job:
        if job.id in self._unfinished:
            job.ahead = list(self._unfinished).index(job.id)
            job.state = "queued" if job.ahead else "running"
        return job

    def cancel(self, job: Job) -> None:
        if task := self._unfinished.pop(job.id, None):
            task.cancel()
            job.state, job.ahead, job.error = "failed", 0, "It was cancelled."

    async def close(self) -> None:
        tasks = list(self._unfinished.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._short.close()
        await self._long.close()

    async def _carry_out(
        self, job: Job, work: Callable[..., object], args: tuple[object, ...], seconds: float
    ) -> None:
        def progress(done: int, total: int) -> None:
            job.done, job.total = done, total

        try:
            job.result = await self._long.run(work, *args, seconds=seconds, progress=progress)
            job.state = "done"
        except Exception as error:
            job.state, job.error = "failed", refusal(error).message
        finally:
            job.ahead = 0
            self._unfinished.pop(job.id, None)
