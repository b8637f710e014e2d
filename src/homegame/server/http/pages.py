"""The browser client's files. A browser asks for each every time, and is sent it only if it has changed."""

from hashlib import sha256
from mimetypes import MimeTypes
from os import stat_result
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

# A table of our own: the shared one reads Windows' registry, which often calls JavaScript plain text.
_TYPES = MimeTypes()
_TYPES.add_type("text/javascript", ".js")


class _Client(StaticFiles):
    def file_response(self, path: PathLike, _: stat_result, scope: Scope, status_code: int = 200) -> Response:
        """The ETag is of the contents. Starlette's is of the date and size, which an upgrade can keep."""
        body = Path(path).read_bytes()
        headers = {"ETag": f'W/"{sha256(body).hexdigest()[:24]}"', "Cache-Control": "no-cache"}
        if headers["ETag"] in Headers(scope=scope).get("if-none-match", ""):
            return Response(None, 304, headers)
        return Response(body, status_code, headers, _TYPES.guess_type(path)[0])


_CLIENT = _Client(directory=WEB, follow_symlink=True)  # some installers link each file to their cache


async def _static(request: Request) -> Response:
    return await _CLIENT.get_response(request.path_params.get("name", "shared/icon.svg"), request.scope)


async def _page(request: Request) -> Response:
    """Each folder with an index is a page. Whoever mistypes an address in a browser lands on the first."""
    folder = request.path_params["address"].partition("/")[0].lower()
    try:
        return await _CLIENT.get_response(f"{folder or 'home'}/index.html", request.scope)
    except HTTPException:
        if folder not in ("", "api") and "text/html" in request.headers.get("accept", ""):
            return RedirectResponse("/")
        raise


_SMALLEST = [Middleware(GZipMiddleware, minimum_size=1, compresslevel=9)]
routes: list[BaseRoute] = [
    Route("/static/{name:path}", _static, middleware=_SMALLEST),
    Route("/favicon.ico", _static, middleware=_SMALLEST),
    Route("/{address:path}", _page, middleware=_SMALLEST),
]
