"""Routes for the regulars and their tab."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.night.commands import Number, Typed, Word
from homegame.night.money.tab import Tick
from homegame.night.people.regulars import Regular
from homegame.server.context import context_of
from homegame.server.http.access import require_guest, require_owner, visitor_of
from homegame.server.http.api import body_of, reply, whole_number, with_body


class _Acquaintance(Struct, forbid_unknown_fields=True):
    """What a phone remembers of the last time that it sat down."""

    night: Number = 0
    seat: Word = ""
    name: Word = ""


class _Greeting(Struct):
    name: str | None
    """The regular whose phone this seems to be."""
    regulars: list[Regular]


class _Name(Struct, forbid_unknown_fields=True):
    name: Typed


class _SeatName(_Name):
    stranger: bool = False
    """A new name is a new person's, and not a better spelling."""


class _Merging(Struct, forbid_unknown_fields=True):
    into: Number


class _Settling(Struct, forbid_unknown_fields=True):
    settled: bool


def _number(request: Request, name: str = "number") -> int:
    return whole_number(request.path_params[name], "The number in the address")


def _everybody(request: Request) -> Response:
    require_guest(request)
    return reply(context_of(request).club.regulars.everybody())


@with_body
def _greet(request: Request) -> Response:
    require_guest(request)
    regulars, last = context_of(request).club.regulars, body_of(request, _Acquaintance)
    return reply(_Greeting(regulars.recognise(last.night, last.seat, last.name), regulars.everybody()))


def _profile(request: Request) -> Response:
    require_owner(request)
    return reply(context_of(request).club.regulars.profile(_number(request)))


@with_body
def _rename(request: Request) -> Response:
    require_owner(request)
    regulars, name = context_of(request).club.regulars, body_of(request, _Name).name
    (regulars.rename if request.method == "POST" else regulars.drop_former_name)(_number(request), name)
    return _tell_the_tables(request)


@with_body
def _merge(request: Request) -> Response:
    require_owner(request)
    regulars = context_of(request).club.regulars
    if request.method == "POST":
        regulars.merge(_number(request), body_of(request, _Merging).into)
    else:
        regulars.split(_number(request))
    return _tell_the_tables(request)


@with_body
def _name_seat(request: Request) -> Response:
    visitor, wanted = visitor_of(request), body_of(request, _SeatName)
    night, player = _number(request), _number(request, "player")
    context_of(request).club.regulars.name_seat(visitor, night, player, wanted.name, stranger=wanted.stranger)
    return _tell_the_tables(request)


def _tell_the_tables(request: Request) -> Response:
    context = context_of(request)
    for table in context.club.tables:
        if table.notice_names():
            context.rooms.changed(table).result()
    return reply({})


def _statement(request: Request) -> Response:
    return reply(context_of(request).club.tab.statement(visitor_of(request)))


@with_body
def _tick(request: Request) -> Response:
    context_of(request).club.tab.tick(visitor_of(request), body_of(request, Tick))
    return reply({})


def _untick(request: Request) -> Response:
    context_of(request).club.tab.undo(visitor_of(request), _number(request))
    return reply({})


@with_body
def _settle(request: Request) -> Response:
    require_owner(request)
    context_of(request).club.tab.mark_settled(_number(request), body_of(request, _Settling).settled)
    return reply({})


routes: list[BaseRoute] = [
    Route("/api/greeting", _greet, methods=["POST"]),
    Route("/api/people", _everybody),
    Route("/api/people/{number}", _profile),
    Route("/api/people/{number}/name", _rename, methods=["POST", "DELETE"]),
    Route("/api/people/{number}/merge", _merge, methods=["POST", "DELETE"]),
    Route("/api/nights/{number}/players/{player}/name", _name_seat, methods=["POST"]),
    Route("/api/nights/{number}/settled", _settle, methods=["POST"]),
    Route("/api/tab", _statement),
    Route("/api/tab/payments", _tick, methods=["POST"]),
    Route("/api/tab/payments/{number}", _untick, methods=["DELETE"]),
]
