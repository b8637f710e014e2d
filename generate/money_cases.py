"""What `homegame.money` makes of many texts and amounts, for the client's tests to match."""

import json
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from homegame.errors import BadInput
from homegame.money import CHIPS, MOST_CENTS, format_money, parse_money

T = TypeVar("T")

CURRENCIES = ("$", "€", "kr", "CHF", "C$", "chips", "zł", "円", "p", "", CHIPS)
AMOUNTS = (0, 1, 99, 100, 105, 150, 120_000, MOST_CENTS, -5, -150)
TEXTS = (
    *("50c", ".50", "$0.50", "0,50", "2", "2.", "50 ¢", "50P", "2 Cents", "0.50 €", "USD 0.50", "5 kr."),
    *("1.080,25", "$1,200.00", "1,000,000", "１２．５０", "\u00a05\u202f€", "\x855\x1f", "100000000000"),
    *("", ".", "1,200", "1.200", "0.505", "1,200,00", "1 200", "-5", "−5", "1e3", "0.5c", "5$5", "usd 5"),
    *("\ufeff5", "٥", "₿5", "100000000000.01", "9" * 15 + "c", "9" * 24, "0" * 25),
)
CHIP_TEXTS = (
    *("1500", "1,500", "1 500", "1'500", "1,50", "1 chip"),
    *("1.5k", "1,25 K", "2k chips", "1.2345k", "k"),
)
_BEFORE = ("", "", "", "", " ", "$", "€ ", "R$", "EUR", "kr.", "-", "chips ")
_NUMBER = (*"0159", "12", "50", "080", ",200", ".200", ",000", ".5", ",25", ".", ",")
_AFTER = ("", "", "", "", "\n", "c", " ct", "p", "$", " €", " zł", "円", " chips", "x")


def text() -> str:
    """Each is `["read", text, currency, cents or null]` or `["write", cents, currency, text]`."""
    return "[\n" + ",\n".join(json.dumps(case) for case in _cases()) + "\n]\n"


def _cases() -> Iterator[tuple[object, ...]]:
    typed = [(text, currency) for currency in CURRENCIES[:3] for text in TEXTS]
    typed += [(text, CHIPS) for text in (*TEXTS, *CHIP_TEXTS)]
    for currency in CURRENCIES:
        for cents in AMOUNTS:
            yield "write", cents, currency, format_money(cents, currency)
            typed.append((format_money(cents, currency), currency))
    for text, currency in dict.fromkeys([*typed, *_random_texts(600)]):
        try:
            yield "read", text, currency, parse_money(text, currency)
        except BadInput:
            yield "read", text, currency, None


def _random_texts(count: int) -> Iterator[tuple[str, str]]:
    chance = Random(0)

    def one_of(items: Sequence[T]) -> T:
        return items[int(chance.random() * len(items))]  # only `random` is the same in every Python

    for _ in range(count):
        number = "".join(one_of(_NUMBER) for _ in range(one_of((1, 2, 2, 3, 4))))
        yield one_of(_BEFORE) + number + one_of(_AFTER), one_of(CURRENCIES)
