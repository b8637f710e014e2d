"""A house file as data: a group's stakes and rulings. Money stays as it was written, such as "25c"."""

from typing import Annotated, Literal

from msgspec import Meta, field

from homegame.errors import HomegameError
from homegame.money import Cents, parse_money
from homegame.ranking.low import Kind
from homegame.rules.asks import Ask, Asks
from homegame.rules.extras import NO_EXTRAS, Extras
from homegame.rules.game import RULINGS_HINT, Game
from homegame.rules.names import name_key
from homegame.rules.resolved import StudRulings
from homegame.rules.schema import OptionValue, Part
from homegame.rules.verbs.contests import LARGEST_MATCH
from homegame.rules.ways.low_hand import LOW_CHOICES

Money = Annotated[str, "money"]
LimitKind = Literal["spread", "fixed", "pot", "none"]
Raises = Annotated[int, Meta(ge=0, le=100)] | Literal["no cap"]
Minutes = Annotated[int, Meta(ge=1, le=1440)]

HOME = "home"
"""The id of the default house, and the name of the stakes that most games are played for."""
USUAL_AMOUNTS: dict[str, Money] = {
    LARGEST_MATCH: "5",
    "cheap card": "0.05",
    "middle card": "0.15",
    "dear card": "0.25",
}
"""For a house file that does not name them, as one written before their games were shipped cannot."""

_LIMITS = {"spread": "Spread limit", "fixed": "Fixed limit", "pot": "Pot limit", "none": "No limit"}
_STAKES = {
    "limit": Ask("Kind of betting", _LIMITS),
    "small": Ask("Least bet", hint="Fixed limit's small bet", start="0.05"),
    "big": Ask("Largest bet", hint="Fixed limit's big bet", start="0.50"),
    "ante": Ask("Ante", start="0.10"),
    "blinds": Ask("Blinds", input="blinds"),
    "bring_in": Ask("Bring-in"),
    "step": Ask("Smallest chip", start="0.05"),
    "raises": Ask("Raises in one round", each="{} raise{s}", start=3, kept=True),
}


class Banned(HomegameError):
    """The house does not allow it. The message quotes the rule."""


class HouseStakes(Part, frozen=True, kw_only=True):
    """One named set of stakes; `resolved.Stakes` says what each field means."""

    limit: LimitKind
    ante: Money = "0"
    blinds: Annotated[tuple[Money, ...], Meta(max_length=2)] = ()
    bring_in: Money = "0"
    small: Money
    big: Money = "0"
    step: Money = "1c"
    raises: Raises = "no cap"
    check_raise: bool = True

    asks = Asks(_STAKES, check_raise=Ask("Check-raising is allowed", kept=True))


class OwnStakes(Part, frozen=True):
    """What differs for one game: other stakes by name, single settings of them, amounts, options or seats."""

    stakes: str | None = None
    limit: LimitKind | None = None
    ante: Money | None = None
    blinds: Annotated[tuple[Money, ...], Meta(max_length=2)] | None = None
    bring_in: Money | None = None
    small: Money | None = None
    big: Money | None = None
    step: Money | None = None
    raises: Raises | None = None
    check_raise: bool | None = None
    amounts: dict[str, Money] = field(default_factory=dict)
    options: dict[str, OptionValue] = field(default_factory=dict)
    seats: Annotated[int, Meta(ge=2, le=10)] | None = None

    asks = Asks(
        stakes=Ask("Played for", none="Its usual stakes", input="stakes"),
        **{key: ask._replace(none="As usual", start=None) for key, ask in _STAKES.items()},
        check_raise=Ask("Check-raising", {True: "Allowed", False: "Forbidden"}, none="As usual"),
        seats=Ask("Most players", none="As usual", each="{} players", hint="As far as the deck allows."),
        amounts=Ask("Prices in this game", rare=True, input="own prices"),
        options=Ask("Usual options in this game", input="options"),
    )


class Clock(Part, frozen=True):
    minutes: Minutes
    """How long a hand runs before the live players vote."""
    extension: Minutes = 5
    """How many minutes more a vote to go on gives it."""
    vote_seconds: Annotated[int, Meta(ge=5, le=600)] = 30

    asks = Asks(
        minutes=Ask("Minutes before the vote", start=15),
        extension="Minutes more, if they go on",
        vote_seconds="Seconds to vote",
    )


class Bans(Part, frozen=True):
    games: tuple[str, ...] = ()
    """Ids or names."""
    new_games_from: tuple[str, ...] = ()
    """Players who may not propose a game that they wrote or changed."""

    asks = Asks(games="Games that cannot be called", new_games_from="Players who cannot propose new games")


