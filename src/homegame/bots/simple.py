"""The two yardsticks, `call` and `random`."""

from math import floor
from random import Random

from homegame.bots.policy import BlindPolicy
from homegame.engine.decisions import Answer, Choice, Decision, least_of

_STAYING = {
    "bet": ("check", "call", "bring-in"),
    "open": ("bet", "check", "call"),
    "pay": ("pay",),
    "stack": ("stack",),
    "keep": ("keep",),
    "declare": ("high",),
    "muck": ("show",),
    "guts": ("in",),
}
"""What `call` chooses, by preference, where that may not be the harmless choice."""

_UNEVEN = frozenset(("auction", "draw"))
"""The topics in which one kind may have more choices than another."""


class CallPolicy(BlindPolicy):
    """Checks or calls, pays, goes in, declines what is optional, declares high, and opens if it must."""

    def answer(self, decision: Decision) -> Answer:
        for wanted in _STAYING.get(decision.topic, ()):
            if choice := decision.find(wanted):
                return least_of(decision, choice)
        return least_of(decision, next((c for c in decision.choices if c.id != "fold"), decision.choices[0]))


class RandomPolicy(BlindPolicy):
    """Takes each kind of legal choice equally often, but folds only when it costs something to stay."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)
        self._roll = self._random.random  # scaling this is several times quicker than randrange

    def answer(self, decision: Decision) -> Answer:
        choices = decision.choices
        if decision.topic in _UNEVEN:
            choices = self._of_one_kind(choices)
        choice = choices[floor(self._roll() * len(choices))]
        # The harmless choice comes first, so a fold that stands later is one where staying is free.
        while choice.id == "fold" and choice is not choices[0]:
            choice = choices[floor(self._roll() * len(choices))]
        amount = None
        if (amounts := choice.amount) is not None:
            amount = amounts.least
            if amount != amounts.most:
                amount = amounts.nth(floor(self._roll() * len(amounts)))
        if (pick := choice.cards) is None:
            return Answer(decision.seat, decision.number, choice.id, amount)
        cards = self._random.sample(pick.among, self._random.randint(pick.least, pick.most))
        return Answer(decision.seat, decision.number, choice.id, amount, tuple(cards))

    def _of_one_kind(self, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        kind = self._random.choice(list(dict.fromkeys(each.kind for each in choices)))
        return tuple(each for each in choices if each.kind == kind)
