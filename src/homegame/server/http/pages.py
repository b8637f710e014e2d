"""The browser client's files. A browser asks for each every time, and is sent it only if it has changed."""

import gzip
from functools import lru_cache
from hashlib import sha256
from mimetypes import MimeTypes
from os import stat_result
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

# A table of our own: the shared one reads Windows' registry, which often calls JavaScript plain text.
_TYPES = MimeTypes()
_TYPES.add_type("text/javascript", ".js")


class _File(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str
    """Of the contents. Starlette's is of the date and size, which an upgrade can keep."""


@lru_cache(maxsize=1024)
def _prepared(path: str, *_version: int) -> _File:
    body = Path(path).read_bytes()
    return _File(body, gzip.compress(body, mtime=0), f'W/"{sha256(body).hexdigest()[:24]}"')


def _file_at(path: PathLike, status: stat_result) -> _File:
    return _prepared(str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size)


class _Client(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, stat_result | None]:
        """Starlette calls this in a thread, so here a file is read and compressed, once."""
        found, status = super().lookup_path(path)
        if status and S_ISREG(status.st_mode):
            _file_at(found, status)
        return found, status

    def file_response(
        self, path: PathLike, status: stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        file, asked = _file_at(path, status), Headers(scope=scope)
        body, headers = file.plain, {"ETag": file.etag, "Cache-Control": "no-cache"}
        if file.etag in asked.get("if-none-match", ""):
            return Response(None, 304, headers)
        if "gzip" in asked.get("accept-encoding", ""):
            body, headers = file.gzipped, headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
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


routes: list[BaseRoute] = [
    Route("/static/{name:path}", _static),
    Route("/favicon.ico", _static),
    Route("/{address:path}", _page),
]
