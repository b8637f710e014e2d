"""`show`, `discard`, `pass`, `stack` and `roll`: what all players do together with their own cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Self

from msgspec import field
from msgspec.structs import replace

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.schema import Count, GameOption, OptionValue
from homegame.rules.text.words import counted, number
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import UNTIL_HANDS_ARE_FULL, Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.resolved import Rules

_PASS_RIGHT = GameOption("pass_right", "Pass to the right", "switch", False, (False, True))


class Show(Verb, frozen=True, tag="show"):
    """Each player picks this many of his down cards, and all are turned up together."""

    show: Count

    topics = ("show",)
    personal = True
    repeatable = (UNTIL_HANDS_ARE_FULL,)
    menu = Menu("Turn up your own", "Each picks down cards, and all are shown together.", "Cards")
    summary = "Turn up {show} of your own"
    asks = Asks(show="Cards to turn up")

    @property
    def effect(self) -> Effect:
        return Effect(shows=self.show)

    def told(self, rules: Rules) -> str:
        return f"Everyone picks {counted(self.show, 'down card')}, and all are turned up together."

    def told_to_one(self, rules: Rules) -> str:
        return f"you turn up {number(self.show)} of your down cards"

    def cue(self) -> str:
        return f"show {self.show}"


class Discard(Verb, frozen=True, tag="discard"):
    """Each player throws away this many down cards, all together."""

    discard: Count

    topics = ("discard",)
    personal = True
    menu = Menu("Discard", "Each throws away down cards.", "Cards")
    summary = "Discard {discard:card}"
    asks = Asks(discard="Cards to throw away")

    @property
    def effect(self) -> Effect:
        return Effect(throws=self.discard)

    def told(self, rules: Rules) -> str:
        return f"Everyone throws away {counted(self.discard, 'down card')}."

    def told_to_one(self, rules: Rules) -> str:
        return f"you throw away {counted(self.discard, 'down card')}"

    def cue(self) -> str:
        return f"discard {self.discard}"


class Pass(Verb, frozen=True, tag="pass"):
    """Each player passes this many down cards to the next live seat on one side, all together."""

    count: Count = field(name="pass")
    to: Literal["the left", "the right"] = "the left"

    topics = ("pass",)
    menu = Menu("Pass cards", "Each passes down cards to the next player.", "Cards")
    summary = "Pass {pass:card} on"
    asks = Asks(count="Cards to pass", to=Ask("They go to", rare=True))

    @property
    def effect(self) -> Effect:
        return Effect(passes=self.count)

    @property
    def options(self) -> tuple[GameOption, ...]:
        return (_PASS_RIGHT,) if self.to == "the left" else ()

    def resolved(self, options: Mapping[str, OptionValue]) -> Self:
        return replace(self, to="the right") if options.get(_PASS_RIGHT.name) else self

    def receiver(self, seat: int, live: Sequence[int]) -> int:
        return live[(live.index(seat) + (1 if self.to == "the left" else -1)) % len(live)]

    def told(self, rules: Rules) -> str:
        return f"Everyone passes {counted(self.count)} to {self.to}, all together."

    def cue(self) -> str:
        return f"pass {self.count}{' to the right' * (self.to == 'the right')}"


class Stack(Verb, frozen=True, tag="stack"):
    """Each player picks up his cards and stacks this many face down, in order. The rest are discarded."""

    stack: Count
    may_fold: bool = False

    topics = ("stack",)
    menu = Menu("Stack your hand", "Each puts cards face down in order, and discards the rest.", "Cards")
    summary = "Stack {stack:card}"
    asks = Asks(stack=Ask("Cards to keep", start=5), may_fold="A player may fold instead")

    @property
    def effect(self) -> Effect:
        return Effect(keeps=self.stack)

    def told(self, rules: Rules) -> str:
        action = "folds, or stacks" if self.may_fold else "stacks"
        return f"Everyone picks up their cards and {action} {number(self.stack)} face down, in order."

    def cue(self) -> str:
        return f"stack {self.stack}"


class Roll(Verb, frozen=True, tag="roll"):
    """Each player turns up the top card of his stack."""

    roll: Literal[1]

    pace = 0
    menu = Menu("Roll a card", "All turn up the top card of their stack.", "Cards")

    @property
    def effect(self) -> Effect:
        return Effect(rolls=self.roll)

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if not run.stacked:
            advice = "stack the cards just before, as in { stack = 5 }, and roll no more than that"
            yield Fault(path, "there is no card left in a stack to roll", advice)

    def told(self, rules: Rules) -> str:
        return "Everyone turns up the top card of their stack."
