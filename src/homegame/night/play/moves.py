"""Something that a table is to do by itself."""

from collections.abc import Callable
from typing import NamedTuple

from homegame.night.night import Night


class Move(NamedTuple):
    at: float
    make: Callable[[Night], None]

    def due_in(self, now: float) -> float:
        """The table's clock counts whole milliseconds."""
        return max(0.0, round(self.at - now, 3))
