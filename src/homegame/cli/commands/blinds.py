"""`homegame blinds`: a tournament's levels."""

from typing import Annotated

import typer
from rich.table import Table

from homegame.cli.common import ChipsOption, JsonOption, MinutesOption, print_json
from homegame.cli.terminal import out
from homegame.money import CHIPS, parse_money


def command(
    players: Annotated[int, typer.Option(help="How many play.")] = 8,
    minutes: MinutesOption = 180,
    chips: ChipsOption = "5,000",
    as_json: JsonOption = False,
) -> None:
    """Make a tournament's levels, to end in about the time that you have."""
    from homegame.tournament.structure import structure

    levels = structure(players, minutes, parse_money(chips, CHIPS))
    if as_json:
        print_json({"levels": levels})
        return
    table = Table(box=None, pad_edge=False)
    for heading in ("level", "starts", "blinds", "limits", "stud ante", "bring-in", "other antes"):
        table.add_column(heading, justify="right")
    time = 0
    for number, level in enumerate(levels, 1):
        pairs = (f"{level.small_blind:,}/{level.big_blind:,}", f"{level.big_blind:,}/{level.big_bet:,}")
        forced = (f"{amount:,}" for amount in (level.stud_ante, level.bring_in, level.plain_ante))
        table.add_row(str(number), _clock(time), *pairs, *forced)
        if level.break_minutes:
            table.add_row("break", _clock(time + level.minutes), style="dim")
        time += level.minutes + level.break_minutes
    out.print(table)
    out.print(f"It should end at about {_clock(time)}. If it has not, the blinds go on rising.")


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
