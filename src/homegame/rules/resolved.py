"""Everything that the engine needs to play one game: the game, its options and the house, worked out."""

from functools import cached_property
from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from homegame.cards import Cards
from homegame.money import CHIPS, Cents
from homegame.ranking.points import point_table
from homegame.rules.asks import Ask, Asks
from homegame.rules.extras import Extras
from homegame.rules.game import Game
from homegame.rules.outline import Outline, outline_of
from homegame.rules.schema import OptionValue
from homegame.rules.verbs.contests import LARGEST_MATCH
from homegame.rules.verbs.redeals import Redeal
from homegame.rules.verbs.repeats import unroll
from homegame.rules.verbs.verb import Verb
from homegame.rules.ways.way import Half


class Stakes(Struct, frozen=True, kw_only=True):
    limit: Literal["spread", "fixed", "pot", "none"]
    ante: Cents = 0
    """From every player. Zero in a game that takes no ante."""
    lone_ante: Cents = 0
    """Paid by the big blind for the whole table, as dead money."""
    blinds: tuple[Cents, ...] = ()
    """From the first seat on: small, big, then any straddles."""
    posts: tuple[Cents, ...] = ()
    """By seat, blinds that newcomers post out of turn. They are live, and do not move the first turn."""
    bring_in: Cents = 0
    small: Cents
    """The least bet; under fixed limit, the small bet."""
    big: Cents = 0
    """The most that a spread-limit bet or raise may be; under fixed limit, the big bet."""
    step: Cents = 1
    """Bets and bids go up in these steps."""
    raises: int | None = None
    """How many raises may follow the bet in one round; None for no cap."""
    check_raise: bool = True

    @property
    def unbounded(self) -> bool:
        """Pot limit or no limit, where one hand can cost any stack."""
        return self.limit in ("pot", "none")


class StudRulings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    big_bet_from: Literal["fifth card", "sixth card"] = "fifth card"
    bring_in_tie: Literal["suit", "seat order"] = "suit"
    open_pair: Literal["anyone", "holder", "nobody"] = "anyone"

    asks = Asks(
        big_bet_from="The big bet starts on the",
        bring_in_tie="A tie for the bring-in goes by",
        open_pair=Ask(
            "Who may bet big on a pair showing",
            {"anyone": "Anyone", "holder": "Its holder", "nobody": "Nobody"},
        ),
    )


class Rules(Struct, frozen=True, kw_only=True, dict=True):
    """One game under one house with its options chosen. It is stored whole with each hand.

    In `game` the options have been applied: switched-off parts are gone, every counted `repeat` is a
    number, and every low hand has its kind. Rules with the same content are equal, so whatever is cached
    for them is found again after they have been stored or sent to another process.
    """

    game: Game
    options: dict[str, OptionValue] = {}
    """The value of every option that the game has, chosen or default."""
    house: str
    """The house's name."""
    currency: str = "$"
    stakes: Stakes
    amounts: dict[str, Cents] = {}
    """What each `Amount` in the game's steps comes to."""
    stud: StudRulings = StudRulings()
    counts_folded_seats: bool = False
    """Whether a bet's `opener` counts every seat dealt in. Stored hands without it counted live seats, and
    must still be rebuilt as they were played."""
    extras: Extras | UnsetType = UNSET
    """Those that this game may be played with. Unset, like the next, it leaves no trace in what is stored."""
    begins_with: Literal["straddle", "bomb pot"] | UnsetType = UNSET
    """Of one hand. Its steps and stakes have been changed to suit."""

    @cached_property
    def plan(self) -> tuple[Verb, ...]:
        """The game's steps in playing order."""
        return tuple(unroll(self.game.steps))

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.game)

    @cached_property
    def halves(self) -> tuple[Half, ...]:
        """The sides of the pot, the high first."""
        points = point_table(self.game.points)
        return tuple(
            Half(name, way, points, way.reach(self.game.board)) for name, way in self.game.pot.halves.items()
        )

    @cached_property
    def deck(self) -> Cards:
        return self.game.deck

    @cached_property
    def declares(self) -> bool:
        return any(effect.declares for effect in self.outline.usual)

    @cached_property
    def against_the_pot(self) -> bool:
        return any(step.against_the_pot for step in self.game.every_step)

    @cached_property
    def legs(self) -> int:
        """How many take the pot; 0 in a game that has none."""
        return max((step.legs or 0 for step in self.plan if isinstance(step, Redeal)), default=0)

    @cached_property
    def lives(self) -> int:
        return max((step.lives or 0 for step in self.plan if isinstance(step, Redeal)), default=0)

    @cached_property
    def has_odds(self) -> bool:
        """Whether a deal comes down to one comparison of hands, in which the best wins."""
        outline = self.outline
        return bool(self.halves) and outline.settles < 2 and not (self.lives or outline.names_wild)

    @property
    def in_a_tournament(self) -> bool:
        return self.currency == CHIPS

    @property
    def coin(self) -> str:
        """The word for the least amount."""
        return "chip" if self.in_a_tournament else "cent"

    def cover(self, pot: Cents) -> Cents:
        """What a player needs to go in. A tournament has no chips for sale, so there it is nothing."""
        return 0 if self.in_a_tournament else self.match(pot)

    def match(self, pot: Cents) -> Cents:
        """What losing a deal for this pot costs; nothing in a game with no matches."""
        return min(pot, self.amounts.get(LARGEST_MATCH, 0)) if self.outline.settles else 0

    @cached_property
    def for_low(self) -> "Rules":
        """The rules once nobody has opened, where that turns the game to low. The plan keeps its places."""
        return self if (game := self.game.for_low) is self.game else replace(self, game=game)

    @cached_property
    def cards_only(self) -> "Rules":
        """A key for what depends on the cards alone: it is the same at every level of a tournament."""
        return Rules(game=self.game, house="", stakes=Stakes(limit="none", small=1))

    @cached_property
    def _hash(self) -> int:
        return hash((self.game.id, self.game.steps, self.game.wild, self.game.pot, self.stakes))

    def __hash__(self) -> int:
        return self._hash
