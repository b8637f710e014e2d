"""Looking after the laptop while it serves a night."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing, suppress

from homegame.server.context import Context
from homegame.server.machine import adapters
from homegame.server.machine.caffeine import Caffeine

ROUND_SECONDS = 5.0


async def make_rounds(context: Context, when_moved: Callable[[], object]) -> None:
    """Until cancelled, follow the laptop's address, and keep it awake if others depend on it."""
    site = context.site
    with closing(Caffeine()) as caffeine:
        while True:
            caffeine.follow([] if site.private else _versions(context), time.monotonic())
            await asyncio.sleep(ROUND_SECONDS)
            if site.on_every_network:
                with suppress(OSError):  # an adapter went away while they were being listed
                    if site.follow(await asyncio.to_thread(adapters.network_addresses)):
                        when_moved()


def _versions(context: Context) -> list[tuple[int, int]]:
    tables = [(table.night, table.version) for table in context.club.tables if not table.settings.practice]
    return tables + context.club.desk.pulse
