"""How a pot was divided and why, as data. `pots.divide` makes it and `text.explanation` puts it in words."""

from typing import Literal

from msgspec import Struct

from homegame.money import Cents
from homegame.ranking.holding import Holding
from homegame.rules.ways.way import SideName

Claim = Literal["high", "low", "both"]
Reason = Literal["high", "low", "both", "takes all", "uncontested", "no claim", "shared", "won"]
Ending = Literal["won", "too many deals", "no cover"]


class ShownHand(Struct, frozen=True, gc=False):
    """A hand that was shown. A side is None if the game has no such side or the hand does not qualify."""

    seat: int
    high: Holding | None
    low: Holding | None
    claim: Claim | None

    def on(self, side: SideName) -> Holding | None:
        return self.high if side == "high" else self.low


class Share(Struct, frozen=True, omit_defaults=True, gc=False):
    """All or half of a pot, and who gets it."""

    reason: Reason
    """A side; a good claim to "both"; a holding that "takes all"; the only player in the pot; nobody with
    a claim left; or "shared" equally because the clock stopped the hand or the game has no showdown; or
    "won" over several deals."""
    amount: Cents
    winners: tuple[int, ...]
    amounts: tuple[Cents, ...]
    """For each winner. They differ only by odd cents."""


class FailedClaim(Struct, frozen=True, gc=False):
    """Why a claim won nothing: going both and falling short on `side`, or not qualifying for it."""

    seat: int
    side: SideName
    why: Literal["beaten", "tied", "unqualified"]
    rival: int | None = None


class SettledPot(Struct, frozen=True, omit_defaults=True, gc=False):
    amount: Cents
    seats: tuple[int, ...]
    """The players who are in it."""
    shares: tuple[Share, ...]
    failed: tuple[FailedClaim, ...] = ()


class Run(Struct, frozen=True, gc=False):
    """One of two runs of the board: its half of each pot, and the hands as they stand on it."""

    pots: tuple[SettledPot, ...]
    hands: tuple[ShownHand, ...]

    @property
    def winners(self) -> set[int]:
        return {seat for pot in self.pots for share in pot.shares for seat in share.winners}


class Settlement(Struct, frozen=True, omit_defaults=True, gc=False):
    payouts: tuple[Cents, ...]
    """For every seat, an uncalled bet included."""
    pots: tuple[SettledPot, ...]
    """The main pot, then the side pots."""
    hands: tuple[ShownHand, ...] = ()
    uncalled: tuple[int, Cents] | None = None
    """A seat, and the part of its stake that nobody matched."""
    misdeal: bool = False
    """Nothing is won or lost, so there are no pots or payouts: every cent goes back to where it began."""
    ending: Ending | None = None
    """What ended a game of several deals, if not a showdown, folds or the clock."""
    for_low: bool = False
    """Nobody opened, so `Rules.for_low` judged the hands."""
    runs: tuple[Run, ...] = ()
    """Where it was run twice. Each of `pots` then has the shares of both, and `hands` are the first's."""

    @property
    def by_run(self) -> tuple[Run, ...]:
        return self.runs or (Run(self.pots, self.hands),)

    @property
    def winnings(self) -> tuple[Cents, ...]:
        """What each seat takes from the pots. A bet that comes back uncalled is not won."""
        bettor, returned = self.uncalled or (None, 0)
        return tuple(cents - returned * (seat == bettor) for seat, cents in enumerate(self.payouts))
