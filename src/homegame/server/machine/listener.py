"""Taking connections from the listening socket, whatever becomes of any one of them.

On Windows, asyncio's own server closes that socket for good if a phone hangs up before it is accepted.
"""

import asyncio
import socket
from collections.abc import Callable

_BREATH_SECONDS = 0.02
"""A failure that lasts, such as having no file to spare, must not spin."""


async def accept_for_ever(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol], backlog: int
) -> None:
    loop = asyncio.get_running_loop()

    async def serve(connection: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()

    listener.setblocking(False)
    listener.listen(backlog)
    async with asyncio.TaskGroup() as arrivals:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(_BREATH_SECONDS)
            else:
                arrivals.create_task(serve(connection))
                await asyncio.sleep(0)  # a crowd at the door must not keep the tables waiting
