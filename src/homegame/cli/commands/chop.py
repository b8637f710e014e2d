"""`homegame chop`: a deal among a tournament's last players."""

from typing import Annotated

import typer
from rich.table import Table

from homegame.cli.common import DataOption, HouseOption, JsonOption, print_json
from homegame.cli.terminal import out
from homegame.money import CHIPS, format_money, parse_money


def command(
    stack: Annotated[list[str], typer.Option(metavar="CHIPS", help="One player's chips. Give one for each.")],
    prize: Annotated[
        list[str], typer.Option(metavar="MONEY", help="A prize still to be won. Give each, from first place.")
    ],
    house: HouseOption = "home",
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out a fair deal for a tournament's last players.

    ICM is what each stack can expect to win. By chips, the prizes are shared in proportion to the stacks.
    """
    from homegame.rules.catalogue import load_house
    from homegame.tournament.prizes import chop

    currency = load_house(house, data).currency
    stacks = [parse_money(text, CHIPS) for text in stack]
    deal = chop(stacks, [parse_money(text, currency) for text in prize])
    if as_json:
        print_json(deal)
        return
    table = Table(box=None, pad_edge=False)
    for heading in ("stack", "by ICM", "by chips"):
        table.add_column(heading, justify="right")
    for chips, *shares in zip(stacks, deal.icm, deal.chips, strict=True):
        table.add_row(format_money(chips, CHIPS), *(format_money(cents, currency) for cents in shares))
    out.print(table)
