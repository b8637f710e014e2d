"""From scores to shares of the pot, when cards speak and when the players declare."""

import numpy as np
from numpy.typing import NDArray

from homegame.ranking.compiled.masks import Scores
from homegame.ranking.compiled.payouts import BOTH, POT, Claims, Shares, cards_speak, each_claim

__all__ = ["POT", "Standings", "declared_shares", "shares"]

_MARKS = 256
_SURE_ENOUGH = 0.75
"""A player goes both when he expects to beat every rival on both sides this often."""


def shares(scores: Scores) -> Shares:
    """What each hand gets in each deal when cards speak, in units of `POT`."""
    result = np.empty(scores.shape[1:], np.int32)
    cards_speak(np.ascontiguousarray(scores), result, np.zeros(scores.shape[:2], np.int64))
    return result


def declared_shares(scores: Scores, claims: Claims) -> Shares:
    """What each hand gets for going low, high and both, while the others claim as `claims` has it."""
    result = np.empty((3, *claims.shape), np.int32)
    each_claim(np.ascontiguousarray(scores), np.ascontiguousarray(claims, np.int8), result)
    return result


class Standings:
    """How hands stand among random ones. That puts the two sides of a pot on one scale."""

    def __init__(self, random_hands: Scores) -> None:
        ordered = np.sort(random_hands.reshape(2, -1))
        self._marks = ordered[:, (2 * np.arange(_MARKS) + 1) * ordered.shape[1] // (2 * _MARKS)]

    def beaten(self, scores: Scores) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """How many of 256 random hands each hand beats, for high and for low."""
        return self._marks[0].searchsorted(scores[0]), self._marks[1].searchsorted(scores[1])

    def claims(self, scores: Scores) -> Claims:
        """What each would declare, knowing only his own hand: its better side, or both if that looks safe."""
        high, low = self.beaten(scores)
        rivals = max(scores.shape[1] - 1, 1)
        claims: Claims = (high >= low).astype(np.int8)
        claims[high * low >= _MARKS**2 * _SURE_ENOUGH ** (1 / rivals)] = BOTH
        return claims
