"""Buying a tournament's chips: entries, rebuys and add-ons. In the lobby nothing is paid yet."""

from homegame.night.commands import AddOn, BuyBackIn
from homegame.night.errors import Refused, TooLate
from homegame.night.money import bank, purse
from homegame.night.money.ledger import EntryKind
from homegame.night.night import Night
from homegame.night.storage.contest import Contest
from homegame.night.storage.state import Player
from homegame.tournament.plan import Offer


def running(night: Night) -> Contest:
    contest = night.state.tournament
    if contest is None or not contest.is_running:
        raise TooLate("No tournament is being played.")
    return contest


def expected(night: Night) -> list[int]:
    """Whom the start would enter: everyone at the table who is not sitting out."""
    return [player.id for player in night.state.players if player.standing == "in"]


def list_entrants(night: Night, contest: Contest) -> None:
    record = contest.record
    record.entries = expected(night)
    for player in night.state.players:
        player.chips = record.plan.chips if player.id in record.entries else 0


def collect(night: Night, contest: Contest) -> None:
    for kind, player, price in purse.purchases(contest.record):
        bank.book(night, kind, night.player(player), price)


def refund(night: Night) -> None:
    for player in night.state.players:
        bank.book(night, "refund", player, purse.in_the_pool(night.state, player.id))


def admit(night: Night, contest: Contest, player: Player) -> None:
    """Someone has sat down. A person who is too late keeps his seat, to watch and for the next game."""
    record = contest.record
    if record.origin is None:
        list_entrants(night, contest)
    elif (player.bot and not record.over) or record.takes_entries(night.now):
        _sell(night, player, "entry", record.enter(player.id, night.now))


def enter(night: Night, player: Player) -> None:
    record = running(night).record
    if player.id in record.entries:
        raise TooLate("You have entered already.")
    _bring_in(player)
    offer = record.enter(player.id, night.now)
    _sell(night, player, "entry", offer)
    night.announce(f"{player.name} enters the tournament{_for(night, offer)}.")


def buy_back_in(night: Night, player: Player, command: BuyBackIn) -> None:
    contest = running(night)
    if command.rebuys != contest.record.rebuys.count(player.id):
        raise TooLate("That rebuy has been counted already.")
    _bring_in(player)
    rebuy(night, contest, player)


def rebuy_time(night: Night, contest: Contest, player: int) -> float:
    """Whoever went out on a hand that was dealt in time may rebuy, even if it ended too late."""
    in_time = player in contest.deciding and contest.record.offers_rebuy(contest.dealt_at)
    return contest.dealt_at if in_time else night.now


def rebuy(night: Night, contest: Contest, player: Player) -> None:
    offer = contest.record.rebuy(player.id, rebuy_time(night, contest, player.id))
    _sell(night, player, "tournament rebuy", offer)
    contest.deciding = [other for other in contest.deciding if other != player.id]
    night.announce(f"{player.name} rebuys{_for(night, offer)}.")


def stay_out(night: Night, player: Player) -> None:
    """A tap that comes too late is no error: what it asked for has happened."""
    if contest := night.state.tournament:
        contest.deciding = [other for other in contest.deciding if other != player.id]


def buy_add_on(night: Night, player: Player, command: AddOn) -> None:
    contest = running(night)
    if command.add_ons != contest.record.add_ons.count(player.id):
        raise TooLate("That add-on has been counted already.")
    if player.id in night.state.lineup and _is_all_in(night, player):
        raise Refused("You are all in, so the add-on must wait until this hand is over.")
    add_on(night, contest, player)


def add_on(night: Night, contest: Contest, player: Player) -> None:
    """Chips that are bought in mid-hand play from the next."""
    offer = contest.record.add_on(player.id, night.now)
    _sell(night, player, "add-on", offer)
    night.announce(f"{player.name} takes the add-on{_for(night, offer)}.")


def _is_all_in(night: Night, player: Player) -> bool:
    """Or he could wait to see that he has lost, and then save himself and his bounty."""
    if night.hand and night.is_playing(player):
        return not night.hand.stacks[night.state.lineup.index(player.id)]
    contest = running(night)
    return any(knockout.player == player.id for knockout in contest.untold or ())


def _bring_in(player: Player) -> None:
    if not player.seated:
        raise Refused("Come back to the table first.")
    player.standing, player.unattended, player.lapses = "in", False, 0


def _sell(night: Night, player: Player, kind: EntryKind, offer: Offer) -> None:
    bank.book(night, kind, player, offer.price)
    player.chips += offer.chips


def _for(night: Night, offer: Offer) -> str:
    price = f" for {night.money(offer.price)}" if offer.price else ""
    return f": {night.chips(offer.chips)}{price}"
