"""`homegame rules`: a game's rules card, or the house rules."""

from typing import Annotated

import typer

from homegame.cli.common import DataOption, HouseOption, JsonOption, OptionsOption, parse_options, print_json
from homegame.cli.terminal import out, warn


def command(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]", help="A game's id or name, or a game file. Without one, the house rules."
        ),
    ] = None,
    house: HouseOption = "home",
    option: OptionsOption = None,
    by_hand: Annotated[bool, typer.Option("--by-hand", help="Add how to deal it with real cards.")] = False,
    data: DataOption = None,
    json: JsonOption = False,
) -> None:
    """Print the rules of a game, or of the house, in plain words."""
    from homegame.cli.rules_text import game_text, house_text
    from homegame.files import data_folder
    from homegame.rules.bans import stray_bans
    from homegame.rules.catalogue import Catalogue, find_game, load_house
    from homegame.rules.resolver import options_of, resolve
    from homegame.rules.text.cards import house_card, rules_card

    folder = data_folder(data)
    chosen_house = load_house(house, folder)
    if game is None:
        if option or by_hand:
            raise typer.BadParameter("--option and --by-hand need a game", param_hint="GAME")
        catalogue = Catalogue(folder)
        notice = house_card(chosen_house, catalogue.games())
        print_json(notice) if json else out.print(house_text(notice))
        for stray in stray_bans(chosen_house, catalogue):
            warn(stray.warning)
        return
    found = find_game(game, chosen_house, folder)
    rules = resolve(found, chosen_house, parse_options(option))
    card = rules_card(rules)
    print_json(card) if json else out.print(
        game_text(card, options_of(found), rules.options, by_hand=by_hand)
    )
