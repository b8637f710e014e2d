"""What somebody may do to the club's records.

Anyone with a link can pick any name, so a name proves nothing. A hand that was played under it, in front of
the others, does.
"""

from msgspec import Struct

from homegame.night.storage import people
from homegame.night.storage.store import Store


class Visitor(Struct, frozen=True, kw_only=True):
    owner: bool = False
    """He runs the server, and may do anything."""
    night: int | None = None
    """The night whose link he holds."""
    host: bool = False
    """Of that night."""
    player: int | None = None
    """His seat at that night."""

    def was_dealt_in(self, store: Store) -> bool:
        if self.night is None or self.player is None:
            return False
        return any(self.player in hand.lineup for hand in store.summaries(self.night))

    def company(self, store: Store) -> people.Attendance:
        """The person at each seat of his night."""
        with store.one_moment() as sql:
            roster, attendance = people.roster(sql), people.attendance(sql, self.night or 0)
        return {player: roster.person(record).id for player, record in attendance.items()}
