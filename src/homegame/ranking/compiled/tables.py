"""The look-up tables of the poker kernels. The last index of each is a set of ranks, in thirteen bits."""

from itertools import combinations

import numpy as np

from homegame.ranking.compiled.masks import ALL_RANKS, Masks, Scores
from homegame.ranking.scores import LOW_CEILING, Category

_SETS = np.arange(ALL_RANKS + 1)
_FIVES = np.array([sum(1 << rank for rank in ranks) for ranks in combinations(range(13), 5)])
_RUNS = np.array([0b11111 << rank for rank in range(9)])
_WHEEL = 1 << 12 | 0b1111


def _top_five() -> Scores:
    values = np.zeros(len(_SETS), np.int32)
    for rank in range(13):
        values[1 << rank : 2 << rank] = (rank + 2) << 16 | values[: 1 << rank] >> 4
    return values


def _best_of_any(fives: Scores) -> Scores:
    """From the scores of five different ranks, the best that 0 to 5 wild cards make with any set; else 0."""
    best = np.tile(fives, (6, 1))
    for rank in range(13):
        np.maximum(best[0], best[0, _SETS & ~(1 << rank)], out=best[0])
    for wilds in range(1, 6):
        for rank in range(13):
            np.maximum(best[wilds], best[wilds - 1, _SETS | 1 << rank], out=best[wilds])
    return best


def _highs(run: Category, no_run: Category | None) -> Scores:
    fives = np.zeros(len(_SETS), np.int32)
    if no_run is not None:
        fives[_FIVES] = no_run << 20 | TOP_FIVE[_FIVES]
    fives[_RUNS] = run << 20 | TOP_FIVE[_RUNS]
    fives[_WHEEL] = run << 20 | 0x54321
    return _best_of_any(fives)


def _lows(ace_is_low: bool, straights: Masks) -> Scores:
    fives = np.zeros(len(_SETS), np.int32)
    fives[_FIVES] = LOW_CEILING - (TOP_FIVE[_FIVES] - 0x11111 * ace_is_low)
    fives[straights] = 0
    best = _best_of_any(fives)
    return best[:, (_SETS << 1 | _SETS >> 12) & ALL_RANKS] if ace_is_low else best


COUNT = np.bitwise_count(np.arange(2 * len(_SETS))).astype(np.int8)
"""It goes one bit further than the others, to count a joker."""
TOP_FIVE = _top_five()
"""The values of the five highest ranks, as in a score."""
SUITED = _highs(Category.STRAIGHT_FLUSH, Category.FLUSH)
"""By wild cards and the ranks held in one suit: the best flush or straight flush."""
STRAIGHT = _highs(Category.STRAIGHT, None)
"""By wild cards and the ranks held: the best straight."""
UNPAIRED_LOW = np.ascontiguousarray(
    [_lows(True, _RUNS[:0]), _lows(True, _RUNS), _lows(False, _RUNS), _lows(True, _RUNS[1:])]
)
"""By kind of low, wild cards and the ranks held: the best five different ranks that are no straight."""
