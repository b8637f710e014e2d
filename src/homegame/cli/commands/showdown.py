"""`homegame showdown`: who wins a finished hand, and why."""

import json
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer
from rich.padding import Padding
from rich.text import Text

from homegame import wire
from homegame.cli.common import (
    DataOption,
    HouseOption,
    JsonOption,
    OptionsOption,
    WildOption,
    parse_options,
    print_json,
    read_input,
)
from homegame.cli.terminal import out
from homegame.errors import BadInput, HomegameError
from homegame.files import data_folder
from homegame.money import format_money

if TYPE_CHECKING:
    from homegame.referee.verdict import Verdict
    from homegame.rules.resolved import Rules

_STYLES = {"win": "green", "loss": "yellow", "note": ""}


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game's id or name, or the path of a game file.")
    ] = None,
    players: Annotated[
        list[str] | None, typer.Argument(metavar="PLAYER...", help="Each player, from the dealer's left.")
    ] = None,
    board: Annotated[str, typer.Option(metavar="CARDS", help="The shared cards, in their order.")] = "",
    pot: Annotated[str | None, typer.Option(metavar="MONEY", help="Everything in the middle.")] = None,
    wild: WildOption = None,
    option: OptionsOption = None,
    jsonl: Annotated[
        str | None, typer.Option(metavar="FILE", help="Settle a JSON hand on each line; - is standard input.")
    ] = None,
    house: HouseOption = "home",
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Settle a finished hand, and say why.

    A PLAYER is "Name: down cards / up cards", and then high, low or both if he declared, folded if he
    folded, and `paid 1.50` if the players put in different amounts.

    \b
    homegame showdown holdem "Ann: As Ks" "Bob: Qd Qc" --board "Qs Js 2d 7h Ts"
    homegame showdown 7-27 "Ann: 5c / 3d low" "Bob: Tc / 9d 8h both" --pot 2.40
    """
    from homegame.referee.finished import USUAL_STAKE, from_typing
    from homegame.referee.verdict import settle
    from homegame.rules.catalogue import load_game, load_house

    if jsonl is not None and (game or board or pot or wild or option):
        raise typer.BadParameter("the file gives the game, its options and the cards", param_hint="--jsonl")
    if jsonl is None and not (game and players):
        raise typer.BadParameter("name a game and its players, or give --jsonl FILE")
    folder = data_folder(data)
    chosen_house = load_house(house, folder)

    @cache
    def rules_of(game: str, options: str) -> "Rules":
        return load_game(game, chosen_house, json.loads(options), data_dir=folder)

    if jsonl is not None:
        _settle_lines(read_input(jsonl), rules_of)
    assert game and players
    rules = rules_of(game, json.dumps(parse_options(option)))
    hand = from_typing(rules, players, board, pot, wild)
    verdict = settle(rules, hand)
    if as_json:
        print_json({"payouts": verdict.payouts, "pots": verdict.explanation, "notes": verdict.notes})
        return
    _print_verdict(verdict, rules)
    if pot is None and not any("paid" in player.lower() for player in players):
        usual = format_money(USUAL_STAKE, rules.currency)
        out.print(f"No money was given, so this is for {usual} from each. --pot gives the pot.", style="dim")


def _settle_lines(text: str, rules_of: Callable[[str, str], "Rules"]) -> NoReturn:
    from homegame.referee.finished import from_json
    from homegame.referee.verdict import settle

    refused = False
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        name = None
        try:
            fields = _parse_line(line)
            name = fields.get("id")
            hand = from_json(fields)
            verdict = settle(rules_of(hand.game, json.dumps(hand.options)), hand)
        except HomegameError as error:
            refused = True
            print_json({"id": name, "error": str(error), "line": number})
        else:
            notes = {"notes": verdict.notes} if verdict.notes else {}
            print_json({"id": name, "payouts": verdict.payouts, **notes})
    raise typer.Exit(int(refused))


def _parse_line(line: str) -> dict[str, Any]:
    try:
        return wire.decode(line.strip().lstrip("\ufeff"), dict[str, Any])  # joined files keep their marks
    except BadInput as error:
        raise BadInput(f"each line must be one whole JSON object; {error}") from None


def _print_verdict(verdict: "Verdict", rules: "Rules") -> None:
    for story in verdict.explanation:
        out.print(f"{story.title}: {format_money(story.amount, rules.currency)}", style="bold")
        for line in story.lines:
            out.print(Padding.indent(Text(line.text, _STYLES[line.kind]), 2))
        out.print()
    payouts = (f"{name} {format_money(cents, rules.currency)}" for name, cents in verdict.payouts.items())
    out.print(Text.assemble(("Payouts: ", "bold"), ", ".join(payouts)))
    for note in verdict.notes:
        out.print(note, style="yellow")
