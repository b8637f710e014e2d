"""A progress bar on standard error."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from homegame.cli.terminal import err
from homegame.ranking.compiled import readiness


@contextmanager
def progress_bar(title: str, total: int, policies: Iterable[str]) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the hands done and the hands in all.

    If a bot is to play, the kernels are loaded first, so that the wait can be explained.
    """
    if any(name.startswith("bot") for name in policies):
        with err.status("Getting the bots ready (the first time takes longest)"):
            readiness.warm()
        if notice := readiness.notice():
            err.print(notice)
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    with Progress(*columns, console=err, redirect_stdout=False, refresh_per_second=4) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done, total: bar.update(task, completed=done, total=total)
