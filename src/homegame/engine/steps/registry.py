"""Which function plays each verb."""

from collections.abc import Callable
from typing import Any, TypeVar

from homegame.engine.state import Seats, State
from homegame.rules.verbs.verb import Verb

V = TypeVar("V", bound=Verb)
Play = Callable[[State, V, Seats], None]
"""It is given the live seats that the step applies to: all of them, or one when it stands in a `then`."""

PLAYS: dict[type[Verb], Play[Any]] = {}


def plays(verb: type[V]) -> Callable[[Play[V]], Play[V]]:
    return lambda play: PLAYS.setdefault(verb, play)
