"""`best hand`: the best five-card poker hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from homegame.cards import RANK_WORDS, Card, Cards
from homegame.ranking.high import high_score
from homegame.ranking.holding import Holding
from homegame.ranking.scores import Order, unpack
from homegame.ranking.spelling import spell_high
from homegame.ranking.words import name_high
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.pack import Lowest, Pack
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.ways.high_hand import HighHand
from homegame.rules.ways.way import Half, WildCards

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.resolved import Rules

_CATEGORIES = (
    *("no pair", "one pair", "two pair", "three of a kind", "a straight", "a flush", "a full house"),
    *("four of a kind", "a straight flush", "five of a kind"),
)


class BestHand(HighHand, frozen=True, tag="best hand"):
    flush_beats_full_house: bool = False
    ace_under: Lowest | None = None
    """In the lowest straight the ace lies under this rank. Left out, the lowest in the deck."""

    menu = Menu("Best poker hand")
    asks = Asks(
        flush_beats_full_house=Ask(
            "A flush beats a full house", hint="As is usual with a short deck.", rare=True
        ),
        ace_under=Ask(
            "In the lowest straight, the ace is under the", none="Lowest card in the deck", rare=True
        ),
    )

    @property
    def order(self) -> Order:
        return _order(self.ace_under, self.flush_beats_full_house)

    @property
    def least(self) -> int:
        return self.order.swapped(super().least)

    def strength(self, naturals: Sequence[Card], wilds: int) -> int:
        return high_score(naturals, wilds, self.order)

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        name = name_high(self.order.swapped(score))
        return Holding(score, name, *spell_high(score, *self.apart(cards, wild), self.order))

    def dealt_from(self, pack: Pack) -> Self:
        return replace(self, ace_under=self.ace_under or pack.lowest) if pack.short else self

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.ace_under not in (None, "2", lowest := run.game.pack.lowest):
            cause = f"a low ace lies under the lowest rank in the deck, which is {lowest}"
            yield Fault((*path, "ace_under"), cause, "leave it out")
        yield from super().obstacles(run, path)

    def prize(self) -> str:
        return "the best poker hand"

    def explained(self, rules: Rules) -> Iterator[str]:
        if 2 < (lowest := self.order.lowest) < 10:
            yield f"{'-'.join(['A', *RANK_WORDS[lowest - 2 : lowest + 2]])} is the lowest straight."
        if self.flush_beats_full_house:
            yield "A flush beats a full house."
        yield from super().explained(rules)

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.flush_beats_full_house:
            yield "A straight still beats three of a kind."
        yield from super().rulings(rules)

    def category(self, holding: Holding) -> str:
        return _CATEGORIES[unpack(self.order.swapped(holding.score))[0]]


@cache
def _order(ace_under: Lowest | None, flush_first: bool) -> Order:
    return Order(int(ace_under or 2), flush_first)
