"""The cards that a game gives a player who stays to the end and takes nothing optional."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from homegame.rules.game import Special
from homegame.rules.resolved import Rules
from homegame.rules.shape import Shape, cards_dealt, facings, shape, usual_steps
from homegame.rules.steps import Deal, Discard, Offer, Roll, Show, Stack, Step, Turn


class Course(Struct, frozen=True, kw_only=True):
    shape: Shape
    down: int
    up: int
    """The cards that he is given, by how they lie in the end, counting those that he must throw away."""
    thrown: int
    """How many of them he must throw away."""
    stacks: bool
    """Whether he may throw away any of them, and not just down cards."""
    shown: int
    """The most down cards that he turns up at once."""
    rolls: int
    turned: frozenset[int]
    """The places of the board that get a card."""
    earners: tuple[Special, ...]
    """The specials that deal him a card whether he likes it or not."""
    up_cards_earn: tuple[bool, ...]
    """For each card that is dealt up, whether it can set off a special."""


@lru_cache(maxsize=128)
def course_of(rules: Rules) -> Course:
    steps = list(usual_steps(rules.game.steps))
    whole = shape(rules)
    thrown = thrown_in(rules, steps)
    given = (
        _shape_of(rules, (s for s in steps if not isinstance(s, Discard | Stack | Roll))) if thrown else whole
    )
    earn: list[bool] = []
    for step in steps:
        if isinstance(step, Deal):
            earn += [step.specials] * facings(step).count("up")
        elif isinstance(step, Offer):
            earn.append(True)
    return Course(
        shape=whole,
        down=given.down,
        up=given.up,
        thrown=thrown,
        stacks=any(isinstance(step, Stack) for step in steps),
        shown=max((step.show for step in steps if isinstance(step, Show)), default=0),
        rolls=sum(isinstance(step, Roll) for step in steps),
        turned=frozenset(place for step in steps if isinstance(step, Turn) for place in step.turn),
        earners=tuple(s for s in rules.game.specials if s.when != "in the hole" and cards_dealt(s.then)),
        up_cards_earn=tuple(earn),
    )


def thrown_in(rules: Rules, steps: Iterable[Step]) -> int:
    """How many cards each player must throw away in these first steps of a game."""
    steps = list(steps)
    keeping = [step for step in steps if not isinstance(step, Discard | Stack)]
    if len(keeping) == len(steps):
        return 0
    return _shape_of(rules, keeping).least_cards - _shape_of(rules, steps).least_cards


def _shape_of(rules: Rules, steps: Iterable[Step]) -> Shape:
    return shape(replace(rules, game=replace(rules.game, steps=tuple(steps))))
