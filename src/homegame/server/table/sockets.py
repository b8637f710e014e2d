"""A table's WebSocket, from the hello to the goodbye."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from homegame.errors import BadInput
from homegame.night.people.tokens import new_token
from homegame.server.context import Context, context_of
from homegame.server.links import links_of
from homegame.server.quotas import Ration
from homegame.server.refusals import TooFast, refusal
from homegame.server.table.messages import (
    Bye,
    Do,
    Done,
    Hello,
    Outgoing,
    Ping,
    Pong,
    Refused,
    Welcome,
    read_message,
)
from homegame.server.table.room import Room
from homegame.server.table.screen import Screen, write

_GONE = (WebSocketDisconnect, TimeoutError)


async def table_socket(socket: WebSocket) -> None:
    context = context_of(socket)
    try:
        await socket.accept()
        await _visit(socket, context)
    except* _GONE:
        pass
    except* Exception as errors:
        told = refusal(errors.exceptions[0])
        with suppress(*_GONE):
            async with asyncio.timeout(context.limits.greeting_seconds):
                await write(socket, Bye(told.code, told.message))
                await socket.close()


async def _visit(socket: WebSocket, context: Context) -> None:
    async with asyncio.timeout(context.limits.greeting_seconds):
        hello = read_message(await _next_frame(socket))
    if not isinstance(hello, Hello):
        raise BadInput("The first message must be a hello.")
    seat, owner = hello.seat or new_token(), context.is_owner(hello.owner)
    table, credential = await run_in_threadpool(context.club.enter, hello.table, seat, owner=owner)
    if hello.table == table.link:
        welcome = Welcome("player", owner, seat, links_of(table, context.site.shared))
    else:
        welcome = Welcome("tv", False, None, None)
    screen = Screen(socket, credential, context.limits.unread_seconds)
    await screen.send(welcome)
    async with context.rooms.visited(table, screen) as room, asyncio.TaskGroup() as tasks:
        tasks.create_task(screen.follow())
        tasks.create_task(screen.watch())
        tasks.create_task(_listen(socket, screen, room, Ration(context.limits.messages)))


async def _listen(socket: WebSocket, screen: Screen, room: Room, ration: Ration) -> None:
    while True:
        frame = await _next_frame(socket)
        if not ration.take():
            raise TooFast("Too many messages at once. Wait a moment, then connect again.")
        await screen.send(await _answer(frame, screen, room))
        await asyncio.sleep(0)  # frames that arrived together must not keep the other tables waiting


async def _answer(frame: str | bytes, screen: Screen, room: Room) -> Outgoing:
    request_id = None
    try:
        match read_message(frame):
            case Ping():
                return Pong()
            case Hello():
                raise BadInput("This socket has said hello already.")
            case Do() as message:
                request_id = message.id
                await room.apply(replace(screen.credential, player=message.player), message.request())
                return Done(request_id)
    except Exception as error:
        told = refusal(error)
        return Refused(request_id, told.code, told.message)


async def _next_frame(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event["code"])
    frame: str | bytes = event.get("text") or event.get("bytes") or ""
    return frame
