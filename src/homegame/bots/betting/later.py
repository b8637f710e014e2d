"""What the betting rounds after this one are taken to be worth.

The values are fitted to what the bot wins from itself, and eased where that would have it fold so often
that a bet with any hand would pay.
"""

from typing import NamedTuple

from homegame.bots.betting.tables import TableKind
from homegame.rules.resolved import Stakes

_POTS = (0, 1.0, 1.7, 2.2, 2.5)
"""By the rounds left, how many pots two strong hands go on to bet each, where the limit allows."""


class Weights(NamedTuple):
    part: float
    """Of those bets, the part that is at stake."""
    strong: float
    fair: float
    """The part of it that the better hand wins: as far as both end up strong, and both are fair now."""
    risk: float
    """The most that they can cost a hand, which is free to fold to them, in times its share of the pot."""
    crowd: float = 1
    """The part of `strong` and `fair` that holds against several rivals."""


_WEIGHTS: dict[TableKind, Weights] = {
    "head to head": Weights(part=0.3, strong=1, fair=0.7, risk=0.2),
    # Whoever has bet into several others seldom gives up later.
    "three or more": Weights(part=0.3, strong=1, fair=1.5, risk=0.55),
    "no limit": Weights(part=1, strong=1, fair=0.3, risk=10, crowd=0.6),
}


class Later(NamedTuple):
    stakes: Stakes
    rounds: int
    table: TableKind

    @property
    def weights(self) -> Weights:
        return _WEIGHTS[self.table]

    def bets(self, pot: float) -> float:
        """What two strong hands go on to bet each."""
        rounds = min(self.rounds, len(_POTS) - 1)
        by_pot = _POTS[rounds] * pot
        return by_pot if self.stakes.unbounded else min(by_pot, rounds * self.stakes.big)

    def at_stake(self, pot: float) -> float:
        return self.bets(self.weights.part * pot)

    def leads(self, players: int) -> tuple[float, float]:
        """What a lead between strong hands, and one between fair hands, count for."""
        weights = self.weights
        crowd = weights.crowd if players > 2 else 1
        return crowd * weights.strong, crowd * weights.fair * min(self.rounds / 2, 1)
