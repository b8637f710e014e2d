"""A night in memory. Commands change it freely; `table.Table` then stores the change or takes it back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from homegame.engine.decisions import Decision
from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.money import CHIPS, Cents, format_money
from homegame.night import capacity
from homegame.night.clock import Clock
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.library import Library
from homegame.night.money.ledger import Kind
from homegame.night.people.tokens import Credential
from homegame.night.storage.state import Message, NightState, Phase, Player
from homegame.night.storage.store import Change, Store
from homegame.rules.house import House
from homegame.rules.resolved import Rules


@dataclass(frozen=True)
class Surroundings:
    """What all the tables of one club share."""

    store: Store
    library: Library
    clock: Clock
    decks: Callable[[], Deck]
    chance: Random
    """Picks games for bots and for "surprise me". It never touches the cards."""


@dataclass
class Night:
    id: int
    kind: Kind
    """Names its format."""
    around: Surroundings
    state: NightState
    house: House
    rules: Rules | None = None
    """Of `state.called`."""
    hand: Hand | None = None
    """While playing and at the showdown."""
    change: Change = field(default_factory=Change)
    connections: Counter[str | None] = field(default_factory=Counter)
    """How many each key has open. Neither this nor what follows is stored."""
    uncovered: dict[str | None, int] = field(default_factory=dict)
    """By key: the player whose cards a shared phone is showing."""
    dropped: dict[str | None, float] = field(default_factory=dict)
    """By key: when it last lost a connection."""
    peopled: float = 0.0
    """When a phone last came to the table with no other there."""
    warnings: list[str] = field(default_factory=list)
    """For the host."""

    @property
    def now(self) -> float:
        return self.state.time

    @property
    def is_scheduled(self) -> bool:
        """Whether a rotation or a fixed game, and not the dealer, says what is played."""
        return bool(self.state.settings.rotation or self.state.settings.game)

    def begin(self, phase: Phase) -> None:
        self.state.phase, self.state.since, self.state.ready = phase, self.now, []
        if phase in ("playing", "showdown"):
            self.uncovered.clear()  # a phone may have changed hands since it was uncovered

    def expect(self, hand: int, *phases: Phase) -> None:
        """Refuse a command that was meant for another moment, or that would move a paused table."""
        if hand != self.state.hand or self.state.phase not in phases:
            raise TooLate("The table has moved on since then.")
        if self.state.paused:
            raise Refused(self.state.paused)

    def next_serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def announce(self, text: str) -> None:
        self.state.announcements.append(Message(self.next_serial(), text))
        del self.state.announcements[: -capacity.ANNOUNCEMENTS_KEPT]

    def money(self, cents: Cents) -> str:
        return format_money(cents, self.state.currency)

    @property
    def unit(self) -> str:
        """The currency that stacks and bets are counted in."""
        return CHIPS if self.state.tournament else self.state.currency

    def chips(self, amount: int) -> str:
        """A stack, in words."""
        return format_money(amount, self.unit) + (" chips" if self.state.tournament else "")

    def player(self, id: int) -> Player:
        if not 0 <= id < len(self.state.players):
            raise Refused("There is no such player at this table.")
        return self.state.players[id]

    def holder(self, credential: Credential) -> Player | None:
        """Whom this phone speaks and sees for. If it is shared: the one named, else the one uncovered."""
        seats = self.seats_on(credential.key)
        if credential.player is not None:
            return next((player for player in seats if player.id == credential.player), None)
        uncovered = self.uncovered.get(credential.key)
        return next((player for player in seats if not player.covered or player.id == uncovered), None)

    def seats_on(self, key: str | None) -> list[Player]:
        """Everyone who plays on this phone, or did until he left."""
        return [] if key is None else [player for player in self.state.players if player.phone == key]

    def owner_of(self, key: str | None) -> Player | None:
        """The player whose own phone this is, wherever his seat is played."""
        return next((player for player in self.state.players if key is not None and player.key == key), None)

    def sender(self, credential: Credential) -> Player:
        """The player whose key this is, for a command that only a player may give."""
        player = self.holder(credential)
        if player is None and credential.player is None and self.seats_on(credential.key):
            raise Forbidden("This phone is shared. Tap your name first.")
        if player is None:
            raise Forbidden("You have no seat at this table.")
        self.require_welcome(player)
        return player

    @staticmethod
    def require_welcome(player: Player) -> None:
        if player.standing == "removed":
            raise Forbidden("The host has removed you from the table. You can ask for your seat back.")

    def is_host(self, credential: Credential) -> bool:
        return credential.owner or (credential.key is not None and credential.key == self.state.host)

    def name_of(self, credential: Credential) -> str:
        """Under what name someone speaks: a player's own, or that of a host who has no seat."""
        if self.is_host(credential):
            return player.name if (player := self.holder(credential)) else "The host"
        return self.sender(credential).name

    def is_connected(self, player: Player) -> bool:
        return player.phone is not None and player.phone in self.connections

    def able(self) -> list[Player]:
        """Those who would be dealt in now, in order of arrival. A tournament deals in the absent too."""
        anyone = self.state.tournament is not None
        return [each for each in self.state.players if (anyone or each.standing == "in") and each.chips > 0]

    def has_chair(self, player: Player) -> bool:
        """Someone who has gone keeps it while he is in the hand on the table, or has a tournament's chips."""
        return player.seated or player.id in self.state.lineup or player.chips > 0

    def lineup(self) -> list[Player]:
        return [self.state.players[id] for id in self.state.lineup]

    def is_playing(self, player: Player) -> bool:
        """Whether his chips are in a hand that is not over, even if he has folded."""
        return self.state.phase == "playing" and player.id in self.state.lineup

    def has_deals_to_come(self, player: Player) -> bool:
        """Whether he is playing a game of several deals, so that chips can reach him before it ends."""
        return self.is_playing(player) and self.rules is not None and self.rules.outline.deals_again

    def decisions(self) -> list[tuple[Player, Decision]]:
        """What the hand is waiting for, and from whom."""
        if self.hand is None:
            return []
        return [(self.state.players[self.state.lineup[open.seat]], open) for open in self.hand.decisions]
