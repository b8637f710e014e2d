"""`homegame simulate`: many hands between computer players."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from homegame.bots.policies import POLICY_NAMES, check_policy
from homegame.cli.common import (
    DataOption,
    GameArgument,
    HouseOption,
    JsonOption,
    OptionsOption,
    parse_options,
    print_json,
)
from homegame.cli.progress_bar import progress_bar
from homegame.cli.terminal import out
from homegame.errors import BadInput
from homegame.money import format_money

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules
    from homegame.simulation.simulating import Summary

_POLICY_HELP = f"One name for all, or one a seat (bot,call,call): {', '.join(POLICY_NAMES)}."


def command(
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
    house: HouseOption = "home",
    option: OptionsOption = None,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play many hands between computer players, and say who won.

    Stacks are deep and restored before each hand, and the deal moves round. GAME may be a rotation.
    """
    from homegame.simulation.simulating import simulate
    from homegame.simulation.table import seats_for

    try:
        policies = [check_policy(name) for name in policy.split(",")]
    except BadInput as error:
        raise typer.BadParameter(str(error), param_hint="--policy") from None
    if len(policies) > 1 and seats not in (None, len(policies)):
        raise typer.BadParameter(f"{len(policies)} policies for {seats} seats", param_hint="--policy")
    title, games, hands_each = _load(game, house, parse_options(option), data)
    seats = min(seats_for(rules, len(policies) if len(policies) > 1 else seats) for rules in games)
    policies *= seats // len(policies)

    with progress_bar(title, hands, policies) as progress:
        summary = simulate(
            games, policies, hands, seed=seed, hands_each=hands_each, workers=workers, scheduler=scheduler,
            progress=progress,
        )  # fmt: skip
    if as_json:
        print_json(summary)
    else:
        _print(title, summary, games[0].currency)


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
