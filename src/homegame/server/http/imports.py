"""Routes by which the owner brings in past nights from files."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.errors import BadInput
from homegame.files import decode_text
from homegame.night.commands import Typed
from homegame.night.money.imports.importer import Match, Outcome
from homegame.night.money.imports.past import Answers, PastNight, Question, Unclear, Unit
from homegame.night.money.imports.readers import MOST_BYTES, read_night
from homegame.server.context import context_of
from homegame.server.http.access import require_owner
from homegame.server.http.api import body_of, reply, with_body

_MOST_FILES = 100


class _LedgerFile(Struct, forbid_unknown_fields=True):
    content: bytes
    answers: Answers = Answers()


class _Importing(Struct, forbid_unknown_fields=True):
    files: list[_LedgerFile]
    names: Annotated[dict[Typed, Typed | None], Meta(max_length=1000)] = {}
    """By `Match.key`: whom he is to be taken for, or null for somebody new."""
    paid: bool = True
    preview: bool = False


class _FileReport(Struct):
    outcome: Outcome | None = None
    unit: Unit | None = None
    refusal: str | None = None
    question: Question | None = None
    """An answer that would lift the refusal."""


class _Imported(Struct):
    files: list[_FileReport]
    matches: list[Match]


@with_body
def _import(request: Request) -> Response:
    """A file that is refused is left out, and the others are recorded together."""
    require_owner(request)
    wanted, context = body_of(request, _Importing), context_of(request)
    if len(wanted.files) > _MOST_FILES:
        raise BadInput(f"That is too many files: import {_MOST_FILES} at a time.")
    reports = [_FileReport() for _ in wanted.files]
    readable: list[tuple[PastNight, Answers]] = []
    for file, report in zip(wanted.files, reports, strict=True):
        try:
            night = read_night(decode_text(file.content, "This file", MOST_BYTES), file.answers)
        except BadInput as error:
            report.refusal = str(error)
            report.question = error.question if isinstance(error, Unclear) else None
        else:
            report.unit = night.unit
            readable.append((night, file.answers))
    done = context.club.importer.bring_in(
        readable, wanted.names, context.house.currency, paid=wanted.paid, preview=wanted.preview
    )
    for report, outcome in zip((each for each in reports if not each.refusal), done.outcomes, strict=True):
        report.outcome = outcome
    return reply(_Imported(reports, done.matches))


routes: list[BaseRoute] = [Route("/api/imports", _import, methods=["POST"])]
