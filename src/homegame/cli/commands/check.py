"""`homegame check`: whether game and house files are sound."""

from pathlib import Path
from typing import Annotated

import typer

from homegame.cli.common import DataOption, JsonOption, print_json
from homegame.cli.terminal import out
from homegame.errors import BadInput


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Game, house or rotation files. Without any, your own."),
    ] = None,
    house: Annotated[
        str | None,
        typer.Option(
            "--house", metavar="HOUSE", help="The house that must have the games' stakes and prices."
        ),
    ] = None,
    data: DataOption = None,
    json: JsonOption = False,
) -> None:
    """Check game and house files, and say what is wrong and where."""
    from homegame.files import data_folder
    from homegame.rules.bans import stray_bans
    from homegame.rules.catalogue import Catalogue, load_house
    from homegame.rules.files.load import misnaming
    from homegame.rules.game import Game
    from homegame.rules.house import House, Rotation
    from homegame.rules.problems import BadFile

    kinds = {Game: "game", House: "house", Rotation: "rotation"}
    folder = data_folder(data)
    catalogue = Catalogue(folder)
    against = None if house is None else load_house(house, folder)
    misnamed = [] if files else catalogue.misnamed_files()
    if not (paths := files or [*catalogue.own_files(), *misnamed]):
        raise BadInput(f"there are no games or houses of your own in {folder}; name a file to check")
    sound = True
    for path in paths:
        warnings: list[str] = []
        try:
            if path in misnamed:
                raise BadFile([misnaming(path)])
            entry = catalogue.check(path, against)
        except BadFile as error:
            sound, problems, verdict = False, error.problems, str(error)
        else:
            problems, verdict = (), f"{path}: the {kinds[type(entry)]} {entry.name} is sound."
            if isinstance(entry, House):
                warnings = [stray.warning for stray in stray_bans(entry, catalogue)]
        if json:
            print_json({"file": str(path), "sound": not problems, "problems": problems, "warnings": warnings})
        else:
            out.print(verdict, style="red" if problems else "green", soft_wrap=True)
            for warning in warnings:
                out.print(f"{path}: warning: {warning}", style="yellow", soft_wrap=True)
    if not sound:
        raise typer.Exit(1)
