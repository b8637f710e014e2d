"""Every answer as a short run of numbered actions, for programs that learn to play.

An answer is a choice; then, if it takes cards, those cards one by one and "done"; then, if it takes an
amount, a size. A part with only one legal action is taken without asking.
"""

from homegame.bots.situation import amount_near
from homegame.cards import DECK, JOKERS, Card
from homegame.engine.decisions import Answer, Choice, Decision, Range
from homegame.errors import HomegameError, IllegalAnswer
from homegame.rules.topics import CHOICES

_SIZES = 12

FIRST_CHOICES = CHOICES[:53]
"""Those that are numbered before the cards. Later ones come last, so that no action changes its number."""
ACTIONS: tuple[str, ...] = (
    *FIRST_CHOICES,
    *map(repr, DECK),
    "done",
    *(f"size:{size}" for size in range(_SIZES)),
    *map(repr, JOKERS),
    *CHOICES[len(FIRST_CHOICES) :],
)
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
            if lacking := [each.id for each in self.decision.choices if each.id not in _NUMBERS]:
                raise HomegameError(f"this game offers the choice {lacking[0]!r}, which has no action number")
            return {_NUMBERS[each.id]: each for each in self.decision.choices}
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
