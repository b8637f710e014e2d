"""A night's format: its stakes, how chips are bought, what follows a hand, and what reaches the ledger."""

from homegame.money import Cents
from homegame.night.commands import Correct, Options, Rebuy
from homegame.night.errors import Refused, TooLate
from homegame.night.money import bank, corrections
from homegame.night.money.ledger import Kind
from homegame.night.night import Night
from homegame.night.storage.state import Player
from homegame.rules.game import Game
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve


class Format:
    """A cash game. Every other format states only what it does differently, and none keeps any state."""

    for_money = True
    """Its results are debts, and count in the standings."""
    takes_proposals = True
    sells_chips = True
    """Whoever cannot cover a match is offered more."""

    def rules(self, night: Night, game: Game, options: Options) -> Rules:
        """The game at the stakes that are now played."""
        return resolve(game, night.house, options)

    def buy_in(self, night: Night, player: Player, wanted: Cents | None = None) -> None:
        bank.require_within_limit(night, wanted or 0)
        bank.buy(night, player, wanted or night.state.settings.buy_in)

    def rebuy(self, night: Night, player: Player, command: Rebuy) -> None:
        if not player.seated:
            raise Refused("Come back to the table first.")
        if command.bought_in != player.bought_in:
            raise TooLate(f"That has been counted already: you are in for {night.money(player.bought_in)}.")
        bank.require_room(night, player, command.amount)
        bank.buy(night, player, command.amount)
        wait = " before the next deal" if night.has_deals_to_come(player) else " after this hand"
        when = wait if night.is_playing(player) else ""
        night.announce(f"{player.name} gets {night.money(command.amount)} more in chips{when}.")

    def correct(self, night: Night, command: Correct) -> None:
        corrections.correct(night, command, self.for_money)
        self.square_up(night)

    def correction_warnings(self, night: Night, giver: int, taker: int, amount: Cents) -> list[str]:
        return corrections.warnings(night, night.player(giver), night.player(taker), amount, self.for_money)

    def square_up(self, night: Night) -> None:
        """What follows a hand or a departure: cover a shortfall, cash out who has gone, refill the bots."""
        for player in night.state.players:
            if night.is_playing(player):
                continue
            if player.chips < 0:
                bank.cover_shortfall(night, player)
            if player.chips and not player.seated:
                bank.cash_out(night, player)
            if player.bot and player.seated and not player.chips:
                self.buy_in(night, player)

    def worth(self, chips: Cents) -> Cents:
        """What chips that have not been cashed out count for in the ledger."""
        return chips


class Practice(Format):
    for_money = False
    takes_proposals = False  # anyone may be the host of one, and so could accept his own game


class RealChips(Format):
    """Recorded afterwards. The chips were won and lost off the record, so only the entries count."""

    def worth(self, chips: Cents) -> Cents:
        return 0


FORMATS: dict[Kind, Format] = {"table": Format(), "practice": Practice(), "chips": RealChips()}


def format_of(night: Night) -> Format:
    return FORMATS[night.kind]
