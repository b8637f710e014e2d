"""What every route needs: reading a request strictly, and writing a response.

A route that reads a file, a table or the database is a plain function, which Starlette runs in a thread.
One that must be a coroutine hands such work to `run_in_threadpool`.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from homegame import wire
from homegame.errors import BadInput
from homegame.server.quotas import Limits
from homegame.server.refusals import TooLarge, refusal

T = TypeVar("T")


def with_body(route: Callable[[Request], T]) -> Callable[[Request], Awaitable[T]]:
    """For a plain function that calls `body_of`. It gets its thread only once the body has come."""

    @wraps(route)
    async def receiving(request: Request) -> T:
        request.state.body = await _received(request)
        return await run_in_threadpool(route, request)

    return receiving


def body_of(request: Request, kind: type[T]) -> T:
    """The content type is required because a form on another site cannot set it."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise BadInput("Send the body as JSON, with the header Content-Type: application/json.")
    return wire.decode(request.state.body, kind)


async def _received(request: Request) -> bytes:
    """The body, within the limits on size and time."""
    limits: Limits = request.app.state.context.limits
    body = bytearray()
    try:
        async with asyncio.timeout(limits.greeting_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.body_bytes:
                    raise TooLarge(f"That is too large: a request may hold {limits.body_bytes // 1024} KB.")
    except (TimeoutError, ClientDisconnect):
        raise BadInput("Only a part of the request arrived.") from None
    return bytes(body)


def whole_number(text: str, what: str) -> int:
    """A number from a path or a query, small enough for SQLite."""
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise BadInput(f"{what} must be a whole number, not {text[:40]!r}.")
    return int(text)


def reply(value: object, status: int = 200) -> Response:
    return Response(wire.encode(value), status, media_type="application/json")


def download(text: str, filename: str, media_type: str = "text/plain") -> Response:
    plain_name = re.sub(r"[^A-Za-z0-9.]+", "-", filename)
    disposition = f'attachment; filename="{plain_name}"'
    return Response(text, media_type=media_type, headers={"Content-Disposition": disposition})


def error_reply(error: Exception) -> Response:
    told = refusal(error)
    return reply({"error": {"code": told.code, "message": told.message}}, told.status)
