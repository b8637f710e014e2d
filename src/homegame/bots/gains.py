"""What each answer to a decision would bring, as the bot weighs it. It takes the best."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from homegame.bots.outlook import Outlook, Weighed
from homegame.engine.decisions import Answer, Decision
from homegame.rules.topics import Topic


class Gain(NamedTuple):
    share: float
    """The part of the pot to expect."""
    worth: float
    """In cents, after any price. Only the differences between one decision's answers mean anything."""


Gains = dict[Answer, Gain]


class Advice(NamedTuple):
    habits: dict[Answer, float]
    """How often the bot gives each answer."""
    gains: Gains


Scales = dict[Topic, Callable[[Outlook, Decision], Gains]]
"""For each topic that is answered by trying every way, how the ways are weighed."""


def gains_of(answers: Iterable[Answer], shares: Iterable[float], worths: Iterable[float]) -> Gains:
    weighed = zip(answers, shares, worths, strict=True)
    return {answer: Gain(float(share), float(worth)) for answer, share, worth in weighed}


def best_of(gains: Gains) -> Answer:
    """Of equals, the first."""
    return max(gains, key=lambda answer: gains[answer].worth)


def taking_the_best(scales: Scales) -> Weighed:
    return dict.fromkeys(scales, lambda outlook, decision: best_of(scales[decision.topic](outlook, decision)))
