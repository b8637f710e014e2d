"""What each of the learner's moves is worth: fitted Q iteration (Ernst, Geurts and Wehenkel, 2005).

A spot's first move is fitted for its whole worth, and each other for what it adds to that. Both were tried on
the same cards, so much of the luck cancels.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from proofs.bots.spots import Floats, Spot

_SWEEPS = 10
"""How many turns ahead he can see."""
_RIDGE = 10
"""How strongly a fit is drawn towards nothing."""
_DOUBT = 0.5
"""How many standard errors he takes off a later turn's worth. A raise multiplies the pot and its errors with
it, so without this he is lured into big pots that he knows little about. With much more, he folds all of a
long game's hands, for the doubt adds up from turn to turn."""
_CAUTION = 0.8
"""By how many standard errors a move must beat the bot's advice."""


class Outcome(NamedTuple):
    cents: float
    then: Spot | None
    """His next turn, unless the hand has ended."""


class Trial(NamedTuple):
    spot: Spot
    outcomes: dict[str, Outcome]


class Fit(NamedTuple):
    weights: Floats
    spread: Floats
    """Times `noise`, the covariance of the weights."""
    noise: float


class Worths:
    def __init__(self, fits: Mapping[tuple[str, str], Fit]) -> None:
        self._fits = fits
        """By the kind of spot and the move."""

    @classmethod
    def fitted(cls, trials: Sequence[Trial]) -> "Worths":
        tried: dict[tuple[str, str], list[Trial]] = {}
        for trial in trials:
            for move in trial.outcomes:
                tried.setdefault((trial.spot.kind, move), []).append(trial)
        later = {id(o.then): o.then for trial in trials for o in trial.outcomes.values() if o.then}
        places = {key: place for place, key in enumerate(later)}
        regressions = {key: _Regression(key[1], some, places) for key, some in tried.items()}
        ahead, values = _Choices(list(later.values())), np.zeros(len(later))
        for _ in range(_SWEEPS):
            fits = {key: regression.fit(values) for key, regression in regressions.items()}
            _, values = ahead.weigh(fits)
        return cls(fits)

    def best(self, spot: Spot) -> str:
        (move,), _ = _Choices([spot]).weigh(self._fits)
        return list(spot.moves)[move]


class _Regression:
    """One move's trials, ready to be fitted again as the spots that they led to change in value."""

    def __init__(self, move: str, trials: Sequence[Trial], places: Mapping[int, int]) -> None:
        self._facts = np.array([trial.spot.facts for trial in trials])
        self._stakes = np.array([trial.spot.stake for trial in trials])
        gram = self._facts.T @ self._facts + _RIDGE * np.eye(self._facts.shape[1])
        self._spread = np.asarray(np.linalg.inv(gram), np.float64)
        first = next(iter(trials[0].outcomes))
        pairs = [(t.outcomes[move], Outcome(0, None) if move == first else t.outcomes[first]) for t in trials]
        self._cents = np.array([[outcome.cents for outcome in pair] for pair in pairs])
        self._thens = np.array([[places.get(id(outcome.then), -1) for outcome in pair] for pair in pairs])

    def fit(self, values: Floats) -> Fit:
        paid = self._cents + np.append(values, 0)[self._thens]
        gains = (paid[:, 0] - paid[:, 1]) / self._stakes
        weights = self._spread @ (self._facts.T @ gains)
        misses = gains - self._facts @ weights
        return Fit(weights, self._spread, (misses @ misses + 1) / len(gains))


class _Choices:
    """Many spots, weighed at once."""

    def __init__(self, spots: Sequence[Spot]) -> None:
        self._stakes = np.array([spot.stake for spot in spots])
        self._advised = np.array([list(spot.moves).index(spot.advised) for spot in spots], int)
        self._facts = np.array([spot.facts for spot in spots])
        self._width = max((len(spot.moves) for spot in spots), default=1)
        self._cells: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for row, spot in enumerate(spots):
            for column, move in enumerate(spot.moves):
                self._cells.setdefault((spot.kind, move), []).append((row, column))
        self._leverage: dict[tuple[str, str], Floats] = {}

    def weigh(self, fits: Mapping[tuple[str, str], Fit]) -> tuple[Sequence[int], Floats]:
        """The move that he makes in each spot, and the cents that he can count on from there."""
        shape = len(self._stakes), self._width
        adds, variances = np.zeros(shape), np.full(shape, np.inf)
        for key in self._cells.keys() & fits.keys():
            (rows, columns), fit = np.transpose(self._cells[key]), fits[key]
            facts = self._facts[rows]
            if key not in self._leverage:
                self._leverage[key] = (facts @ fit.spread * facts).sum(axis=1)
            adds[rows, columns], variances[rows, columns] = (
                facts @ fit.weights,
                self._leverage[key] * fit.noise,
            )
        first = adds[:, 0] - _DOUBT * np.sqrt(variances[:, 0])
        adds[:, 0] = variances[:, 0] = 0
        advised = np.arange(len(adds)), self._advised
        sure = adds - _CAUTION * np.sqrt(variances + variances[advised][:, None])
        sure[advised] = adds[advised]
        worth = np.maximum(first + sure.max(axis=1), 0)  # he can always give up
        return sure.argmax(axis=1).tolist(), worth * self._stakes
