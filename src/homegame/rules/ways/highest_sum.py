"""`highest sum`: the most points."""

from homegame.cards import Cards
from homegame.ranking.points import totals
from homegame.rules.asks import Menu
from homegame.rules.ways.way import Counted, Half, WildCards


class HighestSum(Counted, frozen=True, tag="highest sum"):
    sides = ("high",)
    menu = Menu("Most points")

    def total(self, cards: Cards, half: Half) -> int:
        return max(totals(cards, half.points))

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int:
        return self.total(cards, half)

    def prize(self) -> str:
        return "the highest total"
