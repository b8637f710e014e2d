"""`lowest sum`: the fewest points, which may have to be under a number."""

from typing import Annotated

from msgspec import Meta

from homegame.cards import Cards
from homegame.ranking.points import totals
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.ways.way import Counted, Half, WildCards


class LowestSum(Counted, frozen=True, tag="lowest sum"):
    under: Annotated[int, Meta(ge=1, le=200)] | None = None

    sides = ("low",)
    menu = Menu("Fewest points")
    asks = Asks(under=Ask("Must be under", none="any"))

    @property
    def has_qualifier(self) -> bool:
        return self.under is not None

    def total(self, cards: Cards, half: Half) -> int:
        return min(totals(cards, half.points))

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        total = self.total(cards, half)
        return -total if self.under is None or total < 2 * self.under else None

    def prize(self) -> str:
        return "the lowest total" + (f" under {self.under}" if self.under else "")
