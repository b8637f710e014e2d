"""Chips between the deals of one game. They are the player's at once, and the hand is told to expect them."""

from homegame.money import Cents
from homegame.night.commands import Rebuy
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.storage.state import Player


def rebuy(night: Night, player: Player, command: Rebuy) -> None:
    before = player.chips
    format_of(night).rebuy(night, player, command)
    _send_to_the_hand(night, player, player.chips - before)


def buy_for_bot(night: Night, player: Player) -> None:
    """A bot takes up every offer, as it buys in again whenever it is broke."""
    before = player.chips
    format_of(night).buy_in(night, player)
    _send_to_the_hand(night, player, player.chips - before)


def _send_to_the_hand(night: Night, player: Player, amount: Cents) -> None:
    if night.hand and night.has_deals_to_come(player) and amount > 0:
        night.hand.buy(night.state.lineup.index(player.id), amount)


def has_bought(night: Night, player: Player) -> bool:
    """Whether chips are on their way to him, which answers an offer of them."""
    return night.hand is not None and night.hand.expects_chips(night.state.lineup.index(player.id))
