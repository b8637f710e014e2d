"""A tournament's levels: what each is played for, and which one a time falls in. They count from 1."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

Chips = int

MOST_CHIPS = 10**9
"""For one entry, rebuy or add-on, and for a level's blinds and ante."""

DENOMINATIONS = (1, 5, 25, *(chip * 10**power for power in range(2, 9) for chip in (1, 5)))
ROUND_BLINDS = (
    *(1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 75),
    *(blind * 10**power for power in range(1, 9) for blind in (10, 15, 20, 25, 30, 40, 50, 60, 80)),
)
"""The small blinds that a structure is made of."""


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    """The blinds are written, and the stakes of every other kind of game follow from them."""

    minutes: int
    small_blind: Chips
    big_blind: Chips
    ante: Chips = 0
    """From every player, in a game with blinds."""
    break_minutes: int = 0
    """Of a break that follows it."""

    @property
    def chip(self) -> Chips:
        """The smallest that is needed. Bets go up in steps of it."""
        amounts = (self.small_blind, self.big_blind, self.ante)
        fitting = (chip for chip in DENOMINATIONS if not any(amount % chip for amount in amounts))
        return max((chip for chip in fitting if 4 * chip <= self.big_blind), default=1)

    @property
    def big_bet(self) -> Chips:
        """Fixed limit's, whose small bet is the big blind; and the most that spread limit allows."""
        return 2 * self.big_blind

    @property
    def stud_ante(self) -> Chips:
        """In a game with a bring-in."""
        return max(self.ante, self.in_chips(self.big_blind / 4))

    @property
    def bring_in(self) -> Chips:
        return min(self.small_blind, self.in_chips(self.big_blind / 2))

    @property
    def plain_ante(self) -> Chips:
        """In a game with neither blinds nor a bring-in, where the ante is all there is to play for."""
        return max(self.ante, self.small_blind)

    def in_chips(self, amount: float) -> Chips:
        """The nearest amount that can be paid, and at least one chip."""
        return max(1, round(amount / self.chip)) * self.chip


class Moment(NamedTuple):
    level: int
    on_break: bool
    """In the break that follows that level."""
    began: float
    ends: float
    """Both in seconds of play from the start, for the level or for its break."""


def without_end(levels: Sequence[Level]) -> Iterator[Level]:
    """After the last, the blinds go on rising by about half, so that every tournament ends."""
    yield from levels
    last = levels[-1]
    while True:
        small = next((blind for blind in ROUND_BLINDS if 2 * blind >= 1.4 * last.big_blind), MOST_CHIPS)
        if 2 * small <= MOST_CHIPS:
            plain = Level(last.minutes, small, 2 * small)
            ante = last.ante and plain.in_chips(last.ante * plain.big_blind / last.big_blind)
            last = Level(last.minutes, small, 2 * small, ante)
        yield Level(last.minutes, last.small_blind, last.big_blind, last.ante)


def nth(levels: Sequence[Level], number: int) -> Level:
    return next(islice(without_end(levels), number - 1, None))


def moments(levels: Sequence[Level]) -> Iterator[Moment]:
    """Every level and break, in order."""
    time = 0.0
    for number, level in enumerate(without_end(levels), 1):
        for on_break, minutes in ((False, level.minutes), (True, level.break_minutes)):
            if minutes:
                yield Moment(number, on_break, time, time := time + 60 * minutes)


def moment_at(levels: Sequence[Level], seconds: float) -> Moment:
    return next(moment for moment in moments(levels) if seconds < moment.ends)
