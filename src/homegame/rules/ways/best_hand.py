"""`best hand`: the best five-card poker hand."""

from collections.abc import Sequence

from homegame.cards import Card, Cards
from homegame.ranking.high import high_score
from homegame.ranking.holding import Holding
from homegame.ranking.scores import unpack
from homegame.ranking.spelling import spell_high
from homegame.ranking.words import name_high
from homegame.rules.asks import Menu
from homegame.rules.ways.high_hand import HighHand
from homegame.rules.ways.way import Half, WildCards, apart

_CATEGORIES = (
    *("no pair", "one pair", "two pair", "three of a kind", "a straight", "a flush", "a full house"),
    *("four of a kind", "a straight flush", "five of a kind"),
)


class BestHand(HighHand, frozen=True, tag="best hand"):
    menu = Menu("Best poker hand")

    def strength(self, naturals: Sequence[Card], wilds: int) -> int:
        return high_score(naturals, wilds)

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        return Holding(score, name_high(score), *spell_high(score, *apart(cards, wild)))

    def prize(self) -> str:
        return "the best poker hand"

    def category(self, holding: Holding) -> str:
        return _CATEGORIES[unpack(holding.score)[0]]
