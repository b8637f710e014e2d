"""`homegame odds`: each hand's chances in any game."""

from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace
from rich import box
from rich.table import Column, Table

from homegame.cli.common import (
    DataOption,
    GameArgument,
    HouseOption,
    JsonOption,
    OptionsOption,
    WildOption,
    leave_quickly,
    parse_options,
    print_json,
)
from homegame.cli.terminal import err, out
from homegame.odds.results import Estimate, HandOdds, Odds, rounded_shares

if TYPE_CHECKING:
    from homegame.rules.game import Pot


def command(
    game: GameArgument,
    hands: Annotated[
        list[str] | None,
        typer.Option(
            "--hand",
            metavar="CARDS",
            help='"As Ks", "down cards / up cards", or a range in a two-card game. Once for each hand.',
        ),
    ] = None,
    board: Annotated[
        str, typer.Option(metavar="CARDS", help="The board so far, by place; ?? skips one.")
    ] = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Cards that are out of play.")] = "",
    wild: WildOption = None,
    seats: Annotated[int | None, typer.Option(metavar="N", help="Add unknown hands up to this many.")] = None,
    trials: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Sample exactly this many deals.")
    ] = None,
    threads: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="One for each core if not given.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
    ] = None,
    house: HouseOption = "home",
    option: OptionsOption = None,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give each hand's share of the pot, and its chances of high, low and scoop.

    Everyone stays to the end, takes no optional cards, and cards speak. Cards not given are dealt at random.
    Without --trials, every deal is tried where that is quick.

    \b
    homegame odds holdem --hand "As Ks" --hand "Qh Qd" --board "2s 7s Jd"
    homegame odds holdem --hand "QQ+,AKs" --hand "22-99,ATo+"
    homegame odds stud-hilo --hand "As 2s / 3s 4d" --seats 5
    """
    from homegame.rules.catalogue import load_game

    leave_quickly()
    if not hands and seats is None:
        raise typer.BadParameter('give at least one hand, such as --hand "As Ks"', param_hint="--hand")
    rules = load_game(game, house, parse_options(option), data_dir=data)
    with err.status("Working out the odds. The first run compiles, which takes a little while."):
        from homegame.odds.equity import odds
        from homegame.ranking.compiled.readiness import notice

        if slow := notice():
            err.print(slow, soft_wrap=True)
        result = odds(
            rules,
            hands or [],
            board=board,
            dead=dead,
            wild=wild,
            seats=seats,
            trials=trials,
            threads=threads,
            seed=seed,
        )
    if as_json:
        print_json(
            {
                "equity": [hand.share.value for hand in result.hands],
                "margin": [hand.share.margin for hand in result.hands],
                "trials": result.trials,
                "exact": result.exact,
                "hands": result.hands,
                "notes": result.notes,
            }
        )
    else:
        _print(result, hands or [], rules.game.pot)


def _print(result: Odds, typed: list[str], pot: "Pot") -> None:
    names = [" ".join(hand.split()) or "unknown" for hand in typed]
    names += ["unknown"] * (len(result.hands) - len(names))
    high, low = (pot.label("high"), pot.label("low")) if pot.first else ("high", "low")
    shares = rounded_shares([hand.share.value for hand in result.hands], parts=1000)
    _print_table(
        names, [_chances(hand, share, high, low) for hand, share in zip(result.hands, shares, strict=True)]
    )
    declaring = [hand.declaring for hand in result.hands if hand.declaring]
    if declaring:
        _print_table(
            names, [{f"Going {high}": d.high, f"Going {low}": d.low, "Going both": d.both} for d in declaring]
        )
    deals = f"{result.trials:,} deal{'s' * (result.trials > 1)}"
    out.print(f"Exact, over {deals}." if result.exact else f"From {deals} at random, with 95% margins.")
    for note in result.notes:
        out.print(note, style="dim")


def _chances(hand: HandOdds, rounded_share: float, high: str, low: str) -> dict[str, Estimate]:
    share = replace(hand.share, value=rounded_share)
    if hand.high is None or hand.low is None:
        return {"Share": share, "Win or tie": hand.high or hand.low or hand.scoop, "Win": hand.scoop}
    return {"Share": share, high.capitalize(): hand.high, low.capitalize(): hand.low, "Scoop": hand.scoop}


def _print_table(names: list[str], rows: list[dict[str, Estimate]]) -> None:
    table = Table(Column("Hand", overflow="fold"), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in rows[0]:
        table.add_column(heading, justify="right", no_wrap=True)
    for name, row in zip(names, rows, strict=True):
        table.add_row(
            name, *(f"{e.value:.1%}" + (f" ±{100 * e.margin:.1f}" if e.margin else "") for e in row.values())
        )
    out.print(table)
    out.print()
