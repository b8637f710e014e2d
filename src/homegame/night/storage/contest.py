"""What a night stores of its tournaments. As in `state`, a change here is a change to the stored format."""

from typing import Literal

from msgspec import Struct

from homegame.money import Cents
from homegame.night.commands import Split
from homegame.tournament.knockouts import Knockout
from homegame.tournament.levels import Chips
from homegame.tournament.prizes import Chop
from homegame.tournament.tournament import Standing, Tournament

Ending = Literal["won", "deal", "stopped"]
"""One player has all the chips; the last agreed a deal; or it could not go on, and was settled by ICM."""


class Terms(Struct):
    """A deal that is on offer."""

    split: Split
    amounts: list[Cents]
    agreed: list[int] = []


class Talks(Struct):
    """About a deal. All their lists of amounts are in the order of `Tournament.left`."""

    number: int
    """It changes with the stacks and the terms, so that nobody agrees to what he has not seen."""
    until: float
    stacks: dict[int, Chips] = {}
    fair: Chop | None = None
    """Neither is known until the hand on the table has been decided."""
    terms: Terms | None = None


class Contest(Struct, omit_defaults=True):
    """The tournament that has the table, from its lobby until another game takes its place."""

    record: Tournament
    told: tuple[int, bool] = (1, False)
    """The level that the table was last told of, and whether that was of its break."""
    dealt_at: float = 0.0
    """When the latest hand began."""
    untold: tuple[Knockout, ...] | None = None
    """Who went out on the finished hand, for as long as the screens are still running it out."""
    deciding: list[int] = []
    decide_by: float = 0.0
    """Those who have just gone out and may rebuy, and how long the table waits for them."""
    talks: Talks | None = None

    @property
    def is_running(self) -> bool:
        return self.record.origin is not None and not self.record.over


class Outcome(Struct, frozen=True):
    ending: Ending
    standings: list[Standing]
