"""Routes for getting to a table, and the others that need none."""

import secrets
import sys
from typing import Annotated, Literal

import segno
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from homegame.errors import BadInput
from homegame.night.commands import Options, Strength, Typed, Word
from homegame.night.table import Credential, Table
from homegame.server.addresses import Site
from homegame.server.context import context_of
from homegame.server.http.access import is_member, is_owner, joined_table, require_guest, require_owner
from homegame.server.http.api import body_of, reply, whole_number, with_body
from homegame.server.links import Links, kitchen_links, links_of, read_code, table_page
from homegame.server.refusals import Forbidden, NotFound, TooFast


class Listing(Struct):
    name: str
    players: list[str]
    links: Links


class _About(Struct):
    owner: bool
    address: str
    house: str
    currency: str
    tables: list[Listing]


class _Hosting(Struct):
    """What helps the owner to get his friends connected."""

    networks: dict[str, str]
    """The addresses that he may choose from, each with its adapter's name."""
    trouble: Literal["loopback", "no-network", "nobody-yet"] | None
    system: str
    """Python's name for it, such as `win32` or `darwin`."""


class _Invitation(Struct):
    links: Links
    hosting: _Hosting | None


class _Address(Struct, forbid_unknown_fields=True):
    address: Word


class _Code(Struct, forbid_unknown_fields=True):
    code: Typed


class _NewTable(Struct, forbid_unknown_fields=True):
    name: Typed = ""


class _Practice(Struct, forbid_unknown_fields=True):
    game: Word
    options: Options = {}
    strength: Strength = "medium"


class _Text(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=1, max_length=600)]


async def _health(_request: Request) -> Response:
    return PlainTextResponse("ok")


def _about(request: Request) -> Response:
    context, owner, joined = context_of(request), is_owner(request), joined_table(request)
    origin, house = context.site.shared, context.house
    tables = [
        listing_of(table, origin)
        for table in context.club.tables
        if table is joined or (owner and not table.settings.practice)
    ]
    return reply(_About(owner, origin, house.name, house.currency, tables))


def listing_of(table: Table, origin: str) -> Listing:
    seats = table.snapshot(Credential(tv=True)).table.seats
    return Listing(table.title, [seat.name for seat in seats], links_of(table, origin))


@with_body
def _join(request: Request) -> Response:
    context = context_of(request)
    code = read_code(body_of(request, _Code).code).encode()
    if context.wrong_codes.spent:
        raise TooFast("Too many wrong codes have been tried. Wait ten seconds, or ask the host for the link.")
    club, origin = context.club, context.site.shared
    kitchen = [kitchen_links(club.link, origin)] if club.desk.is_set_up else []
    for links in [links_of(table, origin) for table in club.tables] + kitchen:
        if secrets.compare_digest(code, read_code(links.code).encode()):
            return reply(links)
    context.wrong_codes.take()
    raise NotFound("No table has that code. It is six letters, and the host's screen shows it.")


@with_body
def _invitation(request: Request) -> Response:
    site, table = context_of(request).site, joined_table(request)
    if table is None:
        raise Forbidden("Only those at a table can invite others to it.")
    if request.method == "POST":
        require_owner(request)
        site.choose(body_of(request, _Address).address)
    return reply(_Invitation(links_of(table, site.shared), _hosting(site) if is_owner(request) else None))


def _hosting(site: Site) -> _Hosting:
    hosting = _Hosting(site.networks, None, sys.platform)
    if site.private:
        hosting.trouble = "no-network" if site.on_every_network else "loopback"
    elif site.networks and site.shared not in site.reached:
        hosting.trouble = "nobody-yet"
    return hosting


@with_body
def _open_table(request: Request) -> Response:
    require_owner(request)
    context = context_of(request)
    name = body_of(request, _NewTable).name.strip()
    table = context.rooms.open(name or None, context.house_id if context.house_is_fixed else None)
    return reply(links_of(table, context.site.shared))


def _table_of_night(request: Request) -> Response:
    require_owner(request)
    night = whole_number(request.path_params["number"], "The number in the address")
    return reply({"url": table_page(context_of(request).club.table_of(night))})


@with_body
def _practise(request: Request) -> Response:
    require_guest(request)
    context, wanted = context_of(request), body_of(request, _Practice)
    rules = context.rules(wanted.game, wanted.options)
    return reply({"url": context.rooms.open_practice(rules, strength=wanted.strength)})


@with_body
def _qr(request: Request) -> Response:
    if not (joined_table(request) or is_member(request)):
        raise Forbidden("Only those at a table can have a link drawn.")
    text = body_of(request, _Text).text
    if not text.isascii():
        raise BadInput("A link is written in plain ASCII.")
    code = segno.make_qr(text)
    return reply({"image": code.svg_data_uri(light="#fff", omitsize=True)})


async def _job(request: Request) -> Response:
    jobs = context_of(request).jobs
    job = jobs.find(request.path_params["id"])
    if request.method == "DELETE":
        jobs.cancel(job)
    return reply(jobs.status(job))


routes: list[BaseRoute] = [
    Route("/healthz", _health),
    Route("/api/server", _about),
    Route("/api/join", _join, methods=["POST"]),
    Route("/api/invitation", _invitation, methods=["GET", "POST"]),
    Route("/api/tables", _open_table, methods=["POST"]),
    Route("/api/nights/{number}/table", _table_of_night),
    Route("/api/practice", _practise, methods=["POST"]),
    Route("/api/qr", _qr, methods=["POST"]),
    Route("/api/jobs/{id}", _job, methods=["GET", "DELETE"]),
]
