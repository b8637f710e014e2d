"""Who goes out, and how a tournament ends. Nothing is told of a hand until the screens have run it out."""

from collections.abc import Mapping

from homegame.money import Cents
from homegame.night.money import bank, purse
from homegame.night.night import Night
from homegame.night.storage.contest import Contest, Ending, Outcome
from homegame.night.tournaments import entries
from homegame.rules.names import listed
from homegame.rules.text.words import ordinal
from homegame.tournament.knockouts import Knockout, knockouts
from homegame.tournament.levels import Chips

REBUY_SECONDS = 40
"""How long the table waits for someone who has gone out and may rebuy."""


def note(night: Night, contest: Contest) -> None:
    """The hand is over. An add-on that waited for its end keeps its owner in."""
    assert night.hand is not None
    found = knockouts(night.hand, night.state.lineup)
    contest.untold = tuple(each for each in found if not night.player(each.player).chips)


def tell(night: Night, contest: Contest) -> None:
    fallen, contest.untold, record = contest.untold, None, contest.record
    if not fallen:
        return
    record.knock_out(fallen)
    contest.deciding = [each.player for each in fallen]
    contest.deciding = [
        id for id in contest.deciding if record.may_rebuy(id, entries.rebuy_time(night, contest, id))
    ]
    contest.decide_by = night.now + REBUY_SECONDS
    places = {standing.player: standing.place for standing in record.standings()}
    for knockout in sorted(fallen, key=lambda each: each.chips):
        night.announce(_farewell(night, contest, knockout, places[knockout.player] or 1))


def stacks(night: Night, contest: Contest) -> dict[int, Chips]:
    """Of those who are left, as of the last hand that the table has been told of."""
    ahead = night.hand.nets if night.hand and night.hand.over and contest.untold is not None else ()
    nets = dict(zip(night.state.lineup, ahead, strict=False))
    return {id: night.player(id).chips - nets.get(id, 0) for id in contest.record.left}


def is_played_out(night: Night, contest: Contest) -> bool:
    """Bots do not play on by themselves."""
    left = contest.record.left
    return not contest.deciding and (len(left) == 1 or all(night.player(id).bot for id in left))


def finish(night: Night, contest: Contest) -> None:
    """With more than one left, each gets what his chips are worth by ICM."""
    record = contest.record
    if len(record.left) == 1:
        record.finish()
        night.announce(f"{night.player(record.left[0]).name} wins the tournament.")
        _pay(night, contest, "won")
    else:
        night.announce("The tournament stops here. The prizes left go by what each stack is worth (ICM).")
        fair = record.chop(stacks(night, contest)).icm
        divide(night, contest, dict(zip(record.left, fair, strict=True)), "stopped")


def divide(night: Night, contest: Contest, amounts: Mapping[int, Cents], ending: Ending) -> None:
    contest.record.agree(stacks(night, contest), amounts)
    _pay(night, contest, ending)


def _pay(night: Night, contest: Contest, ending: Ending) -> None:
    outcome = Outcome(ending, contest.record.standings())
    night.state.outcomes.append(outcome)
    for kind, player, amount in purse.winnings(outcome.standings):
        bank.book(night, kind, night.player(player), amount)
    contest.deciding, contest.talks = [], None
    for each in night.state.players:
        each.chips = 0


def _farewell(night: Night, contest: Contest, knockout: Knockout, place: int) -> str:
    name, bounty = night.player(knockout.player).name, contest.record.plan.bounty
    how = "of chips, and may rebuy" if knockout.player in contest.deciding else f"in {ordinal(place)} place"
    victors = [night.player(id).name for id in knockout.by]
    verb = "takes" if len(victors) == 1 else "share"
    prize = f" {listed(victors)} {verb} the {night.money(bounty)} bounty." if bounty and victors else ""
    return f"{name} is out {how}.{prize}"
