"""Routes for setting a tournament up and for working out a deal. A table and /clock use the same ones."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.money import Cents
from homegame.night.commands import Word
from homegame.night.storage.setups import KeptSetUp
from homegame.server.context import context_of
from homegame.server.http.access import require_guest, visitor_of
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.refusals import Forbidden
from homegame.tournament.levels import Chips
from homegame.tournament.prizes import chop
from homegame.tournament.sketch import Sketch, appraise


class _Name(Struct, forbid_unknown_fields=True):
    name: Word


class _Stacks(Struct, forbid_unknown_fields=True):
    stacks: list[Chips]
    prizes: list[Cents]


@with_body
def _appraise(request: Request) -> Response:
    return reply(appraise(body_of(request, Sketch)))


def _kept(request: Request) -> Response:
    require_guest(request)
    return reply(context_of(request).club.setups.all())


@with_body
def _keep_or_forget(request: Request) -> Response:
    visitor, setups = visitor_of(request), context_of(request).club.setups
    if not (visitor.owner or visitor.host):
        raise Forbidden("Only the host can keep or delete a set-up.")
    if request.method == "POST":
        wanted = body_of(request, KeptSetUp)
        setups.keep(wanted.name, wanted.sketch)
    else:
        setups.forget(body_of(request, _Name).name)
    return reply(setups.all())


@with_body
def _chop(request: Request) -> Response:
    asked = body_of(request, _Stacks)
    return reply(chop(asked.stacks, asked.prizes))


routes: list[BaseRoute] = [
    Route("/api/tournaments/plan", _appraise, methods=["POST"]),
    Route("/api/tournaments/setups", _kept),
    Route("/api/tournaments/setups", _keep_or_forget, methods=["POST", "DELETE"]),
    Route("/api/tournaments/chop", _chop, methods=["POST"]),
]
