"""homegame's own CSV, as `reports.as_csv` writes it: one night, with a row for each player."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from homegame.errors import BadInput
from homegame.money import Cents, format_money
from homegame.night.money.imports.cells import read_day
from homegame.night.money.imports.past import Answers, Entrant, PastNight, Unclear
from homegame.night.money.imports.sheet import Line, Sheet, without_totals
from homegame.night.money.payments import scaled_to_zero
from homegame.night.people.typed import likeness, one_line, player_name

T = TypeVar("T")

TITLE = "Imported night"
_AMOUNTS = ("bought in", "cashed out", "chips", "net", "due")
COLUMNS = ("date", "player", "bot", *_AMOUNTS, "currency")
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}


def read(sheet: Sheet, answers: Answers) -> PastNight:
    lines = without_totals(sheet.lines(COLUMNS), ("player", "bot"), _AMOUNTS)
    currency = _shared(lines, "currency", lambda cell: one_line(cell, "currency", 8))
    rows = [(_entrant(line, currency), line.amount("due", currency), line) for line in lines]
    # The ledger's own order, however the rows have been sorted, for it decides who gets an odd cent.
    rows.sort(key=lambda row: (row[0].bought_in - row[0].final, -abs(row[1])))
    _check_people([row for row in rows if not row[0].bot], currency)
    entrants, day = [entrant for entrant, _, _ in rows], _day(lines, answers.day)
    figures = sorted((each.key, each.bought_in, each.final) for each in entrants)
    identity = f"homegame {day} {currency} {figures!a}"
    return PastNight(identity=identity, title=TITLE, day=day, currency=currency, entrants=entrants)


def _day(lines: list[Line], given: date | None) -> date:
    if any(line.cells["date"] for line in lines):
        return _shared(lines, "date", lambda cell: read_day(cell, given))
    if given is None:
        raise Unclear("The date column is empty.", "day")
    return given


def _shared(lines: list[Line], column: str, reader: Callable[[str], T]) -> T:
    first = lines[0].read(column, reader)
    for line in lines:
        if line.read(column, reader) != first:
            raise line.refusal(f"its {column} is not that of line {lines[0].number}. A file holds one night.")
    return first


def _entrant(line: Line, currency: str) -> Entrant:
    name = line.read("player", player_name)
    bought_in, cashed_out, chips, net, _ = (line.amount(column, currency) for column in _AMOUNTS)
    if min(bought_in, cashed_out + chips) < 0:
        raise line.refusal("nobody buys in for less than nothing, or leaves with less.")
    if net != cashed_out + chips - bought_in:
        raise line.refusal("net is not cashed out plus chips less bought in.")
    bot = line.read("bot", _yes_or_no)
    return Entrant(key=likeness(name), nicknames=[name], bot=bot, bought_in=bought_in, final=bought_in + net)


def _yes_or_no(cell: str) -> bool:
    if likeness(cell) not in _YES_OR_NO:
        raise BadInput(f"{cell[:40]!r} is neither yes nor no")
    return _YES_OR_NO[likeness(cell)]


def _check_people(rows: list[tuple[Entrant, Cents, Line]], currency: str) -> None:
    """Bots, or a count of chips that was out, leave nets that do not sum to zero. What is due always does."""
    seen: dict[str, Line] = {}
    for entrant, _, line in rows:
        if (first := seen.setdefault(entrant.key, line)) is not line:
            raise line.refusal(f"{entrant.nicknames[0]} is on line {first.number} too.")
    if surplus := sum(due for _, due, _ in rows):
        raise BadInput(
            f"What is due adds up to {format_money(surplus, currency)}, not to zero. Is a row missing?"
        )
    nets = [entrant.final - entrant.bought_in for entrant, _, _ in rows]
    for (_, due, line), reckoned in zip(rows, scaled_to_zero(nets), strict=True):
        if due == reckoned:
            continue
        if not any(due for _, due, _ in rows):
            raise BadInput("Nothing is due to anybody, so this was practice, which stays out of the books.")
        if sum(nets):
            total = format_money(sum(nets), currency)
            raise line.refusal(f"the nets add up to {total}, not to zero, and due does not follow.")
        raise line.refusal("due is not the same as net.")
