"""What a hand asks of a player, and what he answers. Legality is decided here and nowhere else.

A decision lists its choices. A choice stands alone, or takes an amount, or cards, or both.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from homegame.cards import Card, Cards, format_cards, parse_cards
from homegame.errors import IllegalAnswer
from homegame.money import Cents, format_money
from homegame.rules.topics import Topic


class Range(Struct, frozen=True, gc=False):
    """The amounts from `least` upwards in steps of `step`, and `most` itself."""

    least: Cents
    most: Cents
    step: Cents = 1

    def __contains__(self, amount: Cents) -> bool:
        return amount == self.most or (
            self.least <= amount < self.most and (amount - self.least) % self.step == 0
        )

    def __len__(self) -> int:
        return -((self.least - self.most) // self.step) + 1

    def nth(self, index: int) -> Cents:
        return min(self.least + index * self.step, self.most)


class Pick(Struct, frozen=True, omit_defaults=True, gc=False):
    """From `least` to `most` of the player's own cards."""

    among: Cards
    least: int
    most: int
    ordered: bool = False
    """The order matters: the first card picked is the first to be turned up."""
    prices: tuple[Cents, ...] = ()
    """What picking 0, 1, 2... cards costs. Empty when it is free."""


class Choice(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    label: str
    """For a button, without the price."""
    cost: Cents = 0
    """What it takes from the player's chips at once, where that is fixed."""
    amount: Range | None = None
    """For a bet or raise, the player's total for the round."""
    cards: Pick | None = None
    coins: int | None = None
    """In a declare, the coins in the fist."""
    seat: int | None = None
    card: Card | None = None
    """With `seat`, the player or the card that it is about."""

    @property
    def kind(self) -> str:
        """The id without the part that tells like choices apart: "ask" for "ask:2"."""
        return self.id.partition(":")[0]


class Answer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    seat: int
    number: int
    """The number of the decision that it answers."""
    choice: str
    amount: Cents | None = None
    cards: Cards = ()


class Decision(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    seat: int
    topic: Topic
    prompt: str
    """What is wanted, in a sentence addressed to the player."""
    choices: tuple[Choice, ...]
    """The first is the harmless one, which an absent player is taken to choose."""
    sealed: bool = False
    """Nobody learns the answer until everyone who was asked has given one."""

    def find(self, choice: str) -> Choice | None:
        for offered in self.choices:
            if offered.id == choice:
                return offered
        return None

    def choose(self, choice: str, amount: Cents | None = None, cards: Iterable[Card] | str = ()) -> Answer:
        """An answer to this decision. An amount may be left out where only one is legal."""
        picked = parse_cards(cards) if isinstance(cards, str) else tuple(cards)
        return Answer(self.seat, self.number, choice, amount, picked)

    def harmless(self) -> Answer:
        """Check, or else fold; decline what is optional; do the least of what is not."""
        return least_of(self, self.choices[0])

    def validate(self, answer: Answer, currency: str = "$") -> Answer:
        """Return the answer, with an only possible amount filled in, or say why it is not legal."""
        for choice in self.choices:
            if choice.id == answer.choice:
                break
        else:
            legal = ", ".join(offered.id for offered in self.choices)
            raise IllegalAnswer(f"{answer.choice!r} is not allowed now; the choices are {legal}")
        if choice.cards is not None:
            _check_cards(choice.cards, answer.cards)
        elif answer.cards:
            raise IllegalAnswer(f"{choice.id!r} takes no cards")
        amounts = choice.amount
        if amounts is None:
            if answer.amount is not None:
                raise IllegalAnswer(f"{choice.id!r} takes no amount")
        elif answer.amount is None and amounts.least == amounts.most:
            return Answer(answer.seat, answer.number, answer.choice, amounts.least, answer.cards)
        elif type(answer.amount) is not int or answer.amount not in amounts:
            raise IllegalAnswer(f"the amount for {choice.id!r} must be {_describe(amounts, currency)}")
        return answer


def least_of(decision: Decision, choice: Choice) -> Answer:
    """The choice with its smallest amount and its fewest cards."""
    amount = choice.amount.least if choice.amount else None
    cards = choice.cards.among[: choice.cards.least] if choice.cards else ()
    return Answer(decision.seat, decision.number, choice.id, amount, cards)


def is_one_answer(choices: Sequence[Choice]) -> bool:
    if len(choices) != 1:
        return False
    amount, pick = choices[0].amount, choices[0].cards
    one_pick = pick is None or (pick.least == len(pick.among) and not (pick.ordered and pick.least > 1))
    return one_pick and (amount is None or len(amount) == 1)


def _check_cards(pick: Pick, cards: Cards) -> None:
    if not all(isinstance(card, Card) and card in pick.among for card in cards):
        raise IllegalAnswer(f"pick only from {format_cards(pick.among)}")
    if len(set(cards)) < len(cards):
        raise IllegalAnswer("the same card was picked twice")
    if not pick.least <= len(cards) <= pick.most:
        wanted = str(pick.most) if pick.least == pick.most else f"{pick.least} to {pick.most}"
        raise IllegalAnswer(f"pick {wanted} of your cards, not {len(cards)}")


def _describe(amounts: Range, currency: str) -> str:
    least, most = format_money(amounts.least, currency), format_money(amounts.most, currency)
    if len(amounts) <= 2:
        return least if least == most else f"{least} or {most}"
    steps = f" in steps of {format_money(amounts.step, currency)}" if amounts.step > 1 else ""
    return f"from {least} to {most}{steps}"
