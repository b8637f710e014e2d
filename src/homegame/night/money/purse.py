"""A tournament's money in the ledger. Players pay in as they buy, and are paid when it is over."""

from collections.abc import Iterator, Sequence

from homegame.money import Cents
from homegame.night.money.ledger import EntryKind, Placing, Row, TournamentResult
from homegame.night.storage.contest import Outcome
from homegame.night.storage.state import NightState
from homegame.tournament.tournament import Standing, Tournament

Sum = tuple[EntryKind, int, Cents]
"""What for, whose, and how much."""


def in_the_pool(state: NightState, player: int) -> Cents:
    """What he has paid into a tournament that is not over. The ledger counts it as still his."""
    contest = state.tournament
    return contest.record.paid(player) if contest and contest.is_running else 0


def purchases(tournament: Tournament) -> Iterator[Sum]:
    plan = tournament.plan
    yield from (("entry", player, plan.entry + plan.bounty) for player in tournament.entries)
    if plan.rebuy:
        price = plan.rebuy.price + plan.bounty
        yield from (("tournament rebuy", player, price) for player in tournament.rebuys)
    if plan.add_on:
        yield from (("add-on", player, plan.add_on.price) for player in tournament.add_ons)


def winnings(standings: Sequence[Standing]) -> Iterator[Sum]:
    for standing in standings:
        yield "prize", standing.player, standing.prize
        yield "bounty", standing.player, standing.bounties


def result_of(outcome: Outcome, rows: Sequence[Row]) -> TournamentResult:
    """`rows` are by player."""
    places = [
        Placing(each.place or 1, row.name, row.bot, each.paid, each.prize, each.bounties)
        for each in outcome.standings
        for row in [rows[each.player]]
    ]
    return TournamentResult(outcome.ending, places)
