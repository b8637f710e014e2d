"""Small words: numbers, ranks, places and money as they read in a sentence."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from homegame.cards import parse_rank, plural_rank, rank_with_article
from homegame.money import format_money
from homegame.rules.names import listed
from homegame.rules.schema import Amount

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Line(Struct, frozen=True):
    text: str
    depth: int = 0
    """Above 0, it belongs under the nearest shallower line before it."""


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def ordinal(count: int) -> str:
    if count <= len(_ORDINALS):
        return _ORDINALS[count - 1]
    return f"{count}{({21: 'st', 22: 'nd', 23: 'rd'}).get(count, 'th')}"


def counted(count: int, noun: str = "card") -> str:
    """`one card`, `three cards`."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def a_rank(rank: str | None) -> str:
    """`an eight`, `a queen`, or `a card` for no rank."""
    return "a card" if rank is None else rank_with_article(parse_rank(rank))


def plural_ranks(ranks: Iterable[str]) -> str:
    """`threes and nines`."""
    return listed(plural_rank(rank) for rank in sorted({parse_rank(rank) for rank in ranks}))


def places(numbers: tuple[int, ...]) -> str:
    """`card 4`, `cards 1, 2 and 3`."""
    return f"card{'s' if len(numbers) > 1 else ''} {listed(map(str, numbers))}"


def cost(amount: Amount, rules: "Rules") -> str:
    return format_money(rules.amounts[amount], rules.currency)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
