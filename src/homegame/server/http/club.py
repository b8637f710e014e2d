"""Routes of the club's one link: where it leads tonight, and replacing it."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.server.context import context_of
from homegame.server.http.access import has_club_key, is_member, is_owner, joined_table, require_owner
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.http.lobby import Listing, listing_of
from homegame.server.links import WeeklyLink, weekly_link


class _Tonight(Struct):
    owner: bool
    member: bool
    """Whether the sender is shown every open table. Anyone else is shown only one whose key he sent."""
    title: str | None
    """That of the open table or else the last, for those who are given `link`."""
    tables: list[Listing]
    link: WeeklyLink | None
    """For the owner, and for whoever has it already."""


class _Name(Struct):
    origin: str | None
    """The server by its `.local` name, for a browser that came by the numbers which it stands for."""


class _Replacement(Struct, forbid_unknown_fields=True):
    key: str
    """The one to be replaced, so that a request which is sent twice counts once."""


def _tonight(request: Request) -> Response:
    context, owner, member = context_of(request), is_owner(request), is_member(request)
    club, joined = context.club, joined_table(request)
    tables = [table for table in club.tables if table is joined or (member and not table.settings.practice)]
    tonight = _Tonight(
        owner, member, None, [listing_of(table, context.site.shared) for table in tables], None
    )
    if owner or has_club_key(request):
        tonight.title, tonight.link = club.title, weekly_link(club.link, context.site)
    return reply(tonight)


@with_body
def _replace(request: Request) -> Response:
    require_owner(request)
    context_of(request).club.replace_link(body_of(request, _Replacement).key)
    return _tonight(request)


async def _name(request: Request) -> Response:
    """A page at the numbers asks here by the name too, and learns whether its phone can find the name."""
    site = context_of(request).site
    page = request.headers.get("origin") or f"http://{request.headers['host']}"
    response = reply(_Name(site.named if page == site.shared else None))
    response.headers["Access-Control-Allow-Origin"] = site.shared
    return response


routes: list[BaseRoute] = [
    Route("/api/club", _tonight),
    Route("/api/club/link", _replace, methods=["POST"]),
    Route("/api/club/name", _name),
]
