"""The bot's opinion of one decision. It looks many times, so that its own noise can be told from a fault."""

from collections import defaultdict
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from homegame.engine.decisions import Answer
from homegame.engine.view import View
from homegame.lessons.opinions import Figures, opinion
from homegame.rules.resolved import Rules

_LOOKS = 16
_SURE = 3
"""So many standard errors of sixteen looks are passed by chance one time in two hundred."""
_LIKE_SIZE = 2.5
"""Two bets are one way of playing while neither is more than so many times the other."""


class Loss(NamedTuple):
    """In cents."""

    likely: float
    least: float


class Appraisal:
    def __init__(self, rules: Rules, view: View, also: Answer | None = None) -> None:
        opinions = [opinion(rules, view, seed, also) for seed in range(_LOOKS)]
        self._shares = [each.shares for each in opinions]
        self._worths = [each.worths for each in opinions]
        self._habits: defaultdict[Answer, float] = defaultdict(float)
        for each in opinions:
            for answer, often in each.habits.items():
                self._habits[answer] += often / _LOOKS
        self.favourites = sorted(self._habits, key=lambda each: (-self.frequency(each), -self._habits[each]))
        """All that the bot does, the most usual first."""
        self.best = self.favourites[0]
        self.stake, self.is_safe = opinions[0].stake, opinions[0].is_safe

    @property
    def alternative(self) -> Answer | None:
        """The best of the answers that it weighs and that are of another choice than `best`."""
        others = [each for each in self._worths[0] if each.choice != self.best.choice]
        return max(others, key=lambda each: sum(_figures(self._worths, each)), default=None)

    def frequency(self, answer: Answer) -> float:
        """How often the bot plays this way."""
        return sum(often for other, often in self._habits.items() if is_like(other, answer))

    def share(self, answer: Answer) -> float | None:
        shares = _figures(self._shares, answer, any_size=True)
        return fmean(shares) if shares else None

    def loss(self, answer: Answer) -> Loss | None:
        """Against `best`; or if that is not weighed, against the best that is, which it must be worth."""
        better = self.best if _figures(self._worths, self.best) else self.alternative
        own, best = _figures(self._worths, answer), better and _figures(self._worths, better)
        if not (own and best) or better == answer:
            return None
        losses = [more - less for more, less in zip(best, own, strict=True)]
        return Loss(fmean(losses), fmean(losses) - _SURE * stdev(losses) / sqrt(_LOOKS))


def is_like(one: Answer, other: Answer, *, any_size: bool = False) -> bool:
    less, more = sorted((one.amount or 0, other.amount or 0))
    alike = (one.choice, set(one.cards)) == (other.choice, set(other.cards))
    return alike and (any_size or more <= _LIKE_SIZE * less)


def _figures(looks: list[Figures], answer: Answer, *, any_size: bool = False) -> list[float]:
    """Of the answer that is most like this one: from every look, or from none."""
    figures = []
    for look in looks:
        if not (alike := [other for other in look if is_like(other, answer, any_size=any_size)]):
            return []
        figures.append(look[min(alike, key=lambda other: abs((other.amount or 0) - (answer.amount or 0)))])
    return figures
