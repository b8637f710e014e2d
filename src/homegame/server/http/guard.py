"""The gate that every request passes: who sent it, how often, and the headers that protect the reply."""

from asyncio import CancelledError
from collections.abc import Callable
from functools import lru_cache

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homegame.server.addresses import Site
from homegame.server.http.api import error_reply
from homegame.server.quotas import Limits, Ration
from homegame.server.refusals import Busy, Forbidden, TooFast

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; media-src 'self'; manifest-src 'self'; connect-src 'self'{also}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # Under "no-referrer", some browsers send "Origin: null" with the page's own POSTs.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

_REMEMBERED_ADDRESSES = 4096


class Guard:
    """ASGI middleware. It also turns whatever a route raises into the API's error form."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._ration_of: Callable[[str], Ration] = lru_cache(_REMEMBERED_ADDRESSES)(
            lambda _address: Ration(limits.requests)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
            return
        if scope["type"] == "websocket":
            try:
                self._admit(scope)
            except (Forbidden, TooFast):
                await send({"type": "websocket.close"})  # before the handshake, this is a 403
                return
        await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def send_protected(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = self._policy(scope)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._admit(scope)
            await self._app(scope, receive, send_protected)
        except Exception as error:
            if begun:
                raise
            await error_reply(error)(scope, receive, send_protected)
        except CancelledError:  # Ctrl-C during slow work. The task ends here, so nothing is kept waiting.
            if not begun:
                await error_reply(Busy("The server is stopping."))(scope, receive, send_protected)

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.answers_to(host):
            raise Forbidden(
                "This server does not go by that name. To reach it through a proxy or a tunnel, "
                "start it with --public-url."
            )
        # Browsers always name the page behind a socket or a POST. Other programs have no page to name.
        if origin is not None and not self._site.is_own_page(origin, host):
            raise Forbidden("Pages from other sites may not use this server.")
        if scope["type"] == "websocket" or scope["path"].startswith("/api/"):
            address = scope["client"][0] if scope.get("client") else ""
            if not self._ration_of(address).take():
                raise TooFast("Too many requests. Wait a moment and try again.")

    def _policy(self, scope: Scope) -> str:
        # Older Safari does not count the page's own WebSocket as 'self', so its addresses are spelled out.
        host = Headers(scope=scope).get("host", "")
        origins = {self._site.shared, *([f"http://{host}"] if self._site.answers_to(host) else [])}
        sockets = "".join(
            f" ws{origin.removeprefix('http')}" for origin in sorted(origins) if "[" not in origin
        )
        return _POLICY.format(also=sockets + (f" {named}" if (named := self._site.named) else ""))
