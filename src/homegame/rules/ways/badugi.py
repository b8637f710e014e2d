"""`badugi`: the most cards, up to four, with no rank and no suit twice; and of those the lowest.

A set of values is a mask with the low ace in bit 1, so that of two sets of one size the smaller is lower.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from homegame.cards import ACE, RANK_WORDS, RANKS, SUITS, Card, Cards
from homegame.ranking.holding import Holding
from homegame.ranking.scores import rank_of
from homegame.rules.asks import Asks, Menu
from homegame.rules.text.words import counted
from homegame.rules.ways.way import Half, Ranked, WildCards

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules

_VALUE_BITS = 15
_EVERY_VALUE = (1 << _VALUE_BITS) - 1


class Badugi(Ranked, frozen=True, tag="badugi"):
    ace: Literal["low", "high"] = "low"

    sides = ("low",)
    size = 4
    lowball = True
    menu = Menu("Badugi: four suits, four ranks")
    asks = Asks(ace="The ace is")

    @property
    def ace_is_low(self) -> bool:
        return self.ace == "low"

    def strength(self, naturals: Sequence[Card], wilds: int) -> int:
        return max(self._score(values, wilds) for values in self._hands(naturals, wilds))

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        naturals, wilds = self.apart(cards, wild)
        hands = self._hands(naturals, len(wilds))
        held = {card.rank: card for card in hands[max(hands, key=lambda each: self._score(each, len(wilds)))]}
        ranks = [rank_of(value) for value in reversed(range(_VALUE_BITS)) if not score >> value & 1]
        free_suits = [suit for suit in range(4) if all(card.suit != suit for card in held.values())]
        played = []
        for card, rank, suit in zip(
            wilds, [each for each in ranks if each not in held], free_suits, strict=False
        ):
            held[rank] = card
            played.append((card, RANKS[rank] + SUITS[suit]))
        spelt = "-".join(RANKS[rank].replace("T", "10") for rank in ranks)
        name = f"a badugi, {spelt}" if len(ranks) == self.size else f"{counted(len(ranks))}, {spelt}"
        return Holding(score, name.removesuffix(", "), tuple(held[rank] for rank in ranks), tuple(played))

    def _hands(self, naturals: Sequence[Card], wilds: int) -> dict[int, Cards]:
        """By its values, one of each hand that leaves room for the wild cards."""
        hands: dict[int, Cards] = {0: ()}
        for suit in range(4):
            suited = [(self._bit(card), card) for card in naturals if card.suit == suit]
            hands |= {
                values | bit: (*cards, card)
                for values, cards in hands.items()
                for bit, card in suited
                if not values & bit and len(cards) + wilds < self.size
            }
        return hands

    def _score(self, values: int, wilds: int) -> int:
        """Each wild card is the lowest missing value. Size counts first, and then the lower values."""
        for _ in range(min(wilds, self.size)):
            missing = ~values & -(2 if self.ace_is_low else 4)
            values |= missing & -missing
        return values.bit_count() << _VALUE_BITS | values ^ _EVERY_VALUE

    def _bit(self, card: Card) -> int:
        return 2 if card.rank == ACE and self.ace_is_low else 4 << card.rank

    def prize(self) -> str:
        return "the best badugi"

    def explained(self, rules: Rules) -> Iterator[str]:
        ranks = ("A",) * self.ace_is_low + RANK_WORDS[rules.game.pack.ranks.start :]
        best = "-".join(reversed(ranks[: self.size]))
        yield "A badugi is four cards with no rank and no suit twice. A card that repeats one does not count."
        yield "More cards beat fewer, and then the lower hand wins, compared from the top card down."
        yield f"Aces are {self.ace}, so {best} in four suits is best."

    def category(self, holding: Holding) -> str:
        return "a badugi" if len(holding.cards) == self.size else counted(len(holding.cards))
