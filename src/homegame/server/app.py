"""The ASGI application: every route, behind the guard."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from homegame.server import kitchen, workshop
from homegame.server.context import Context
from homegame.server.http import club, imports, lessons, lobby, pages, queries, regulars, tournaments
from homegame.server.http.api import error_reply
from homegame.server.http.guard import Guard
from homegame.server.refusals import NotFound
from homegame.server.table.sockets import table_socket


def create_app(context: Context) -> Starlette:
    app = Starlette(
        routes=[
            WebSocketRoute("/ws", table_socket),
            *lobby.routes,
            *club.routes,
            *queries.routes,
            *lessons.routes,
            *kitchen.routes,
            *regulars.routes,
            *imports.routes,
            *tournaments.routes,
            *workshop.routes,
            *pages.routes,  # last, because it takes any address
        ],
        middleware=[
            Middleware(Guard, site=context.site, limits=context.limits),
            Middleware(GZipMiddleware, compresslevel=4),
        ],
        exception_handlers={HTTPException: _no_such_route},
    )
    app.state.context = context
    return app


async def _no_such_route(request: Request, _error: Exception) -> Response:
    return error_reply(NotFound(f"Nothing at this address takes a {request.method}."))
