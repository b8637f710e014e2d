"""What a betting round has to remember."""

from msgspec import Struct

from homegame.engine.decisions import Choice
from homegame.money import Cents
from homegame.rules.topics import Topic

Turn = tuple[Topic, str, tuple[Choice, ...]]
"""What a player is asked: the topic, the prompt and the choices."""
UsualTurns = dict[tuple[Cents, Cents, int, Cents], Turn]
"""By the round's size, price and count, and what the player has bet in it."""


class OwnLimit(Struct, frozen=True, gc=False):
    """One player's largest bet or raise, and his largest opening bet in one particular round."""

    most: Cents
    opening: Cents
    round: int


class Round(Struct, gc=False):
    """The betting round that is under way."""

    bets: list[Cents]
    acted_at: list[Cents | None]
    """The price when each seat last acted; None if it has not since the last full bet or raise."""
    size: Cents
    """Of a bet or raise under fixed limit."""
    waiting: tuple[int, ...] = ()
    price: Cents = 0
    """What a player's bets must come to for him to stay."""
    full_price: Cents = 0
    """The price after the last full bet or raise; bring-ins and short all-ins come on top of it."""
    last_raise: Cents = 0
    count: int = 0
    """Full bets and raises so far."""
    may_bet_big: tuple[int, ...] = ()
    checked: tuple[int, ...] = ()
    may_open: tuple[int, ...] | None = None
    """Who holds openers; None where anyone may open."""
    no_folding_up_to: Cents = -1
    usual_turns: UsualTurns | None = None
    """Where `limits.is_usual`, the turns that any such round has met at these stakes."""
