"""What a new night takes over from the last: its title, house, buy-in, turn clock and rotation."""

from contextlib import suppress

from msgspec import Struct

from homegame.errors import BadInput, HomegameError
from homegame.night.commands import Configure
from homegame.night.library import Library
from homegame.night.night import Night
from homegame.night.play.settings import configure
from homegame.night.storage.store import Store
from homegame.rules.house import House


class Habits(Struct, frozen=True):
    title: str
    house: str | None
    """None if it can no longer be read."""
    orders: list[Configure]
    """What the host had set. Each stands or falls alone."""


def of_last_night(store: Store, library: Library) -> Habits | None:
    """Of the latest evening's tables, the one that played most, so that a side table sets no habits."""
    nights = [night for night in store.all_nights() if night.kind == "table"]
    if not nights:
        return None
    last = max(nights, key=lambda night: (night.state.day, night.state.hands_played, night.id)).state
    settings, house = last.settings, None
    orders = [Configure(turn_seconds=settings.turn_seconds), Configure(rotation=settings.rotation)]
    with suppress(BadInput):
        house = library.in_use(House, settings.house).id
        # A buy-in that was simply the house's follows the house, which may have been edited since.
        if settings.buy_in != store.house(last.house).buy_in_cents:
            orders.append(Configure(buy_in=settings.buy_in))
    return Habits(settings.title, house, orders)


def take_up(night: Night, habits: Habits) -> None:
    """Another house brings its own buy-in, and a rotation that is gone or banned is dropped."""
    for order in habits.orders:
        if not order.buy_in or night.house.id == habits.house:
            with suppress(HomegameError):
                configure(night, order)
