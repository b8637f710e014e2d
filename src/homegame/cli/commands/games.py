"""`homegame games`: the catalogue."""

from homegame.cli.common import DataOption, HouseOption, JsonOption, print_json
from homegame.cli.terminal import complain, out


def command(house: HouseOption = "home", data: DataOption = None, json: JsonOption = False) -> None:
    """List the games, your own included."""
    from itertools import groupby

    from rich.table import Table
    from rich.text import Text

    from homegame.files import data_folder
    from homegame.rules.catalogue import Catalogue, load_house
    from homegame.rules.options import options_of

    folder = data_folder(data)
    catalogue, rules_of_the_house = Catalogue(folder), load_house(house, folder)
    games = catalogue.games()
    if json:
        print_json(
            [
                {
                    "id": game.id,
                    "name": game.name,
                    "max_seats": game.seats,
                    "also_called": game.also_called,
                    "family": game.family,
                    "about": game.about,
                    "options": options_of(game, rules_of_the_house),
                    "banned": rules_of_the_house.ban_on(game) is not None,
                }
                for game in games
            ]
        )
    else:
        table = Table("id", "seats", "game", box=None, pad_edge=False)
        table.columns[0].no_wrap = True
        for family, members in groupby(games, key=lambda game: game.family):
            table.add_row()
            table.add_row("", "", Text(family, style="bold underline"))
            for game in members:
                about = "Banned in this house." if rules_of_the_house.ban_on(game) else game.about
                table.add_row(
                    Text(game.id, "cyan"), f"2-{game.seats}", Text.assemble((f"{game.name}. ", "bold"), about)
                )
        out.print(table)
        out.print("\nRead one with `homegame rules GAME`, or start your own with `homegame new game NAME`.")
    for problem in catalogue.problems():
        complain(f"left out: {problem}")
