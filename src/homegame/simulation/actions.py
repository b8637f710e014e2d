"""Every answer as a short run of numbered actions, for programs that learn to play.

An answer is a choice; then, if it takes cards, those cards one by one and "done"; then, if it takes an
amount, a size. A part with only one legal action is taken without asking.
"""

from homegame.bots.situation import amount_near
from homegame.cards import DECK, Card
from homegame.engine.decisions import Answer, Choice, Decision, Range
from homegame.errors import IllegalAnswer

MOST_SEATS = 10
_MOST_NAMED = 13
_SIZES = 12

_CHOICES = (
    *(
        "fold",
        "check",
        "call",
        "bet",
        "raise",
        "bring-in",
        "complete",
        "up",
        "down",
        "show",
        "stack",
        "stand",
    ),
    *("draw", "discard", "pass", "decline", "take", "buy", "keep", "pay", "sell", "refuse", "agree", "bid"),
    *("wager", "high", "low", "both", "muck", "draw:all"),
    *(f"ask:{seat}" for seat in range(MOST_SEATS)),
    *(f"name:{index}" for index in range(_MOST_NAMED)),
)
ACTIONS: tuple[str, ...] = (*_CHOICES, *map(repr, DECK), "done", *(f"size:{size}" for size in range(_SIZES)))
"""The name of each action, by its number."""

_NUMBERS = {name: number for number, name in enumerate(ACTIONS)}


class Draft:
    """An answer to one decision, put together an action at a time."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.choice: Choice | None = None
        self.cards: list[Card] = []
        self._picking = False

    def legal(self) -> dict[int, Choice | Card | int | None]:
        """The actions that may come next, each with the choice, card or amount that it stands for."""
        choice = self.choice
        if choice is None:
            return {_NUMBERS[each.id]: each for each in self.decision.choices if each.id in _NUMBERS}
        legal: dict[int, Choice | Card | int | None] = {}
        if self._picking and choice.cards:
            if len(self.cards) < choice.cards.most:
                legal |= {_NUMBERS[repr(card)]: card for card in choice.cards.among if card not in self.cards}
            if len(self.cards) >= choice.cards.least:
                legal[_NUMBERS["done"]] = None
        elif choice.amount:
            legal |= {_NUMBERS[f"size:{size}"]: amount for size, amount in enumerate(sizes(choice.amount))}
        return legal

    def act(self, action: int) -> Answer | None:
        """Take one action, and return the answer if that completes it."""
        legal = self.legal()
        if action not in legal:
            names = ", ".join(f"{number} ({ACTIONS[number]})" for number in legal)
            raise IllegalAnswer(f"action {action} is not allowed now; the actions are {names}")
        meaning, amount = legal[action], None
        if isinstance(meaning, Choice):
            self.choice, self._picking = meaning, meaning.cards is not None
        elif isinstance(meaning, Card):
            self.cards.append(meaning)
        elif meaning is None:
            self._picking = False
        else:
            amount = meaning
        assert self.choice is not None
        if amount is not None or not (following := self.legal()):
            return self.decision.choose(self.choice.id, amount, self.cards)
        return self.act(*following) if len(following) == 1 else None


def sizes(amounts: Range) -> list[int]:
    """Every legal amount if there are few; else the least, the most, and others in even ratios between."""
    if len(amounts) <= _SIZES:
        return [amounts.nth(index) for index in range(len(amounts))]
    least = max(amounts.least, 1)
    wanted = (least * (amounts.most / least) ** (size / (_SIZES - 1)) for size in range(1, _SIZES - 1))
    return sorted({amounts.least, amounts.most, *(amount_near(amounts, each) for each in wanted)})
