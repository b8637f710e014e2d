"""A tournament with real chips. The owner runs it; his guests watch, as does anyone with its link."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.night.kitchen import commands
from homegame.night.kitchen.desk import DeskView
from homegame.night.money import reports
from homegame.night.money.ledger import Ledger
from homegame.night.people.tokens import digest
from homegame.server.context import context_of
from homegame.server.http.access import is_owner, require_guest, require_owner
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.links import Links, kitchen_links


class _Kitchen(Struct):
    view: DeskView
    owner: bool
    links: Links


class _Result(Struct):
    ledger: Ledger
    text: str
    csv: str


def _links(request: Request) -> Links:
    context = context_of(request)
    return kitchen_links(context.club.link, context.site.shared)


def _require_watcher(request: Request) -> None:
    if digest(request.headers.get("homegame-table", "")) != digest(_links(request).key):
        require_guest(request)


def _watch(request: Request) -> Response:
    _require_watcher(request)
    return reply(_Kitchen(context_of(request).club.desk.view(), is_owner(request), _links(request)))


@with_body
def _change(request: Request) -> Response:
    require_owner(request)
    context = context_of(request)
    context.club.desk.apply(body_of(request, commands.Request), context.house.currency)
    return _watch(request)


def _result(request: Request) -> Response:
    _require_watcher(request)
    ledger = context_of(request).club.desk.ledger()
    return reply(_Result(ledger, reports.as_text(ledger), reports.as_csv(ledger)))


routes: list[BaseRoute] = [
    Route("/api/clock", _watch),
    Route("/api/clock", _change, methods=["POST"]),
    Route("/api/clock/ledger", _result),
]
