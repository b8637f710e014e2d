"""PokerNow's ledger: a row for each sitting, under an id that outlives a nickname."""

import re
from datetime import UTC, date, datetime
from decimal import Decimal

from msgspec import Struct

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night.money.imports.cells import read_moment
from homegame.night.money.imports.past import Answers, Entrant, PastNight, Unclear, Unit, distinct
from homegame.night.money.imports.sheet import Line, Sheet, without_totals
from homegame.night.people.typed import one_line, player_name

TITLE = "PokerNow"
_AMOUNTS = ("buy_in", "buy_out", "stack", "net")
COLUMNS = ("player_nickname", "player_id", "session_start_at", "session_end_at", *_AMOUNTS)
LOG_COLUMNS = ("entry", "at", "order")
"""Those of its other download, which tells of every hand."""
_ESCROW = "nit_escrow"
"""Newer ledgers have it, for chips that are held back for a side game."""

_LONGEST_ID = 64
_LIKE_MONEY = re.compile(r"[.,]00?(?![0-9eE+])|[^-−+()\d.,\s'’eE]")
_FOR_EVER = datetime.max.replace(tzinfo=UTC)


class _Sitting(Struct, frozen=True):
    id: str
    nickname: str
    start: datetime | None
    """None if he was never dealt in."""
    end: datetime | None
    """None if he was still seated when the file was downloaded."""
    bought_in: Cents
    net: Cents


def read(sheet: Sheet, answers: Answers) -> PastNight:
    lines = without_totals(sheet.lines(COLUMNS, [_ESCROW]), ("player_nickname", "player_id"), _AMOUNTS)
    unit = _unit(lines, answers.unit)
    sittings = [_sitting(line, unit, answers.day) for line in lines]
    if surplus := sum(line.amount("net") for line in lines):
        raise BadInput(
            f"The nets add up to {Decimal(surplus) / 100:+f}, not to zero. A row may be missing, "
            "or the ledger was downloaded in the middle of a hand: download it again."
        )
    starts = [(_minute(each.start), each.id.casefold()) for each in sittings if each.start]
    if not starts:
        raise BadInput("No row has a session_start_at, so no hand was dealt.")
    began, first_id = min(starts)
    by_id: dict[str, list[_Sitting]] = {}
    for sitting in sorted(sittings, key=lambda each: each.start or began, reverse=True):
        by_id.setdefault(sitting.id, []).append(sitting)
    return PastNight(
        identity=f"pokernow {began.isoformat()} {first_id}",
        title=TITLE,
        day=began.astimezone().date(),
        entrants=[_entrant(by_id[id]) for id in sorted(by_id, key=str.casefold)],
        unit=unit,
        as_of=max(_minute(moment) for each in sittings for moment in (each.start, each.end) if moment),
    )


def _unit(lines: list[Line], chosen: Unit | None) -> Unit:
    """Whole numbers are taken for cents. With `.00` or a currency sign they could as well be either."""
    cells = [(line, column) for line in lines for column in _AMOUNTS]
    for line, column in cells:
        if line.amount(column) % 100:
            if chosen == "cents":
                raise Unclear(
                    f"Line {line.number}: {line.cells[column]!r} is no whole number of cents.", "unit"
                )
            return "whole"
    for line, column in cells:
        if not chosen and _LIKE_MONEY.search(cell := line.cells[column]):
            raise Unclear(f"Line {line.number}: {cell!r} could be in cents or in whole units.", "unit")
    return chosen or "cents"


def _sitting(line: Line, unit: Unit, day: date | None) -> _Sitting:
    def moment(column: str) -> datetime | None:
        if not line.cells[column]:
            return None
        when = line.read(column, lambda cell: read_moment(cell, day))
        return when.replace(tzinfo=when.tzinfo or UTC)

    id = line.read("player_id", lambda cell: one_line(cell, "id", _LONGEST_ID))
    bought_in, left_with, stack, net = map(line.amount, _AMOUNTS)
    if min(bought_in, left_with, stack) < 0:
        raise line.refusal("only the net can be less than nothing.")
    if net + bought_in - left_with - stack not in (0, line.amount(_ESCROW)):
        raise line.refusal("net is not buy_out plus stack less buy_in.")
    scale = 100 if unit == "cents" else 1
    nickname = line.read("player_nickname", player_name)
    start, end = moment("session_start_at"), moment("session_end_at")
    return _Sitting(id, nickname, start, end, bought_in // scale, net // scale)


def _entrant(sittings: list[_Sitting]) -> Entrant:
    return Entrant(
        key=sittings[0].id,
        outside_id=f"pokernow:{sittings[0].id}",
        nicknames=distinct(each.nickname for each in sittings),
        bought_in=sum(each.bought_in for each in sittings),
        final=sum(each.bought_in + each.net for each in sittings),
        spans=[(each.start, each.end or _FOR_EVER) for each in sittings if each.start],
    )


def _minute(moment: datetime) -> datetime:
    """A spreadsheet may drop the seconds."""
    return moment.astimezone(UTC).replace(second=0, microsecond=0)
