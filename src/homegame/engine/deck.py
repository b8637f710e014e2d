"""Where a hand's cards come from: the operating system's randomness, a seed, or a stacked deck."""

import secrets
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import shake_256
from struct import unpack

from msgspec import Struct

from homegame.cards import DECK, Card, Cards, parse_cards, require_distinct


class Deck(Struct, frozen=True, omit_defaults=True, gc=False):
    """A recipe for every shuffle of one hand. The same deck and the same answers give the same hand."""

    key: str
    """The secret that every shuffle is derived from."""
    top: Cards = ()
    """Cards that come first, in dealing order, burns included."""
    hands: tuple[Cards, ...] = ()
    """For each seat, the cards that it is dealt first, whenever it is dealt."""
    middle: Cards = ()
    """The cards that go first to the board, or on offer."""

    @classmethod
    def random(cls) -> "Deck":
        """A deck that nobody can predict, for real play."""
        return cls(secrets.token_hex(32))

    @classmethod
    def seeded(cls, seed: int | str) -> "Deck":
        return cls(f"seed {seed}")

    @classmethod
    def stacked(cls, top: Iterable[Card] | str) -> "Deck":
        """These cards first, one at a time round the table; the rest follow in a fixed shuffle."""
        cards = _cards(top)
        require_distinct(cards)
        return cls("stacked", cards)

    @classmethod
    def arranged(cls, *hands: Iterable[Card] | str, middle: Iterable[Card] | str = ()) -> "Deck":
        """A stacked deck told seat by seat: `Deck.arranged("As Ad", "Ks Kd", middle="2c 7d 9h")`."""
        deck = cls("stacked", (), tuple(map(_cards, hands)), _cards(middle))
        require_distinct(deck.reserved)
        return deck

    @property
    def reserved(self) -> Cards:
        """The cards that `hands` and `middle` keep for their places."""
        return tuple(card for cards in (*self.hands, self.middle) for card in cards)

    def order(self, pack: Cards = DECK) -> list[Card]:
        """The game's cards as the hand begins, first card first. Reserved cards lie at the bottom."""
        cards = self.shuffle(pack, 0)
        if self.top or self.hands or self.middle:
            require_distinct((*self.top, *self.reserved), pack)
            placed = {*self.top, *self.reserved}
            return [*self.top, *(card for card in cards if card not in placed), *self.reserved]
        return cards

    def shuffle(self, cards: Sequence[Card], number: int) -> list[Card]:
        """The hand's `number`th shuffle, which depends on where cards lie and never on what they are.

        Each position gets 64 bits from SHAKE-256 and the positions are sorted by them. That is uniform but
        for ties (under one shuffle in 10**16), the same on every platform, and as hard to guess as the key.
        """
        count = len(cards)
        lots = iter(unpack(f"<{count}Q", shake_256(f"{number} {self.key}".encode()).digest(8 * count)))
        return sorted(cards, key=partial(next, lots))  # each card in turn draws the next lot


def _cards(cards: Iterable[Card] | str) -> Cards:
    return parse_cards(cards) if isinstance(cards, str) else tuple(cards)
