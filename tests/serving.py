"""A real server on loopback: in a thread, where a test can reach its clock and deck, or as a process."""

import asyncio
import secrets
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager

from homegame.bots.policies import make_policy
from homegame.night.club import Club
from homegame.server.addresses import find_site, listen
from homegame.server.context import Context
from homegame.server.links import links_of
from homegame.server.quotas import Limits, Rate
from homegame.server.runner import Server
from homegame.server.table.bots import Bots
from proofs.driving import PATIENCE, Phone, Served, ServerProcess, next_command

__all__ = ["Phone", "ServerProcess", "next_command", "running_server", "wait_until"]

UNHURRIED = Limits(messages=Rate(10**9, 0), requests=Rate(10**9, 0))
"""A script taps faster than any person may."""


class PromptBots(Bots):
    """They play the fixed strategy without a pause, and start no worker."""

    async def answer(self, turn, *, hurry=False):
        await asyncio.sleep(0)
        return make_policy("steady", secrets.randbits(63)).decide(turn.rules, turn.view)


class ServerThread(Served):
    def __init__(self, context, clock):
        self.context = context
        self.clock = clock
        self.url = context.site.local
        self.port = int(self.url.rpartition(":")[2])
        self.owner = context.club.new_host_token()
        tables = context.club.tables or [context.club.next_table(house=context.house_id)]
        self.table = tables[0]
        self.links = links_of(self.table, context.site.shared)
        self.loop = Future()

    def call(self, function):
        """The result of `function(context)`, run on the server's event loop."""

        async def on_the_loop():
            result = function(self.context)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self.loop.result(PATIENCE)).result(PATIENCE)

    def advance(self, seconds):
        """Move the `ManualClock` on, and let every table do what has come due."""

        async def advance(context):
            self.clock.advance(seconds)
            for room in context.rooms:
                await room.tick()

        self.call(advance)


@contextmanager
def running_server(
    data, *, port=0, clock=None, decks=None, house=None, public_url=None, limits=None, bots=None
):
    """A server with one table, on a free port. Its bots play the fixed strategy, and without a pause."""
    with listen("127.0.0.1", port) as listener, Club(data, clock=clock, decks=decks) as club:
        context = Context(
            club=club,
            data=data,
            site=find_site("127.0.0.1", listener.getsockname()[1], public_url),
            house_id=house or club.usual_house,
            house_is_fixed=bool(house),
            limits=limits or UNHURRIED,
            bots=bots or PromptBots(),
        )
        served = ServerThread(context, clock)
        server = Server(context, lambda: served.loop.set_result(asyncio.get_running_loop()))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            served.loop.result(PATIENCE)
            yield served
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


def wait_until(holds):
    """The first true result of `holds()`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