class House(Part, frozen=True, kw_only=True):
    id: str
    """The file's name without `.toml`; the loader fills it in."""
    format: int = 1
    name: str
    about: str = ""
    currency: Annotated[str, Meta(min_length=1, max_length=4)] = "$"
    buy_in: Money = "20"
    low: Kind = "ace-to-five"
    """For games on home stakes that do not name their own kind."""
    stakes: dict[str, HouseStakes]
    stakes_for_all: str | None = None
    """Every game that has no `stakes` under `games` is played for these, with their ante, and with blinds or
    a bring-in only if they name them."""
    options: dict[str, OptionValue] = field(default_factory=dict)
    """The usual value of a dealer's option, in every game that has it."""
    stud: StudRulings = StudRulings()
    amounts: dict[str, Money] = field(default_factory=dict)
    games: dict[str, OwnStakes] = field(default_factory=dict)
    extras: Extras = NO_EXTRAS
    clock: Clock | None = None
    bans: Bans = Bans()
    rulings: tuple[str, ...] = ()
    """The house's own readings (★), a sentence each. They are printed and have no effect on play."""

    asks = Asks(
        name="Name",
        about=Ask("In one line", rows=2),
        currency=Ask("Currency", hint="A sign, or up to four letters.", kept=True),
        buy_in="Usual buy-in",
        low=Ask("The low hand in home games", LOW_CHOICES, kept=True),
        stakes=Ask("Most games are played for the home stakes", input="sets of stakes"),
        stakes_for_all=Ask("Play every game for", none="Its own stakes", input="stakes"),
        options=Ask("Usual options, in every game that has them", input="options"),
        amounts=Ask("What games charge for cards and the like", input="prices"),
        games=Ask("Games with stakes of their own", input="games"),
        clock=Ask("Put long hands to a vote", hint="If they vote to stop, the live players share the pot."),
        rulings=Ask("Rulings to print with the rules", hint=RULINGS_HINT, rows=5),
    )

    def cents(self, money: Money) -> Cents:
        return parse_money(money, self.currency)

    @property
    def buy_in_cents(self) -> Cents:
        return self.cents(self.buy_in)

    def own_stakes(self, game: Game) -> OwnStakes:
        """The game's entry under `[games]`; empty if it has none."""
        key = name_key(game.id)
        return next((own for id, own in self.games.items() if name_key(id) == key), OwnStakes())

    def levels(self, game: Game) -> bool:
        """Whether the game is played for `stakes_for_all`."""
        return self.stakes_for_all is not None and self.own_stakes(game).stakes is None

    def ban_on(self, game: Game | str) -> str | None:
        """Why this game, or whatever was typed for one, cannot be called; None if it can."""
        keys = {name_key(game)} if isinstance(game, str) else game_keys(game)
        for banned in self.bans.games:
            if name_key(banned) in keys:
                return f'That game cannot be called. House rule: "{game_ban(banned)}"'
        return None

    def ban_on_new_game_from(self, player: str) -> str | None:
        """Why this player cannot propose a game; None if he can."""
        for banned in self.bans.new_games_from:
            if name_key(banned) == name_key(player):
                return f'That game cannot be proposed. House rule: "{proposer_ban(banned)}"'
        return None

    def require_allowed(self, game: Game | str, proposed_by: str | None = None) -> None:
        """Raise `Banned` for a banned game, or for a new one from a player on the house's list."""
        if refusal := (proposed_by and self.ban_on_new_game_from(proposed_by)) or self.ban_on(game):
            raise Banned(refusal)


class Rotation(Part, frozen=True, kw_only=True):
    """Games that are dealt in order, in place of dealer's choice."""

    id: str
    format: int = 1
    name: str
    about: str = ""
    games: Annotated[tuple[str, ...], Meta(min_length=1)]
    hands: Annotated[int, Meta(ge=1, le=100)] = 8
    """Of each game, before the next."""
    seats: Annotated[int, Meta(ge=2, le=10)]

    asks = Asks(
        name="Name",
        about=Ask("In one line", rows=2),
        games=Ask("In the order of play", noun="game", input="games"),
        hands="Hands of each game",
        seats="Most players",
    )


def game_keys(game: Game) -> set[str]:
    """Every `name_key` that the game answers to."""
    return {name_key(name) for name in (game.id, game.name, *game.also_called)}


def game_ban(game: str) -> str:
    return f"{game} is banned."


def proposer_ban(player: str) -> str:
    return f"No new games from {player}."
