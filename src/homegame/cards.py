"""Cards as small integers with one text form, `As Td 7c`.

A card is `rank * 4 + suit`. Ranks run from 0 (the two) to 12 (the ace), and suits from 0 to 3 in the
order clubs, diamonds, hearts, spades, so cards sort as the bring-in ranks them. The jokers, `Jk` and `Jr`,
come after the aces. They have no rank and no suit, so code that can meet one asks `is_joker` first.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from homegame.errors import BadInput

RANKS = "23456789TJQKA"
RANK_WORDS = tuple(rank.replace("T", "10") for rank in RANKS)
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
ACE = 12
UNKNOWN = "??"
_TEXTS = (*(rank + suit for rank in RANKS for suit in SUITS), "Jk", "Jr")
_JOKER_WORDS = ("Joker", "Red Joker")


class Card(int):
    """One of the 52 cards, or a joker. It is an `int` that prints as its text form."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    @property
    def is_joker(self) -> bool:
        return self >> 2 > ACE

    def __repr__(self) -> str:
        return _TEXTS[self]

    def __bool__(self) -> bool:
        return True  # the two of clubs is 0, and is a card all the same


Cards = tuple[Card, ...]

EVERY_CARD: Cards = tuple(map(Card, range(len(_TEXTS))))
DECK, JOKERS = EVERY_CARD[:52], EVERY_CARD[52:]

_BY_TEXT = {repr(card).lower(): card for card in EVERY_CARD}
_BY_TEXT |= {word.lower(): card for word, card in zip(_JOKER_WORDS, JOKERS, strict=True)}
_SIGNS_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_TOKEN = re.compile(rf"{'|'.join(_JOKER_WORDS)}|(?:10|[^\s,;])[^\s,;]?", re.IGNORECASE)


def parse_cards_or_unknown(text: str) -> tuple[Card | None, ...]:
    """Read cards as people type them (`10d`, `TH`, `A♠`, commas, no spaces); `??` gives None."""
    cards: list[Card | None] = []
    for token in _TOKEN.findall(unicodedata.normalize("NFKC", text).translate(_SIGNS_TO_LETTERS)):
        card = _BY_TEXT.get(token.lower().replace("10", "t"))
        if card is None and token != UNKNOWN:
            raise BadInput(
                f"{token!r} is not a card: write a rank (2 to 10, J, Q, K, A) and a suit (c, d, h, s), "
                "such as As or 10d; a joker is Jk"
            )
        cards.append(card)
    return tuple(cards)


def parse_cards(text: str) -> Cards:
    """Read cards that must all be known."""
    cards = parse_cards_or_unknown(text)
    if None in cards:
        raise BadInput(f"every card must be known here, so {UNKNOWN} will not do")
    return tuple(card for card in cards if card is not None)


def parse_card(text: str) -> Card:
    """Read exactly one card."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise BadInput(f"expected one card, such as As, but {text!r} holds {len(cards)}")
    return cards[0]


@lru_cache(maxsize=64)
def parse_rank(text: str) -> int:
    """Read a rank such as `7`, `10`, `T` or `q`."""
    letter = text.strip().upper().replace("10", "T")
    if len(letter) != 1 or letter not in RANKS:
        raise BadInput(f"{text!r} is not a rank: write 2 to 10, J, Q, K or A")
    return RANKS.index(letter)


def format_cards(cards: Iterable[Card | None]) -> str:
    """The text form, which `parse_cards_or_unknown` reads back."""
    return " ".join(UNKNOWN if card is None else repr(card) for card in cards)


def pretty_cards(cards: Iterable[Card]) -> str:
    """Cards for a sentence: `A♠ 10♦ Joker`."""
    return " ".join(
        _JOKER_WORDS[JOKERS.index(card)] if card.is_joker else RANK_WORDS[card.rank] + SUIT_SIGNS[card.suit]
        for card in cards
    )


def rank_or_ace(card: Card) -> int:
    """Where single cards are put in order, a joker counts as an ace."""
    return min(card.rank, ACE)


def plural_rank(rank: int) -> str:
    """`sixes`, `aces`."""
    name = RANK_NAMES[rank]
    return name + ("es" if name.endswith("x") else "s")


def rank_with_article(rank: int) -> str:
    """`an eight`, `a queen`."""
    name = RANK_NAMES[rank]
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def without(cards: Iterable[Card], unwanted: Cards) -> Cards:
    return tuple([card for card in cards if card not in unwanted])


def require_distinct(cards: Iterable[Card], deck: Cards = EVERY_CARD) -> None:
    """Refuse cards that could not all come from one deck."""
    seen: set[Card] = set()
    for card in cards:
        if card not in deck:
            hint = '; the option "jokers" adds Jk, and then Jr' * card.is_joker
            raise BadInput(f"{card} is not in this game's deck{hint}")
        if card in seen:
            raise BadInput(f"{card} appears twice, and a deck holds only one")
        seen.add(card)
