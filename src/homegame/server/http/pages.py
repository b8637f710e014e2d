"""The browser client's files: each read and compressed once, and sent again only when it has changed."""

import gzip
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from homegame.server.refusals import NotFound

WEB = Path(__file__).parents[2] / "web"

# Not `mimetypes`: on Windows it reads the registry, which often calls JavaScript plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_PLAIN_PATH = re.compile(r"(?:[\w-]{1,64}/){0,8}[\w-][\w.-]{0,63}", re.ASCII)
"""No parent folder, drive or backslash can be written in this form."""


class _File(Struct, frozen=True):
    plain: bytes
    compressed: bytes
    etag: str


@lru_cache(maxsize=512)
def _read(path: Path, _modified: int) -> _File:
    plain = path.read_bytes()
    return _File(plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:24]}"')


def _find(name: str) -> _File | None:
    path = WEB / name
    if _PLAIN_PATH.fullmatch(name) and path.suffix in _MEDIA_TYPES and path.is_file():
        return _read(path, path.stat().st_mtime_ns)
    return None


def _send(request: Request, name: str) -> Response:
    file = _find(name)
    if file is None:
        raise NotFound("There is nothing at this address.")
    headers = {"ETag": file.etag, "Cache-Control": "no-cache"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    body = file.plain
    if "gzip" in request.headers.get("accept-encoding", ""):
        body = file.compressed
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(body, headers=headers, media_type=_MEDIA_TYPES[Path(name).suffix])


async def _static(request: Request) -> Response:
    return _send(request, request.path_params["name"])


async def _icon(request: Request) -> Response:
    return _send(request, "shared/icon.svg")


async def _page(request: Request) -> Response:
    """Each folder with an index is a page. Whoever mistypes an address in a browser lands on the first."""
    folder = request.path_params["address"].partition("/")[0].lower()
    name = f"{folder or 'home'}/index.html"
    if folder not in ("", "api") and _find(name) is None and "text/html" in request.headers.get("accept", ""):
        return RedirectResponse("/")
    return _send(request, name)


routes: list[BaseRoute] = [
    Route("/static/{name:path}", _static),
    Route("/favicon.ico", _icon),
    Route("/{address:path}", _page),
]
