"""`suit card`: the best single card of a suit among the player's own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal, Self

from msgspec.structs import replace

from homegame.cards import DECK, SUIT_NAMES, Cards
from homegame.ranking.holding import Holding
from homegame.ranking.low import Kind
from homegame.ranking.words import name_card
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.schema import GameOption, OptionValue
from homegame.rules.ways.way import Half, SideName, Way, WildCards

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules


class SuitCard(Way, frozen=True, tag="suit card"):
    suit: Literal["clubs", "diamonds", "hearts", "spades"] = "spades"
    card: Literal["high", "low"] = "high"
    among: Literal["own cards", "down cards"] = "own cards"

    sides = ("low",)
    menu = Menu("One card of a suit")
    asks = Asks(
        suit=Ask("Suit", {suit: suit.title() for suit in reversed(SUIT_NAMES)}),
        card=Ask("Which card", {"high": "Highest", "low": "Lowest"}),
        among=Ask("Counting", {"own cards": "All your cards", "down cards": "Hole cards"}),
    )

    @property
    def uses(self) -> Literal["own cards", "down cards"]:
        return self.among

    @property
    def has_qualifier(self) -> bool:
        return True

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        sign = 1 if self.card == "high" else -1
        suited = (card for card in cards if SUIT_NAMES[card.suit] == self.suit and not card.is_joker)
        return max((sign * card.rank for card in suited), default=None)

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        card = DECK[4 * abs(score) + SUIT_NAMES.index(self.suit)]
        return Holding(score, name_card(card), (card,))

    def options(self) -> Iterator[GameOption]:
        yield GameOption("suit", "Suit that takes half", "choice", self.suit, SUIT_NAMES)
        yield GameOption("suit_card", "Card of that suit", "choice", self.card, ("high", "low"))

    def resolved(self, options: Mapping[str, OptionValue], low: Kind) -> Self:
        return replace(self, suit=options.get("suit", self.suit), card=options.get("suit_card", self.card))

    def prize(self) -> str:
        return f"the {self.card}est {self.suit[:-1]}{' in the hole' if self.among == 'down cards' else ''}"

    def label(self, name: SideName) -> str:
        return f"{self.card} {self.suit[:-1]}"

    def explained(self, rules: Rules) -> Iterator[str]:
        suit, lowest = self.suit[:-1], rules.game.pack.lowest_name
        yield f"Only your own cards count for the {suit}; the {lowest} is lowest and the ace highest."
