"""What every route needs: reading a request strictly, and writing a response."""

import asyncio
import re
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from homegame import wire
from homegame.errors import BadInput
from homegame.server.quotas import Limits
from homegame.server.refusals import TooLarge, refusal

T = TypeVar("T")


async def read_json(request: Request, kind: type[T]) -> T:
    """The body as `kind`, within the limits on size and time.

    The content type is required because a form on another site cannot set it.
    """
    limits: Limits = request.app.state.context.limits
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise BadInput("Send the body as JSON, with the header Content-Type: application/json.")
    body = bytearray()
    try:
        async with asyncio.timeout(limits.greeting_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.body_bytes:
                    raise TooLarge(f"That is too large: a request may hold {limits.body_bytes // 1024} KB.")
    except (TimeoutError, ClientDisconnect):
        raise BadInput("Only a part of the request arrived.") from None
    return wire.decode(bytes(body), kind)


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
