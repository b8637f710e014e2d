"""The two yardsticks, `call` and `random`."""

from random import Random

from homegame.bots.policy import BlindPolicy
from homegame.engine.decisions import Answer, Choice, Decision

_STAYING = {
    "bet": ("check", "call", "bring-in"),
    "open": ("bet", "check", "call"),
    "pay": ("pay",),
    "stack": ("stack",),
    "keep": ("keep",),
    "declare": ("high",),
    "muck": ("show",),
}
"""What `call` chooses, by preference, where that may not be the harmless choice."""


def least_of(decision: Decision, choice: Choice) -> Answer:
    """The choice with its smallest amount and its fewest cards."""
    amount = choice.amount.least if choice.amount else None
    cards = choice.cards.among[: choice.cards.least] if choice.cards else ()
    return Answer(decision.seat, decision.number, choice.id, amount, cards)


class CallPolicy(BlindPolicy):
    """Checks or calls, pays every match, declines what is optional, declares high, and opens if it must."""

    def answer(self, decision: Decision) -> Answer:
        for wanted in _STAYING.get(decision.topic, ()):
            if choice := decision.find(wanted):
                return least_of(decision, choice)
        return least_of(decision, next((c for c in decision.choices if c.id != "fold"), decision.choices[0]))


class RandomPolicy(BlindPolicy):
    """Takes each kind of legal choice equally often, but folds only when it costs something to stay."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def answer(self, decision: Decision) -> Answer:
        roll = self._random.random  # scaling this is several times quicker than randrange
        choices = decision.choices
        choice = choices[int(roll() * len(choices))]
        if decision.topic in ("auction", "draw"):  # where one kind may have more choices than another
            kind = self._random.choice(list(dict.fromkeys(c.kind for c in choices)))
            choice = self._random.choice([c for c in choices if c.kind == kind])
        elif choice.id == "fold" and any(map(_stays_for_free, choices)):
            choice = self._random.choice([c for c in choices if c.id != "fold"])
        amounts, pick = choice.amount, choice.cards
        amount = None if amounts is None else amounts.nth(int(roll() * len(amounts)))
        if pick is None:
            return Answer(decision.seat, decision.number, choice.id, amount)
        cards = self._random.sample(pick.among, self._random.randint(pick.least, pick.most))
        return Answer(decision.seat, decision.number, choice.id, amount, tuple(cards))


def _stays_for_free(choice: Choice) -> bool:
    return not choice.cost and choice.amount is None and choice.id != "fold"
