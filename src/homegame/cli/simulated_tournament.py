"""`homegame simulate --tournament`: playing one, and printing how it went."""

from collections.abc import Sequence

from rich.table import Table

from homegame.cli.progress_bar import progress_bar
from homegame.cli.terminal import out
from homegame.money import format_money
from homegame.simulation.evening import Evening, Outcome


def play(title: str, evening: Evening, policies: Sequence[str]) -> Outcome:
    """The bar counts the players who are out."""
    players = len(policies)
    with progress_bar(title, players - 1, policies) as progress:
        return evening.play(lambda _: progress(players - len(evening.tournament.left), players - 1))


def show(title: str, outcome: Outcome, currency: str) -> None:
    length = f"{outcome.hands:,} hands in {outcome.minutes:.0f} minutes"
    out.print(f"{title}: {length}, ending at level {outcome.level}", style="bold")
    table = Table(box=None)
    for heading in ("place", "player", "policy", "paid", "prize", "bounties"):
        table.add_column(heading, justify="left" if heading == "policy" else "right")
    for place, seat in sorted((place, seat) for seat, place in enumerate(outcome.places)):
        money = (
            format_money(each[seat], currency) for each in (outcome.paid, outcome.prizes, outcome.bounties)
        )
        table.add_row(str(place), str(seat + 1), outcome.policies[seat], *money)
    out.print(table)
    out.print(f"The prize pool was {format_money(outcome.pool, currency)}.")
