"""The public record of a deal's betting: how the table stood as each round began, and who then did what."""

from typing import Literal

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.events import Action
from homegame.engine.settlement import Claim
from homegame.engine.wilds import Middle
from homegame.money import Cents


class Move(Struct, frozen=True, gc=False):
    seat: int
    action: Action | Literal["fold"]
    total: Cents = 0
    """His bets in this round so far."""


class Showing(Struct, frozen=True, gc=False):
    """What everyone knows of a player who is still in."""

    seat: int
    to_bet: Cents
    up: Cards
    hidden: int
    forehead: int
    unseen: int
    """These three count the down cards that only he sees, that only the others see, and that none do."""
    drew: int | None
    claim: Claim | None


class Street(Struct, frozen=True, gc=False):
    """It is the same from every seat."""

    step: int
    pot: Cents
    middle: Middle
    for_low: bool
    players: tuple[Showing, ...]
    moves: tuple[Move, ...] = ()
