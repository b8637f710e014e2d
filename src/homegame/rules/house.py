"""A house file as data: a group's stakes and rulings. Money stays as it was written, such as "25c"."""

from typing import Annotated, Literal

from msgspec import Meta, field

from homegame.errors import HomegameError
from homegame.money import Cents, parse_money
from homegame.ranking.low import Kind
from homegame.rules.game import Game
from homegame.rules.names import name_key
from homegame.rules.resolved import StudRulings
from homegame.rules.schema import Part

Money = str
LimitKind = Literal["spread", "fixed", "pot", "none"]
Raises = Annotated[int, Meta(ge=0, le=100)] | Literal["no cap"]
Minutes = Annotated[int, Meta(ge=1, le=1440)]

HOME = "home"
"""The id of the default house, and the name of the stakes that most games are played for."""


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


class OwnStakes(Part, frozen=True):
    """What differs for one game: other stakes by name, single settings of them, or named amounts."""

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


class Clock(Part, frozen=True):
    minutes: Minutes
    """How long a hand runs before the live players vote."""
    extension: Minutes = 5
    """How many minutes more a vote to go on gives it."""
    vote_seconds: Annotated[int, Meta(ge=5, le=600)] = 30


class Bans(Part, frozen=True):
    games: tuple[str, ...] = ()
    """Ids or names."""
    new_games_from: tuple[str, ...] = ()
    """Players who may not propose a game that they wrote or changed."""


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
    stud: StudRulings = StudRulings()
    amounts: dict[str, Money] = field(default_factory=dict)
    games: dict[str, OwnStakes] = field(default_factory=dict)
    clock: Clock | None = None
    bans: Bans = Bans()
    rulings: tuple[str, ...] = ()
    """The house's own readings (★), a sentence each. They are printed and have no effect on play."""

    def cents(self, money: Money) -> Cents:
        return parse_money(money, self.currency)

    @property
    def buy_in_cents(self) -> Cents:
        return self.cents(self.buy_in)

    def own_stakes(self, game: Game) -> OwnStakes:
        """The game's entry under `[games]`; empty if it has none."""
        key = name_key(game.id)
        return next((own for id, own in self.games.items() if name_key(id) == key), OwnStakes())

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


def game_keys(game: Game) -> set[str]:
    """Every `name_key` that the game answers to."""
    return {name_key(name) for name in (game.id, game.name, *game.also_called)}


def game_ban(game: str) -> str:
    return f"{game} is banned."


def proposer_ban(player: str) -> str:
    return f"No new games from {player}."
