"""Money is a whole number of cents everywhere. This module reads, writes and splits it."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from homegame.errors import BadInput

Cents = int

MOST_CENTS = 10**13
"""The largest amount that is read. Sums of such amounts stay exact in JavaScript and SQLite."""

CHIPS = "tournament chips"
"""The currency of a tournament's hands, in which an amount is a count of chips. It is too long for any house
or ledger to take as its own."""

# The browser is given these patterns too, so they keep to what JavaScript reads in the same way.
_SIGN = r"(?:[$€£¥₹₩₪₺₽₱฿]|[A-Z]{1,2}\$|[A-Z]{3}|kr\.?|zł|Kč)"
_IN_CENTS = re.compile(r"([0-9]{1,15}) ?(?:c|¢|p|ct|cents?)", re.IGNORECASE)
_IN_UNITS = re.compile(rf"(?:{_SIGN} ?)?([0-9.,]{{1,24}})(?: ?{_SIGN})?")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_PLAIN = re.compile(r"(?P<whole>[0-9]+|(?=[.,][0-9]))(?:[.,](?P<part>[0-9]{0,2}))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<part>[0-9]{1,2}))?"
)
_IN_CHIPS = re.compile(
    r"(?:(?P<whole>[0-9]{1,15}|[1-9][0-9]{0,2}(?:[., '][0-9]{3}){1,4})"
    r"|(?P<thousands>[0-9]{1,12})(?:[.,](?P<part>[0-9]{1,3}))? ?k)(?: ?chips?)?",
    re.IGNORECASE,
)


def parse_money(text: str, currency: str = "$") -> Cents:
    """Read an amount as people type it: `50c`, `.50`, `$0.50`, `0,50`, `2` (two dollars), `$1,200.00`.

    `1,200` and `1.200` mean different things in different countries, so they are refused.
    """
    typed = " ".join(unicodedata.normalize("NFKC", text).split())
    if typed.startswith(("-", "−")):
        raise BadInput(f"{text!r} is less than nothing; an amount cannot be negative")
    if currency == CHIPS:
        cents = _read_chips(typed, text)
    elif match := _IN_CENTS.fullmatch(typed):
        cents = int(match[1])
    elif match := _IN_UNITS.fullmatch(typed.removeprefix(currency).removesuffix(currency).strip()):
        cents = _read_number(match[1], text)
    else:
        raise _not_money(text)
    if cents > MOST_CENTS:
        raise BadInput(f"{text!r} is more than the largest amount, {format_money(MOST_CENTS, currency)}")
    return cents


def _read_chips(typed: str, text: str) -> int:
    """Chips have no fractions, so `1,500`, `1.500` and `1.5k` are all plain."""
    if not (match := _IN_CHIPS.fullmatch(typed)):
        raise BadInput(f"{text!r} is not a number of chips: write it like 1500, 1,500 or 1.5k")
    if match["whole"]:
        return int(re.sub("[^0-9]", "", match["whole"]))
    return int(match["thousands"] + (match["part"] or "").ljust(3, "0"))


def _read_number(number: str, text: str) -> Cents:
    if _AMBIGUOUS.fullmatch(number):
        digits = re.sub("[.,]", "", number)
        raise BadInput(
            f"{text!r} could be thousands or a fraction: write {digits} for thousands, "
            "or give two decimals at most"
        )
    match = _PLAIN.fullmatch(number) or _GROUPED.fullmatch(number)
    if match is None:
        if re.fullmatch(r"[0-9]*[.,][0-9]+", number):
            raise BadInput(f"{text!r} is not a whole number of cents")
        raise _not_money(text)
    return int(re.sub("[.,]", "", match["whole"]) or 0) * 100 + int((match["part"] or "").ljust(2, "0"))


def _not_money(text: str) -> BadInput:
    return BadInput(f"{text!r} is not an amount of money: write it like 50c, 0.50 or $2")


def format_money(cents: Cents, currency: str = "$") -> str:
    """`50c`, `$3`, `-$1.50`. Only dollars have the short form; other currencies give `€0.50`."""
    if currency == CHIPS:
        return f"{cents:,}"
    sign, size = ("-" if cents < 0 else ""), abs(cents)
    if currency == "$" and 0 < size < 100:
        return f"{sign}{size}c"
    whole, part = divmod(size, 100)
    symbol = f"{currency} " if currency[-1:].isalpha() else currency
    return f"{sign}{symbol}{whole}" + (f".{part:02}" if part else "")


def split_evenly(cents: Cents, ways: int) -> list[Cents]:
    """Equal shares, with the odd cents going one each to the first."""
    share, odd = divmod(cents, ways)
    return [share + 1] * odd + [share] * (ways - odd)


def apportion(cents: Cents, weights: Sequence[float]) -> list[Cents]:
    """Shares in proportion to the weights. The odd cents go to those who came nearest to another."""
    exact = list(map(Fraction, weights))
    whole = sum(exact)
    shares = [divmod(cents * weight, whole) for weight in exact]
    nearest = sorted(range(len(shares)), key=lambda index: -shares[index][1])
    lucky = nearest[: cents - sum(share for share, _ in shares)]
    return [share + (index in lucky) for index, (share, _) in enumerate(shares)]
