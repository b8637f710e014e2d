"""A process that computes for the server, so that the event loop never has to.

It is a fresh interpreter on every platform, and takes pickled calls on its standard input. That pipe is also
its lifeline: when the server goes, even by `kill -9`, the system closes it and the worker exits.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, Literal, TypeVar

from homegame.errors import HomegameError
from homegame.ranking.compiled import readiness

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Told how many are done, and of how many."""

Priority = Literal["below play", "background"]

_NICENESS: dict[Priority, int] = {"below play": 3, "background": 10}
"""At 19, a job would all but stop whenever the machine had anything else to do."""
_LENGTH_BYTES = 4
_PREPARING_SECONDS = 600
"""For a new process to load the kernels, outside any call's limit. The first on a machine compiles them."""


class WorkerFailed(HomegameError):
    """The work ran out of time, or its process died."""


class Worker:
    """Runs one call at a time, in the order asked. The process starts when needed, and again if lost."""

    def __init__(self, priority: Priority, *, kernels: bool = True) -> None:
        self._priority = priority
        self._kernels = kernels
        self._process: asyncio.subprocess.Process | None = None
        self._prepared = False
        self._closed = False
        self._turn = asyncio.Lock()

    @property
    def ready(self) -> bool:
        return self._prepared and self._process is not None and self._process.returncode is None

    async def run(
        self, work: Callable[..., T], *args: object, seconds: float, progress: Progress | None = None
    ) -> T:
        """Call `work(*args)`, or `work(*args, progress)`. Running late or cancelling kills the process."""
        async with self._turn:
            if not self.ready:
                await self._start()
            result: T = await self._call(work, args, seconds, progress)
            return result

    async def close(self) -> None:
        """Stop for good. Calls that have not finished fail."""
        self._closed = True
        self._kill()
        async with self._turn:
            await self._discard()

    async def _start(self) -> None:
        await self._discard()
        if self._closed:
            raise WorkerFailed("The server is stopping.")
        try:
            self._process = await _spawn(self._priority)
        except OSError as error:
            raise WorkerFailed(f"Could not start a process for the work: {error.strerror}.") from None
        await self._call(readiness.warm if self._kernels else os.getpid, (), _PREPARING_SECONDS, None)
        self._prepared = True

    async def _call(
        self, work: Callable[..., Any], args: tuple[object, ...], seconds: float, progress: Progress | None
    ) -> Any:
        call = _framed((work, args, progress is not None))
        try:
            async with asyncio.timeout(seconds):
                kind, value = await self._exchange(call, progress)
        except BaseException as error:
            await self._discard()
            if isinstance(error, TimeoutError):
                raise WorkerFailed(f"That took more than {seconds:g} seconds, so it was stopped.") from None
            if isinstance(error, EOFError | OSError):
                raise WorkerFailed("The process that was doing the work stopped. Try again.") from None
            raise
        if kind == "raised":
            raise value
        return value

    async def _exchange(self, call: bytes, progress: Progress | None) -> tuple[str, Any]:
        process = self._process
        assert process and process.stdin and process.stdout
        process.stdin.write(call)
        while True:
            length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
            kind, value = pickle.loads(await process.stdout.readexactly(length))
            if not (progress and kind == "progress"):
                return kind, value
            progress(*value)

    def _kill(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def _discard(self) -> None:
        self._kill()
        process, self._process, self._prepared = self._process, None, False
        if process and process.stdin:
            process.stdin.close()
            await process.communicate()  # not `wait`, which hangs while anything is left unread


async def _spawn(priority: Priority) -> asyncio.subprocess.Process:
    # A process group of its own keeps the terminal's Ctrl-C for the server.
    apart: dict[str, Any]
    if sys.platform == "win32":
        rank = (
            subprocess.IDLE_PRIORITY_CLASS
            if priority == "background"
            else subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
        apart = {"creationflags": rank | subprocess.CREATE_NEW_PROCESS_GROUP}
    else:
        apart = {"process_group": 0}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", f"from {__name__} import serve; serve({_NICENESS[priority]})"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
        **apart,
    )


def _framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_LENGTH_BYTES) + data


def serve(niceness: int) -> None:
    """The worker's side."""
    if sys.platform != "win32":
        os.nice(niceness)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Move the pipes off the standard streams. A stray print would spoil a reply, and on Windows a read
    # that is waiting on standard input stops NumPy from loading.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, calls), daemon=True).start()

    def tell(kind: str, value: object) -> None:
        outgoing.write(_framed((kind, value)))
        outgoing.flush()

    def progress(done: int, total: int) -> None:
        tell("progress", (done, total))

    while True:
        try:
            work, args, reports = pickle.loads(calls.get())
            tell("returned", work(*args, progress) if reports else work(*args))
        except Exception as error:
            tell("raised", _portable(error))


def _listen(incoming: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    while length := incoming.read(_LENGTH_BYTES):
        calls.put(incoming.read(int.from_bytes(length)))
    os._exit(0)


def _portable(error: Exception) -> Exception:
    """The error in a form that survives pickling, which not every class of exception does."""
    if not isinstance(error, HomegameError):
        return RuntimeError(f"in a worker: {error!r}")
    with suppress(Exception):
        if str(pickle.loads(pickle.dumps(error))) == str(error):
            return error
    return HomegameError(str(error))
