"""Who is asking, by the tokens in the request's headers.

Where a request comes from proves nothing: behind a proxy, everybody comes from this machine.
"""

from starlette.requests import Request

from homegame.night.people.visitor import Visitor
from homegame.night.table import Credential, Table
from homegame.server.context import context_of
from homegame.server.refusals import Forbidden, NotFound


def is_owner(request: Request) -> bool:
    return context_of(request).is_owner(request.headers.get("homegame-owner"))


def require_owner(request: Request) -> None:
    """The owner started the server. A table's host, who may be any player, has no say over it."""
    if not is_owner(request):
        raise Forbidden("Only the host can do that, from the browser that homegame opened when it started.")


def has_club_key(request: Request) -> bool:
    key = request.headers.get("homegame-club")
    return key is not None and context_of(request).club.link.has_key(key)


def is_member(request: Request) -> bool:
    """Whether he is led to tonight's table: by the club's link, or that of a night which is over.

    Replacing the club's link cuts off the links of all earlier nights too, or it would shut nobody out.
    """
    if is_owner(request) or has_club_key(request):
        return True
    table = _real_table(request)
    return table is not None and table.ended and table.night > context_of(request).club.link.after_night


def require_guest(request: Request) -> None:
    """Admit a member, and anyone who was given the link of a night that is under way."""
    table = _real_table(request)
    if not ((table and not table.ended) or is_member(request)):
        raise Forbidden("This is for those who play here. Open your table's link on this device first.")


def visitor_of(request: Request) -> Visitor:
    require_guest(request)
    if joined_table(request) is None:
        return Visitor(owner=is_owner(request))
    table, credential = table_of(request)
    return table.visitor(credential)


def table_of(request: Request) -> tuple[Table, Credential]:
    key = request.headers.get("homegame-table")
    if not key:
        raise Forbidden("This needs a table's link. Ask the host for it.")
    return context_of(request).club.enter(key, request.headers.get("homegame-seat"), owner=is_owner(request))


def known_table(request: Request) -> Table | None:
    """The table whose key or TV key was sent, if any. A browser may well remember one that is gone."""
    try:
        return table_of(request)[0]
    except (Forbidden, NotFound):
        return None


def joined_table(request: Request) -> Table | None:
    """As `known_table`, but a TV's key does not count."""
    table = known_table(request)
    return table if table and table.link == request.headers["homegame-table"] else None


def _real_table(request: Request) -> Table | None:
    table = joined_table(request)
    return None if table is None or table.settings.practice else table
