"""`nearest`: the points nearest a number.

At equal distance under wins the high side and over the low; at the same total, fewer cards win.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from homegame.cards import Cards
from homegame.ranking.holding import Holding
from homegame.ranking.points import distance, format_points, nearness, totals
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.ways.way import Counted, Half, SideName, WildCards

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules

_FARTHEST = 200


class Nearest(Counted, frozen=True, tag="nearest"):
    to: Annotated[int, Meta(ge=0, le=_FARTHEST)] | float
    """In wholes and halves."""

    sides = ("high", "low")
    menu = Menu("Nearest to a number of points")
    summary = "Nearest {to}"
    asks = Asks(to=Ask("Points to aim for", start={"high": 27, "low": 7, "first": 27, "second": 7}))

    @property
    def target(self) -> float:
        return self.to

    @property
    def in_halves(self) -> int:
        return round(2 * self.to)

    def total(self, cards: Cards, half: Half) -> int:
        return max(totals(cards, half.points), key=lambda t: nearness(t, self.in_halves, half.under_wins, 0))

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int:
        return nearness(self.total(cards, half), self.in_halves, half.under_wins, len(cards))

    def faults(self, path: KeyPath) -> Iterator[Fault]:
        if self.in_halves != 2 * self.to or not 0 <= self.to <= _FARTHEST:
            cause = f"a target is in wholes and halves, from 0 to {_FARTHEST}"
            yield Fault((*path, "to"), cause, "write five and a half as 5.5")

    def prize(self) -> str:
        return f"the total nearest {format_points(self.in_halves)}"

    def label(self, name: SideName) -> str:
        return format_points(self.in_halves)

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
