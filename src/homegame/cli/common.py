"""What the commands share: their options, and the JSON that they print for scripts."""

import atexit
import gc
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from homegame import files, wire

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's id or name, or the path of a game file.")
]
HouseOption = Annotated[
    str, typer.Option("--house", metavar="HOUSE", help="A house's name, or the path of a house file.")
]
DataOption = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="The folder for nights and your own games and houses."),
]
OptionsOption = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="An option of the game, such as wild=2. Repeatable."),
]
WildOption = Annotated[
    str | None,
    typer.Option(metavar="RANKS", help="The ranks that are wild, or none, where the cards cannot tell."),
]
MinutesOption = Annotated[int, typer.Option(help="How long the tournament should last, with its breaks.")]
ChipsOption = Annotated[str, typer.Option(metavar="NUMBER", help="The chips that each player starts with.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def parse_options(typed: Iterable[str] | None) -> dict[str, str]:
    """Read each `--option NAME=VALUE`. A name alone switches that option on."""
    options: dict[str, str] = {}
    for text in typed or ():
        name, equals, value = (part.strip() for part in text.partition("="))
        if not name or name in options:
            raise typer.BadParameter(f"{text!r}: write NAME=VALUE, each name once", param_hint="--option")
        options[name] = value if equals else "true"
    return options


def read_input(path: str, most_bytes: int = files.MOST_BYTES) -> str:
    """The text of a file, or for `-` of standard input."""
    if path == "-":
        return files.decode_text(sys.stdin.buffer.read(most_bytes + 1), "standard input", most_bytes)
    return files.read_text(path, most_bytes)


def leave_quickly() -> None:
    """Skip Python's search for garbage at exit, which takes half a second once Numba is loaded."""
    atexit.register(gc.freeze)


def print_json(value: object) -> None:
    """Print plain data or structs as one line of JSON, in ASCII so that every console carries it intact."""
    print(json.dumps(value, default=lambda struct: json.loads(wire.encode(struct))), flush=True)
