"""Two players' possible hands set against each other, over several ways that the cards may run out.

Marks are `[side, run-out, hand]`, with 0 for no claim. Hands that share a card never meet. With a `stride`
above 1 a hand meets only every so many of the other's, and different ones on each run-out.
"""

import numpy as np
from numpy.typing import NDArray

from homegame.ranking.compiled.jit import inline, kernel
from homegame.ranking.compiled.masks import Masks

Marks = NDArray[np.int64]
Floats = NDArray[np.float64]

_HANDS = "i8[:, :, ::1], i8[:, :, ::1], i8[:, ::1], f8[:, ::1], i8"


@inline
def _lead(high: int, low: int, other_high: int, other_low: int) -> float:
    """From -1 for losing the whole pot to 1 for taking it."""
    won = int(high > other_high) - int(high < other_high) + int(low > other_low) - int(low < other_low)
    return won * (0.5 if (high | other_high) != 0 and (low | other_low) != 0 else 1.0)


@kernel(f"void({_HANDS}, f8[:, :, ::1])")
def find_shares(
    ours: Marks, theirs: Marks, cards: Masks, belief: Floats, stride: int, shares: Floats
) -> None:
    """By player, run-out and hand, the part of the pot that it takes from the other's range."""
    _, run_outs, hands = ours.shape
    for run in range(run_outs):
        leads, met = np.zeros(hands), np.zeros(hands)
        for one in range(hands):
            high, low, held, chance = ours[0, run, one], ours[1, run, one], cards[0, one], belief[0, one]
            own_lead = own_met = 0.0
            for other in range((one + run) % stride, hands, stride):
                apart = int((held & cards[1, other]) == 0)
                lead = apart * _lead(high, low, theirs[0, run, other], theirs[1, run, other])
                own_lead += lead * belief[1, other]
                own_met += apart * belief[1, other]
                leads[other] -= lead * chance
                met[other] += apart * chance
            shares[0, run, one] = 0.5 + 0.5 * own_lead / (own_met + 1e-12)
        for other in range(hands):
            shares[1, run, other] = 0.5 + 0.5 * leads[other] / (met[other] + 1e-12)


@kernel(f"void({_HANDS}, f8[:, :, ::1], i8[:, ::1], f8[:, :, ::1])")
def add_by_grade(
    ours: Marks,
    theirs: Marks,
    cards: Masks,
    belief: Floats,
    stride: int,
    nerve: Floats,
    grades: Masks,
    sums: Floats,
) -> None:
    """For each two grades, add up how often they meet, our lead, and that lead by the lesser `nerve`."""
    _, run_outs, hands = ours.shape
    for run in range(run_outs):
        for one in range(hands):
            high, low, held, chance = ours[0, run, one], ours[1, run, one], cards[0, one], belief[0, one]
            own_nerve, row = nerve[0, run, one], sums[grades[0, one]]
            for other in range((one + run) % stride, hands, stride):
                often = chance * belief[1, other] * int((held & cards[1, other]) == 0)
                lead = often * _lead(high, low, theirs[0, run, other], theirs[1, run, other])
                grade = grades[1, other]
                row[grade, 0] += often
                row[grade, 1] += lead
                row[grade, 2] += lead * min(own_nerve, nerve[1, run, other])
