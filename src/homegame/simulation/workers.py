"""Sharing work out: in this process, among new processes, or over a Dask cluster."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from concurrent.futures.process import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Any, TypeVar

from homegame.errors import BadInput, HomegameError

Task = TypeVar("Task")
Result = TypeVar("Result")
Runner = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
"""Like `map`, but the results may come in any order."""

MOST_WORKERS = 61
"""Windows allows a pool no more."""
_CONNECT_SECONDS = 10
_FIRST_WORKER_SECONDS = 60


@contextmanager
def spread(workers: int = 1, scheduler: str | None = None) -> Iterator[Runner]:
    """A way to run many tasks. Only a few are handed out at a time, so memory does not grow with them."""
    if scheduler is not None:
        with _cluster(scheduler) as runner:
            yield runner
    elif workers == 1:
        yield map
    else:
        workers = min(workers, MOST_WORKERS)
        # Ctrl-C reaches every process of the terminal, and only this one should answer it.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, deaf)
        try:
            yield partial(_run, pool, 2 * workers)
        except BrokenExecutor:
            raise HomegameError("a worker process stopped before its work was done") from None
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Runner]:
    if not address.strip():  # given no address, Dask would start a cluster of its own
        raise BadInput("the scheduler's address is empty: write it like tcp://HOST:8786")
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise HomegameError("a cluster needs Dask: install homegame with its `cluster` extra") from None
    try:
        client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise HomegameError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise HomegameError(f"the Dask scheduler at {address} has no workers") from None
        try:
            yield partial(_run, client.get_executor(pure=False), 4 * sum(client.nthreads().values()))
        except (KilledWorker, CancelledError, ImportError) as error:
            raise HomegameError(
                f"the cluster did not finish ({error}); each worker needs this version of homegame"
            ) from None


def _run(
    executor: Executor, at_once: int, work: Callable[[Task], Result], tasks: Iterable[Task]
) -> Iterator[Result]:
    running: set[Future[Result]] = set()
    for task in tasks:
        running.add(executor.submit(work, task))
        if len(running) >= at_once:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    yield from (future.result() for future in running)
