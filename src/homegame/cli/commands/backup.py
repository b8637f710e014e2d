"""`homegame backup`."""

from pathlib import Path
from typing import Annotated

import typer

from homegame.cli.common import DataOption
from homegame.cli.terminal import err, out


def command(
    target: Annotated[
        Path | None,
        typer.Argument(help="A folder, or a name ending in .db for the database alone.", show_default=False),
    ] = None,
    data: DataOption = None,
) -> None:
    """Make a safe copy of every night and of your own games and houses, even while a table is running.

    With no target it goes under `backups` in the data folder. The copy is a data folder itself:
    `homegame --data COPY` plays on from it.
    """
    from homegame.files import data_folder
    from homegame.night.clock import Clock
    from homegame.night.storage.backups import back_up

    copy = back_up(data_folder(data), target and target.expanduser(), Clock().date())
    err.print("Copied and checked. It holds every hand's cards, so keep it private.")
    out.print(str(copy), soft_wrap=True)
