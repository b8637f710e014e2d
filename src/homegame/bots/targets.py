"""When a sensible player takes another card in a game that is won by getting near a number."""

from functools import lru_cache

from homegame.cards import Cards
from homegame.ranking.points import point_table, totals
from homegame.rules.resolved import Rules

NEAR = 2
"""Within this many halves of a target, a player stands."""
TOO_CLOSE = 6
"""From this many halves under the highest target, another card is more likely to harm than to help."""


class Count:
    """One game's points and targets, in halves."""

    def __init__(self, rules: Rules) -> None:
        self.points = point_table(rules.game.points)
        self.targets = [2 * way.target for way in rules.game.pot.ways if way.target is not None]

    @staticmethod
    @lru_cache(maxsize=128)
    def of(rules: Rules) -> "Count":
        return Count(rules)

    def wants_card(self, cards: Cards) -> bool:
        """Whether to take another. In a game with no target there is no going bust, so always."""
        if not self.targets:
            return True
        reachable = totals(cards, self.points)
        if any(abs(total - target) <= NEAR for total in reachable for target in self.targets):
            return False
        return min(reachable) < max(self.targets) - TOO_CLOSE
