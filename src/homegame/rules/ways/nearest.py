"""`nearest`: the points nearest a number.

At equal distance under wins the high side and over the low; at the same total, fewer cards win.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from homegame.cards import Cards
from homegame.ranking.holding import Holding
from homegame.ranking.points import distance, nearness, totals
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.ways.way import Counted, Half, SideName, WildCards

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules


class Nearest(Counted, frozen=True, tag="nearest"):
    to: Annotated[int, Meta(ge=0, le=200)]

    sides = ("high", "low")
    menu = Menu("Nearest to a number of points")
    summary = "Nearest {to}"
    asks = Asks(to=Ask("Points to aim for", start={"high": 27, "low": 7}))

    @property
    def target(self) -> int:
        return self.to

    def total(self, cards: Cards, half: Half) -> int:
        return max(totals(cards, half.points), key=lambda t: nearness(t, 2 * self.to, half.name == "high", 0))

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int:
        return nearness(self.total(cards, half), 2 * self.to, half.name == "high", len(cards))

    def prize(self) -> str:
        return f"the total nearest {self.to}"

    def label(self, name: SideName) -> str:
        return str(self.to)

    def explained(self, rules: Rules) -> Iterator[str]:
        yield "Over or under, the nearest wins; at the same total, fewer cards win."

    def rulings(self, rules: Rules) -> Iterator[str]:
        yield "Inside (over the low number, under the high) beats outside only at equal distance."

    def close_call(self, best: Holding, second: Holding) -> str | None:
        if best.name == second.name:
            return f"{{who}} also made {best.name}, but fewer cards win."
        if distance(best.score) == distance(second.score):
            return f"{{whose}} {second.name} is as near, but inside beats outside."
        return None
