"""One browser at one table: the sending half of its socket.

Nothing is queued for a screen. A new snapshot takes the place of one that the socket has not yet
taken, so a screen that reads slowly skips to the newest state and costs the others nothing.
"""

import asyncio
from time import monotonic

from msgspec import Raw
from starlette.websockets import WebSocket, WebSocketDisconnect

from homegame import wire
from homegame.night.table import Credential
from homegame.server.table.messages import Odds, Outgoing, Snapshot


class Screen:
    def __init__(self, socket: WebSocket, credential: Credential, patience: float) -> None:
        self.credential = credential
        self._socket = socket
        self._patience = patience
        self._frame: bytes | None = None
        self._odds: Odds | None = None
        self._news = asyncio.Event()
        self._sending = asyncio.Lock()
        self._sending_since: float | None = None

    def show(self, frame: bytes) -> None:
        self._frame = frame
        self._news.set()

    def show_odds(self, odds: Odds) -> None:
        self._odds = odds
        self._news.set()

    async def follow(self) -> None:
        """Keep the browser up to date until cancelled."""
        while True:
            await self._news.wait()
            self._news.clear()
            await self.send()

    async def watch(self) -> None:
        """Raise `TimeoutError` once the browser has made no room for `patience` seconds.

        One timer serves all the frames, of which a busy server sends a thousand a second.
        """
        while (waited := monotonic() - (self._sending_since or monotonic())) < self._patience:
            await asyncio.sleep(self._patience - waited)
        raise TimeoutError

    async def send(self, message: Outgoing | None = None) -> None:
        """Send what the browser has missed, then `message`: an acknowledgement never precedes its effect."""
        async with self._sending:
            self._sending_since = monotonic()
            if self._frame is not None:
                frame, self._frame = self._frame, None
                await write(self._socket, Snapshot(Raw(frame)))
            if self._odds is not None:
                odds, self._odds = self._odds, None
                await write(self._socket, odds)
            if message is not None:
                await write(self._socket, message)
            self._sending_since = None


async def write(socket: WebSocket, message: Outgoing) -> None:
    text = wire.encode(message).decode()
    try:
        await socket.send_text(text)
    except RuntimeError:  # uvicorn has closed the socket, after a missed ping or a frame over the limit
        raise WebSocketDisconnect from None
