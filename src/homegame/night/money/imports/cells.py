"""Amounts and dates, in the spellings that spreadsheets give them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache

from homegame.errors import BadInput
from homegame.money import Cents, parse_money
from homegame.night.money.imports.past import Unclear

_NEGATIVE = re.compile(r"\((.+)\)|(.+)-|([^0-9]*)-(.+)")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][+-]?[0-9]{1,2}")
_THOUSANDS_GAP = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))")

_SERIAL = re.compile(r"[0-9]{5}(?:[.,][0-9]+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
_TIME = re.compile(r"(?:T|,? )([0-9]{1,2}:[0-9]{2}.*)", re.IGNORECASE)
_TWELVE_HOURS = re.compile(r"([0-9]{1,2})(:[0-9:.]+)([AP])M")
_DAY_FORMS = {
    r"[0-9]{4}\W.*": ("%Y %m %d",),
    r"[0-9]+\.[0-9]+\.[0-9]+": ("%d %m %Y", "%d %m %y"),
    r"[0-9/-]+": ("%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y"),
    r".*": ("%d %b %Y", "%d %b %y", "%d %B %Y", "%b %d %Y", "%B %d %Y"),
}
"""For the first shape that a date has, all that it may mean."""
_YEARS = range(1970, 2200)


def read_amount(cell: str, currency: str = "$") -> Cents:
    """As `parse_money`, and also `-8.50`, `(8.50)`, `8.50-`, `1 200` and `1.2E+03`."""
    text = _THOUSANDS_GAP.sub("", unicodedata.normalize("NFKC", cell).replace("−", "-")).removeprefix("+")
    if negative := _NEGATIVE.fullmatch(text):
        text = "".join(negative.groups(""))
    if _EXPONENT.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        text = f"{number:.2f}" if number == Decimal(f"{number:.2f}") else text
    return parse_money(text, currency) * (-1 if negative else 1)


def read_day(cell: str, near: date | None) -> date:
    """A cell that could be either of two days is the one that lies next to `near`."""
    return _read(cell, near)[0].date()


def read_moment(cell: str, near: date | None) -> datetime:
    """It has a time zone only if the cell has."""
    moment, has_time = _read(cell, near)
    if not has_time:
        raise BadInput(f"{cell!r} has lost its time of day. Use the file as it was downloaded")
    return moment


def _read(cell: str, near: date | None) -> tuple[datetime, bool]:
    text = " ".join(unicodedata.normalize("NFKC", cell).split())
    if _SERIAL.fullmatch(text):
        milliseconds = round(float(text.replace(",", ".")) * 24 * 3600 * 1000)
        return _SERIAL_ZERO + timedelta(milliseconds=milliseconds), not text.isdigit()
    day, *clock = _TIME.split(text)
    days, time_of_day = _days(day), _time(clock[0]) if clock else time()
    if not days or time_of_day is None:
        raise BadInput(f"{cell[:40]!r} is not a date. Write it like 2026-03-31")
    meant = [each for each in days if near and abs(each - near) <= timedelta(days=1)] or days
    if len(meant) > 1:
        either = " or ".join(f"{each.day} {each:%B %Y}" for each in days)
        raise Unclear(f"{cell!r} could be {either}", "day")
    return datetime.combine(meant[0], time_of_day), bool(clock)


@lru_cache(64)
def _days(text: str) -> list[date]:
    forms = next(forms for shape, forms in _DAY_FORMS.items() if re.fullmatch(shape, text))
    days = set()
    for form in forms:
        with suppress(ValueError):
            days.add(datetime.strptime(re.sub(r"\W+", " ", text), form).date())
    return sorted(day for day in days if day.year in _YEARS)


def _time(clock: str) -> time | None:
    text = re.sub("^(?=[0-9]:)", "0", clock.upper().replace(" ", "").replace("UTC", "Z"))
    if twelve := _TWELVE_HOURS.fullmatch(text):
        text = f"{int(twelve[1]) % 12 + 12 * (twelve[3] == 'P'):02}{twelve[2]}"
    with suppress(ValueError):
        return time.fromisoformat(text)
    return None
