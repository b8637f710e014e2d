"""`highest card`: one card against another, by rank alone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from homegame.cards import ACE, Card, Cards, rank_or_ace, rank_with_article
from homegame.ranking.holding import Holding
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.ways.way import Half, SideName, Way, WildCards

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules


class HighestCard(Way, frozen=True, tag="highest card"):
    ace: Literal["high", "low"] = "high"

    sides = ("high",)
    menu = Menu("Highest card")
    asks = Asks(ace=Ask("The ace is", {"high": "Highest", "low": "Lowest"}))

    def _height(self, card: Card) -> int:
        return 0 if rank_or_ace(card) == ACE and self.ace == "low" else rank_or_ace(card) + 1

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        return max(map(self._height, cards), default=None)

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        card = max(cards, key=self._height)
        return Holding(
            score, rank_with_article(rank_or_ace(card)) + ", the lowest card" * (not score), (card,)
        )

    def prize(self) -> str:
        return "the highest card"

    def label(self, name: SideName) -> str:
        return "high card"

    def explained(self, rules: Rules) -> Iterator[str]:
        top, bottom = ("ace", rules.game.pack.lowest_name) if self.ace == "high" else ("king", "ace")
        yield f"The {top} is the highest card and the {bottom} the lowest. Suits do not count."
