"""A game of several deals, as data: how each deal came out, and how the game stands."""

from typing import Literal

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.settlement import Settlement, Share, ShownHand
from homegame.money import Cents
from homegame.rules.resolved import Rules
from homegame.rules.verbs.contests import Prize
from homegame.rules.verbs.redeals import Redeal


class DealResult(Struct, frozen=True, omit_defaults=True, gc=False):
    """What came of comparing hands. It is public, so it names no card."""

    how: Prize | Literal["nobody in", "alone", "no winner"]
    pot: Cents
    """What the pot held."""
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    shares: tuple[Share, ...] = ()
    """Who is best, on each side that has a claim."""
    nets: tuple[Cents, ...] = ()
    """By seat, the chips gained or paid; the pot makes up the difference. Empty if none moved."""


class Series(Struct, kw_only=True):
    """What one viewer knows of a game of several deals."""

    deal: int = 1
    match: Cents = 0
    """What a loser would pay now."""
    lives: tuple[int, ...] = ()
    legs: tuple[int, ...] = ()
    """Both by seat, and empty in a game that has none."""
    full: int = 0
    """How many lives a player may begin with, or how many legs take the pot."""
    choices: int = 0
    times_in: tuple[int, ...] = ()
    """How often the table has chosen in or out, and by seat how often the answer was in."""
    ghost: Cards = ()
    result: DealResult | None = None
    """From when a deal is settled until play goes on."""
    hands: tuple[ShownHand, ...] = ()
    """Those that the viewer was shown for it. The ghost's seat is one past the last."""

    def wins_to_go(self, seat: int) -> int:
        """How many more times the seat must be in alone to take the pot."""
        return self.full - self.legs[seat] if self.legs else 1


def has_no_winner(settlement: Settlement, rules: Rules) -> bool:
    """Whether these rules leave the pot for another deal, in place of dividing it like this."""
    last = rules.plan[-1]
    if not (isinstance(last, Redeal) and settlement.hands and settlement.pots):
        return False
    shares = settlement.pots[0].shares
    if last.redeal == "if nobody qualifies":
        return shares[0].reason == "no claim"
    return len({seat for share in shares for seat in share.winners}) > 1
