"""The usual rule for when to take another card in a game that is won by getting near a number."""

from collections.abc import Collection
from functools import lru_cache

from homegame.cards import Cards
from homegame.ranking.points import point_table, totals
from homegame.rules.resolved import Rules

_NEAR = 2
"""Within this many halves of a target, a player stands."""
_TOO_CLOSE = 6
"""From this many halves under the highest target, another card is more likely to harm than to help."""


class Count:
    """One game's points and targets, in halves."""

    def __init__(self, rules: Rules) -> None:
        self.points = point_table(rules.game.points)
        aims = [(half, half.way.target) for half in rules.halves if half.way.target is not None]
        self.targets = [round(2 * target) for _, target in aims]
        self.under_wins = [half.under_wins for half, _ in aims]

    @staticmethod
    @lru_cache(maxsize=128)
    def of(rules: Rules) -> "Count":
        return Count(rules)

    def wants_card(self, cards: Cards) -> bool:
        return self.wants_more(totals(cards, self.points))

    def wants_more(self, reachable: Collection[int]) -> bool:
        """Whether to take a card with these totals. With no target there is no going bust, so always."""
        if not self.targets:
            return True
        if any(abs(total - target) <= _NEAR for total in reachable for target in self.targets):
            return False
        return min(reachable) < max(self.targets) - _TOO_CLOSE
