"""Running the application under uvicorn, and making up for the limits that uvicorn lacks."""

import asyncio
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from homegame.server.addresses import Site
from homegame.server.app import create_app
from homegame.server.context import Context
from homegame.server.machine.listener import accept_for_ever
from homegame.server.quotas import Limits

_PING_SECONDS = 15
"""A phone that has gone silent shows as away after one interval and one wait of this length."""
_BEING_REFUSED = 100
"""This many connections past the limit are told why. Any more are simply dropped."""
_HUNG_UP = (59, 64, 10057)
"""Windows' errors for a peer that hung up before it was accepted."""
_SPARE_FILES = _BEING_REFUSED + 200
_FULL_TEXT = b"This server has all the connections that it can take. Try again in a moment.\n"
_FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: text/plain\r\n"
    b"content-length: %d\r\n\r\n%s" % (len(_FULL_TEXT), _FULL_TEXT)
)


class Server(uvicorn.Server):
    """`run([listener])` serves until Ctrl-C, or until `should_exit` is set."""

    def __init__(self, context: Context, when_ready: Callable[[], object]) -> None:
        self._context = context
        self._when_ready = when_ready
        self._protocol = _limited_protocol(context.limits, context.site)
        self._chores: list[asyncio.Task[None]] = []
        _allow_open_files(context.limits.connections + _SPARE_FILES)
        config = uvicorn.Config(
            create_app(context),
            loop="asyncio",
            http=self._protocol,
            # Its `send` waits while the peer is not reading, which is how `Screen` learns of a slow one.
            ws="websockets-sansio",
            ws_max_size=context.limits.message_bytes,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            # Snapshots are small. Deflated beside other people's chat, their length could hint at cards.
            ws_per_message_deflate=False,
            lifespan="off",
            access_log=False,
            log_config=None,
            log_level="error",
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(_unless_a_peer_left)
        await super().startup([])
        protocol = partial(self._protocol, self.config, self.server_state, self.lifespan.state)
        for listener in sockets or []:
            self.keep_doing(accept_for_ever(listener, protocol, self.config.backlog))
        self._context.rooms.resume()
        self._when_ready()

    def keep_doing(self, chore: Coroutine[None, None, None]) -> None:
        """From now, when the server is ready, until it stops."""
        self._chores.append(asyncio.create_task(chore))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.wait(self._chores)
        await super().shutdown(sockets)
        await self._context.close()


def _unless_a_peer_left(loop: asyncio.AbstractEventLoop, problem: dict[str, Any]) -> None:
    """On Windows, asyncio reports a phone's dropped connection as an error of its own."""
    error = problem.get("exception")
    if not isinstance(error, ConnectionError) and getattr(error, "winerror", None) not in _HUNG_UP:
        loop.default_exception_handler(problem)


def _limited_protocol(limits: Limits, site: Site) -> type[H11Protocol]:
    class LimitedProtocol(H11Protocol):
        """uvicorn's `limit_concurrency` lets WebSockets by, and its keep-alive timeout runs only between
        requests. Nor does it give up on a closed connection whose peer will not read what is left.

        The parent class is private to uvicorn, so pyproject.toml allows only versions that were tested.
        """

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            _keep_prompt(transport.get_extra_info("socket"))
            if self.server and self.client:
                site.note_arrival(at=self.server[0], peer=self.client[0])
            self._unwelcome = len(self.connections) > limits.connections
            if len(self.connections) > limits.connections + _BEING_REFUSED:
                transport.abort()
            self._inspect(None)

        def data_received(self, data: bytes) -> None:
            if self._unwelcome:
                self.transport.write(_FULL)
                self.transport.close()
            else:
                super().data_received(data)

        def _inspect(self, before: object) -> None:
            """Drop a connection that is found twice running in the same wait."""
            if self.transport.get_extra_info("socket").fileno() < 0:
                return  # it is gone, and asyncio cannot abort a transport that closed as its buffer emptied
            wait: object = None
            if self.transport.is_closing():
                wait = "to close"
            elif self.transport.get_protocol() is self and (not self.cycle or self.cycle.response_complete):
                wait = ("for the request after", self.cycle)
            if wait is not None and wait == before:
                self.transport.abort()
            else:
                self.loop.call_later(limits.greeting_seconds, self._inspect, wait)

    return LimitedProtocol


def _keep_prompt(connection: socket.socket) -> None:
    """Send each frame at once, and do not let the system hoard old snapshots for a slow phone.

    asyncio would set the first itself, but not on connections to a listener that it was handed.
    """
    with suppress(OSError):  # the peer may be gone already
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)


def _allow_open_files(count: int) -> None:
    """macOS starts a process with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
