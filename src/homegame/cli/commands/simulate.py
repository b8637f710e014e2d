"""`homegame simulate`: many hands between computer players."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from homegame.bots.policies import POLICY_NAMES, check_policy
from homegame.cli.common import (
    ChipsOption,
    DataOption,
    GameArgument,
    HouseOption,
    JsonOption,
    MinutesOption,
    OptionsOption,
    leave_quickly,
    parse_options,
    print_json,
)
from homegame.cli.progress_bar import progress_bar
from homegame.cli.terminal import out
from homegame.errors import BadInput
from homegame.money import CHIPS, format_money, parse_money

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules
    from homegame.simulation.simulating import Summary

_POLICY_HELP = f"One name for all, or one a seat (bot,call,call): {', '.join(POLICY_NAMES)}."
_FOR_HANDS = ("hands", "workers", "scheduler")
_FOR_A_TOURNAMENT = ("minutes", "chips", "entry", "bounty", "rebuys", "add_on")


def command(
    context: typer.Context,
    game: GameArgument,
    seats: Annotated[
        int | None, typer.Option(min=2, help="How many play.", show_default="one a policy, or 6")
    ] = None,
    hands: Annotated[int, typer.Option(min=1, help="How many hands to play.")] = 1000,
    policy: Annotated[str, typer.Option(metavar="NAMES", help=_POLICY_HELP)] = "bot",
    seed: Annotated[int, typer.Option(help="The same seed gives the same result, with any workers.")] = 0,
    workers: Annotated[int, typer.Option(min=1, help="How many processes share the hands.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
    ] = None,
    tournament: Annotated[
        bool, typer.Option("--tournament", help="Play one whole tournament, on a simulated clock.")
    ] = False,
    minutes: MinutesOption = 180,
    chips: ChipsOption = "5,000",
    entry: Annotated[str, typer.Option(metavar="MONEY", help="What it costs to enter.")] = "20",
    bounty: Annotated[str, typer.Option(metavar="MONEY", help="On each player, beyond the entry.")] = "0",
    rebuys: Annotated[int, typer.Option(min=0, help="How many each player may have.")] = 0,
    add_on: Annotated[bool, typer.Option("--add-on", help="Offer an add-on.")] = False,
    house: HouseOption = "home",
    option: OptionsOption = None,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play many hands between computer players, and say who won.

    Stacks are deep and restored before each hand, and the deal moves round. GAME may be a rotation.
    With --tournament they play until one has all the chips.
    """
    from homegame.simulation.simulating import simulate
    from homegame.simulation.table import seats_for

    leave_quickly()
    _refuse_strays(context, tournament)
    try:
        policies = [check_policy(name) for name in policy.split(",")]
    except BadInput as error:
        raise typer.BadParameter(str(error), param_hint="--policy") from None
    if len(policies) > 1 and seats not in (None, len(policies)):
        raise typer.BadParameter(f"{len(policies)} policies for {seats} seats", param_hint="--policy")
    title, games, hands_each = _load(game, house, parse_options(option), data)
    seats = min(seats_for(rules, len(policies) if len(policies) > 1 else seats) for rules in games)
    policies *= seats // len(policies)

    if tournament:
        from homegame.cli import simulated_tournament
        from homegame.simulation.evening import Evening
        from homegame.tournament.plan import suggest

        price, head = (parse_money(text, games[0].currency) for text in (entry, bounty))
        plan = suggest(
            seats, minutes, parse_money(chips, CHIPS), price, rebuys=rebuys, add_on=add_on, bounty=head
        )
        outcome = simulated_tournament.play(title, Evening(games, policies, plan, seed, hands_each), policies)
        if as_json:
            print_json(outcome)
        else:
            simulated_tournament.show(title, outcome, games[0].currency)
        return

    with progress_bar(title, hands, policies) as progress:
        summary = simulate(
            games, policies, hands, seed=seed, hands_each=hands_each, workers=workers, scheduler=scheduler,
            progress=progress,
        )  # fmt: skip
    if as_json:
        print_json(summary)
    else:
        _print(title, summary, games[0].currency)


def _refuse_strays(context: typer.Context, tournament: bool) -> None:
    """An option that would be ignored is a mistake."""
    for name in _FOR_HANDS if tournament else _FOR_A_TOURNAMENT:
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
            cause = "it does not go with --tournament" if tournament else "it needs --tournament"
            raise typer.BadParameter(cause, param_hint=f"--{name.replace('_', '-')}")


def _load(
    game: str, house: str, options: dict[str, str], data: Path | None
) -> "tuple[str, list[Rules], int]":
    """A title, the games to play in turn, and how many hands of each."""
    from homegame.rules.catalogue import Catalogue, load_game
    from homegame.rules.names import name_key

    for rotation in Catalogue(data).rotations():
        if name_key(game) in (name_key(rotation.id), name_key(rotation.name)):
            games = [load_game(each, house, options, data_dir=data) for each in rotation.games]
            return rotation.name, games, rotation.hands
    rules = load_game(game, house, options, data_dir=data)
    return rules.game.name, [rules], 1


def _print(title: str, summary: "Summary", currency: str) -> None:
    out.print(f"{title}: {summary.hands:,} hands", style="bold")
    table = Table(box=None)
    for heading in ("player", "policy", "cents a hand", "95% margin"):
        table.add_column(heading, justify="left" if heading == "policy" else "right")
    for number, (name, net, margin) in enumerate(
        zip(summary.policies, summary.net, summary.margin, strict=True), 1
    ):
        colour = None if abs(net) <= margin else "green" if net > 0 else "red"
        table.add_row(str(number), name, f"{net:+.2f}", f"±{margin:.2f}", style=colour)
    out.print(table)
    pot = format_money(round(summary.mean_pot), currency)
    out.print(f"The mean hand had a pot of {pot} and {summary.mean_betting_rounds:.2f} betting rounds.")
