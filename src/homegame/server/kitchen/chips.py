"""A night played with real chips. Anyone may have it settled; only the owner changes the standings."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.night.money import reports
from homegame.night.money.books import Recorded
from homegame.night.money.ledger import CHIPS_TITLE, Count, Ledger, count_chips
from homegame.server.context import context_of
from homegame.server.http.access import is_owner, require_owner
from homegame.server.http.api import body_of, reply, whole_number, with_body

_Id = Annotated[str, Meta(min_length=8, max_length=64)]


class _Night(Struct, kw_only=True, forbid_unknown_fields=True):
    counts: list[Count]
    title: str = CHIPS_TITLE
    day: date | None = None


class _Counting(_Night, kw_only=True):
    id: _Id | None = None


class _Recording(_Night, kw_only=True):
    id: _Id
    """A night is recorded once, and corrected if its id comes again with other figures."""


class _Settled(Struct):
    ledger: Ledger
    text: str
    csv: str
    host_address: str
    """Where the owner's browser was opened. A browser keeps his token for that address alone."""
    saved: Recorded | None
    """What the books hold of this night. Only the owner is told, and only if he gives its id."""


@with_body
def _count(request: Request) -> Response:
    night, context = body_of(request, _Counting), context_of(request)
    ledger = count_chips(night.counts, context.house.currency, night.title)
    ledger.day = night.day
    saved = (
        context.club.books.recorded(night.id, ledger, night.day) if night.id and is_owner(request) else None
    )
    return reply(_Settled(ledger, reports.as_text(ledger), reports.as_csv(ledger), context.site.local, saved))


@with_body
def _record(request: Request) -> Response:
    require_owner(request)
    night, context = body_of(request, _Recording), context_of(request)
    counted = count_chips(night.counts, context.house.currency, night.title)
    with context.saving:
        return reply(context.club.books.record(night.id, counted, night.day))


def _forget(request: Request) -> Response:
    require_owner(request)
    night = whole_number(request.path_params["number"], "The number in the address")
    context_of(request).club.books.forget(night)
    return reply({})


routes: list[BaseRoute] = [
    Route("/api/chips", _count, methods=["POST"]),
    Route("/api/nights", _record, methods=["POST"]),
    Route("/api/nights/{number}", _forget, methods=["DELETE"]),
]
