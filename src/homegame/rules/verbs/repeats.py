"""`repeat`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from homegame.rules import verbs
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import quoted, suggest
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.text.words import capital, times
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import OPEN_ENDED, Verb, walk

if TYPE_CHECKING:
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules

_HOW_OFTEN = {until: capital(until) for until in OPEN_ENDED} | {1: "Once", 2: "Twice"}


class Repeat(Verb, frozen=True, tag="repeat"):
    """Steps done again: a count, the name of a number option, or one of the `OPEN_ENDED` phrases."""

    repeat: Annotated[int, Meta(ge=1, le=100)] | str
    steps: Annotated[tuple[verbs.Step, ...], Meta(min_length=1)]

    inner_key = "steps"
    menu = Menu("Repeat some steps", "A number of times, or until nobody takes a card.", "Repeating")
    summary = "Repeat {repeat:words}"
    asks = Asks(
        repeat=Ask("How often", _HOW_OFTEN, each="{} times", start=2, input="times"),
        steps=Ask("Each time", adding="Add a step to repeat", start=[{"deal": "up"}, {"bet": "small"}]),
    )

    @property
    def effect(self) -> Effect:
        return Effect()  # none but its steps'

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        ways = [*OPEN_ENDED, *game.number_options]
        if isinstance(name := self.repeat, str) and name not in ways:
            advice = "leave out the quotes" if name.isdigit() else suggest(name, ways)
            yield Fault((*path, "repeat"), f"cannot repeat {quoted(name)}", advice)

    def told(self, rules: Rules) -> str:
        count = self.repeat
        return f"{capital(times(count))}:" if isinstance(count, int) else f"Again and again, {count}:"

    def cue(self) -> str:
        count = self.repeat
        cues = ", ".join(step.cue() for step in self.steps)
        return f"({cues}) {times(count) if isinstance(count, int) else count}"


def full_hand(steps: Iterable[Verb]) -> int:
    """The size up to which these steps deal; 0 if they name none."""
    return max((step.effect.up_to or 0 for step in walk(steps)), default=0)


def unroll(steps: Iterable[Verb]) -> Iterator[Verb]:
    """The steps in playing order, with counted repeats written out and open-ended ones left whole."""
    for step in steps:
        if isinstance(step, Repeat) and isinstance(step.repeat, int):
            for _ in range(step.repeat):
                yield from unroll(step.steps)
        else:
            yield step
