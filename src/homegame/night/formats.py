"""A night's format: its stakes, how chips are bought, what follows a hand, and what reaches the ledger."""

from collections.abc import Iterator
from contextlib import contextmanager

from homegame.money import Cents
from homegame.night.commands import Correct, Options, Rebuy
from homegame.night.errors import Refused, TooLate
from homegame.night.money import bank, corrections, purse
from homegame.night.money.ledger import Kind
from homegame.night.night import Night
from homegame.night.storage.contest import Contest
from homegame.night.storage.state import NightState, Player
from homegame.night.tournaments import entries, results, schedule
from homegame.rules.extras import NO_EXTRAS, Extras, with_extras
from homegame.rules.game import Game
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve
from homegame.tournament.stakes import rules_at


class Format:
    """A cash game. Every other format states only what it does differently, and none keeps any state."""

    for_money = True
    """Its results are debts, and count in the standings."""
    takes_proposals = True
    sells_chips = True
    """Whoever cannot cover a match is offered more."""
    has_extras = True
    """Straddles, bomb pots, running it twice and the rabbit, where the host allows them."""

    def extras(self, night: Night) -> Extras:
        return (night.state.settings.extras or night.house.extras) if self.has_extras else NO_EXTRAS

    def rules(self, night: Night, game: Game, options: Options) -> Rules:
        """The game at the stakes that are now played."""
        return self.staked(night, resolve(game, night.house, options))

    def staked(self, night: Night, rules: Rules) -> Rules:
        """The same, given the game at the house's stakes."""
        return with_extras(rules, self.extras(night))

    def is_held(self, night: Night) -> bool:
        """Whether the next hand must wait, however many could play it."""
        return False

    def give_back(self, night: Night, player: Player) -> None:
        """He has come back to the table."""
        bank.undo_cash_out(night, player, player.left_with)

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

    def note_result(self, night: Night) -> bool:
        """A hand has ended. False if more has come of it than its winnings, so that it must stand."""
        self.square_up(night)
        return not night.change.entries

    def tell_result(self, night: Night) -> None:
        """The screens have caught up with the finished hand, or it is being cleared."""

    def close(self, night: Night) -> None:
        """The night is ending, and no hand is in play."""

    def worth(self, chips: Cents) -> Cents:
        """What chips that have not been cashed out count for in the ledger."""
        return chips

    def holding(self, state: NightState, player: Player) -> Cents:
        """All the money that is his and has not been paid out."""
        return self.worth(player.chips) + purse.in_the_pool(state, player.id)


class Practice(Format):
    for_money = False
    takes_proposals = False  # anyone may be the host of one, and so could accept his own game


class RealChips(Format):
    """Recorded afterwards. The chips were won and lost off the record, so only the entries count."""

    def worth(self, chips: Cents) -> Cents:
        return 0


class Tournament(Format):
    """While one has the table, from its lobby to its result. Chips are no money, and nobody cashes out."""

    sells_chips = False
    has_extras = False

    def staked(self, night: Night, rules: Rules) -> Rules:
        return rules_at(rules, _contest(night).record.level(night.now))

    def is_held(self, night: Night) -> bool:
        contest = _contest(night)
        return bool(contest.deciding or contest.talks) or contest.record.moment(night.now).on_break

    def give_back(self, night: Night, player: Player) -> None:
        """What he left a cash game with waits for the next."""

    def buy_in(self, night: Night, player: Player, wanted: Cents | None = None) -> None:
        entries.admit(night, _contest(night), player)

    def rebuy(self, night: Night, player: Player, command: Rebuy) -> None:
        raise Refused("In a tournament the only chips for sale are its rebuys and its add-on.")

    def correct(self, night: Night, command: Correct) -> None:
        """It moves money, and never a tournament's chips."""
        with _stacks_aside(night):
            corrections.correct(night, command, self.for_money)
            for player in night.state.players:
                bank.cover_shortfall(night, player)
                if player.chips:
                    bank.cash_out(night, player)

    def correction_warnings(self, night: Night, giver: int, taker: int, amount: Cents) -> list[str]:
        with _stacks_aside(night):
            found = super().correction_warnings(night, giver, taker, amount)
        return ["This moves money in the ledger, and none of the tournament's chips.", *found]

    def square_up(self, night: Night) -> None:
        """Whoever has gone leaves his chips, to be played off."""

    def note_result(self, night: Night) -> bool:
        results.note(night, _contest(night))
        return not _contest(night).untold

    def tell_result(self, night: Night) -> None:
        if (contest := _contest(night)).untold is not None:
            results.tell(night, contest)
            schedule.give_whole_break(night, contest)

    def close(self, night: Night) -> None:
        contest = _contest(night)
        if contest.is_running:
            self.tell_result(night)
            results.finish(night, contest)
        elif not contest.record.over:
            night.state.tournament = None
            for player in night.state.players:
                player.chips = 0

    def worth(self, chips: Cents) -> Cents:
        return 0


class PracticeTournament(Tournament, Practice):
    pass


def _contest(night: Night) -> Contest:
    assert night.state.tournament is not None
    return night.state.tournament


@contextmanager
def _stacks_aside(night: Night) -> Iterator[None]:
    """Meanwhile `Player.chips` is money, as in a cash game that everybody has left."""
    stacks = [player.chips for player in night.state.players]
    for player in night.state.players:
        player.chips = 0
    try:
        yield
    finally:
        for player, chips in zip(night.state.players, stacks, strict=True):
            player.chips = chips


FORMATS: dict[Kind, Format] = {"table": Format(), "practice": Practice(), "chips": RealChips()}
_TOURNAMENTS: dict[Kind, Format] = {"table": Tournament(), "practice": PracticeTournament()}


def format_for(kind: Kind, state: NightState) -> Format:
    return (_TOURNAMENTS if state.tournament else FORMATS)[kind]


def format_of(night: Night) -> Format:
    return format_for(night.kind, night.state)
