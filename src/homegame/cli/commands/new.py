"""`homegame new`: start a game or house of your own."""

from typing import Annotated, Literal

import typer

from homegame.cli.common import DataOption
from homegame.cli.terminal import err


def command(
    kind: Annotated[Literal["game", "house"], typer.Argument(metavar="game|house", help="What to start.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help='What to call it, such as "Rain Baseball".')],
    model: Annotated[
        str | None,
        typer.Option("--from", metavar="ID", help="The game or house to copy: an id, a name or a path."),
    ] = None,
    data: DataOption = None,
) -> None:
    """Start your own game or house from a commented copy.

    It is written to the data folder, where the table and every command find it, and its path is printed.
    Given the id of a shipped game or house, it is a copy of that one and takes its place.
    """
    from homegame.files import data_folder
    from homegame.rules.catalogue import Catalogue, load_file
    from homegame.rules.files.template import start_file
    from homegame.rules.game import Game
    from homegame.rules.house import House
    from homegame.rules.names import id_for

    folder, id, shipped = data_folder(data), id_for(name), Catalogue()
    replaces = id in [entry.id for entry in (shipped.games() if kind == "game" else shipped.houses())]
    usual = id if replaces else "stud-hilo" if kind == "game" else "home"
    original = (
        load_file(Game, model or usual, folder)
        if kind == "game"
        else load_file(House, model or usual, folder)
    )
    print(start_file(name, original, folder))
    instead = f" It takes the place of the shipped {id}." if replaces else ""
    reading = id if kind == "game" else f"--house {id}"
    err.print(f"Copied from {original.name}.{instead}", soft_wrap=True)
    err.print(f"Edit it, then try `homegame check` and `homegame rules {reading}`.", soft_wrap=True)
