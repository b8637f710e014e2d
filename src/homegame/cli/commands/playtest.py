"""`homegame playtest`: what a game is like to play."""

from typing import TYPE_CHECKING, Annotated

import typer
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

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
from homegame.money import format_money

if TYPE_CHECKING:
    from homegame.simulation.findings import Chart

_BAR_WIDTH = 30


def command(
    game: GameArgument,
    seats: Annotated[
        int | None, typer.Option(min=2, help="How many play.", show_default="6, or all it seats")
    ] = None,
    hands: Annotated[int, typer.Option(min=1, help="How many hands to play.")] = 1000,
    seconds: Annotated[
        int, typer.Option(min=1, help="Stop after this long, with the hands played so far.")
    ] = 30,
    policy: Annotated[str, typer.Option(help="Who plays every seat; see `simulate`.")] = "bot",
    seed: Annotated[int, typer.Option(help="The same seed deals the same cards.")] = 0,
    house: HouseOption = "home",
    option: OptionsOption = None,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Have bots play a game, and report what it is like.

    The report says how long a hand takes, the usual and the worst pot and loss, what usually wins, how often
    one player scoops, whether a seat has an edge, and whether the deck runs out.
    """
    from homegame.bots.policies import check_policy
    from homegame.rules.catalogue import load_game
    from homegame.simulation.playtest import playtest
    from homegame.simulation.table import seats_for

    rules = load_game(game, house, parse_options(option), data_dir=data)
    seats = seats_for(rules, seats)
    with progress_bar(rules.game.name, hands, [check_policy(policy)]) as progress:
        report = playtest(
            rules, seats, hands=hands, seconds=seconds, seed=seed, policy=policy, progress=progress
        )
    if as_json:
        print_json(report)
        return
    stopped = f" (all that fitted in {seconds} s)" if report.cut_short else ""
    out.print(f"{report.game}: {report.hands:,} hands{stopped} with {report.seats} players", style="bold")
    for finding in report.findings:
        out.print()
        out.print(
            finding.title + (" (!)" if finding.warning else ""),
            style="bold yellow" if finding.warning else "bold",
        )
        out.print(finding.text)
        if finding.chart:
            out.print(Padding.indent(_draw(finding.chart, report.currency), 2))


def _draw(chart: "Chart", currency: str) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column()
    grid.add_column(justify="right")
    block = "#" if out.options.ascii_only else "█"
    longest = max(abs(bar.value) for bar in chart.bars) or 1
    for bar in chart.bars:
        if chart.unit == "share":
            figure = f"{bar.value:.0%}"
        else:
            figure = (
                f"{format_money(round(bar.value), currency)} ± {format_money(round(bar.margin), currency)}"
            )
        length = round(_BAR_WIDTH * abs(bar.value) / longest)
        grid.add_row(bar.label, figure, Text(block * length, "cyan" if bar.value >= 0 else "red"))
    return grid
