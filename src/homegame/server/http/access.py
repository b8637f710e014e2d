"""Who is asking, by the tokens in the request's headers.

Where a request comes from proves nothing: behind a proxy, everybody comes from this machine.
"""

from starlette.requests import Request

from homegame.night.table import Credential, Table
from homegame.server.context import context_of
from homegame.server.refusals import Forbidden, NotFound


def is_owner(request: Request) -> bool:
    return context_of(request).is_owner(request.headers.get("homegame-owner"))


def require_owner(request: Request) -> None:
    """The owner started the server. A table's host, who may be any player, has no say over it."""
    if not is_owner(request):
        raise Forbidden("Only the host can do that, from the browser that homegame opened when it started.")


def require_guest(request: Request) -> None:
    """Admit the owner, and anyone who was given a night's join link."""
    if is_owner(request):
        return
    table = joined_table(request)
    if table is None or table.settings.practice:
        raise Forbidden("This is for those who play here. Open your table's link on this device first.")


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
