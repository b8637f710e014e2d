"""What the odds come to, as data. Every figure is a fraction of one."""

from collections.abc import Sequence

from msgspec import Struct


class Estimate(Struct, frozen=True, gc=False):
    value: float
    margin: float
    """Half the width of the 95% interval; 0 when the value is exact."""


class Declaring(Struct, frozen=True):
    """The share of the pot to expect from each declaration."""

    high: Estimate
    low: Estimate
    both: Estimate


class HandOdds(Struct, frozen=True):
    share: Estimate
    """Of the pot."""
    high: Estimate | None
    """The chance of winning or tying that side. None if the game has no such side."""
    low: Estimate | None
    scoop: Estimate
    """The chance of taking the whole pot alone."""
    declaring: Declaring | None = None
    """None if the game has no declare."""


class Odds(Struct, frozen=True):
    hands: tuple[HandOdds, ...]
    trials: int
    """How many deals were played out."""
    exact: bool
    """Whether those were all the deals that can come."""
    notes: tuple[str, ...] = ()
    """What was assumed of the players, a sentence each."""


class Moment(Struct, frozen=True):
    """Everyone's chances at one point in a past hand."""

    event: int
    """The index of the last event that it takes into account."""
    label: str
    shares: tuple[float, ...]
    """For every seat; 0 once it has folded."""


def rounded_shares(shares: Sequence[float], parts: int) -> list[float]:
    """Shares of one pot in whole `parts` of it, which still add up. The largest remainders round up."""
    wholes = [int(share * parts) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda hand: wholes[hand] - shares[hand] * parts)
    raised = by_remainder[: round(sum(shares) * parts) - sum(wholes)]
    return [(whole + (hand in raised)) / parts for hand, whole in enumerate(wholes)]
