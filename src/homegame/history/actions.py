"""One line of a record's `actions`, such as `d dh p1 AsKd` or `p2 cbr 400`."""

import re
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from homegame.cards import Card, parse_cards_or_unknown
from homegame.engine.state import MIDDLE
from homegame.errors import BadInput, HomegameError

Verb = Literal["dh", "db", "pb", "cbr", "cc", "f", "sd", "sm"]
"""Deal to a hand or the board; post the bring-in; complete, bet or raise to; check or call; fold; stand pat
or discard; show or muck."""

_AMOUNT = re.compile(r"([0-9]+(_[0-9]+)*\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]{1,2})?")


class Action(Struct, frozen=True):
    number: int
    """Its place in the record, from 1."""
    text: str
    verb: Verb
    seat: int
    """`MIDDLE` for a deal to the board."""
    cards: tuple[Card | None, ...] = ()
    """None for an unknown card. A player who shows `-`, the cards as they were dealt, has one None."""
    amount: Decimal = Decimal(0)

    @property
    def mucks(self) -> bool:
        return self.verb == "sm" and not self.cards

    def refuse(self, reason: object) -> "IllegalAction":
        return IllegalAction(self.number, self.text, reason)


class IllegalAction(HomegameError):
    """An action of a record that cannot be read, or that the rules do not allow."""

    def __init__(self, number: int, text: str, reason: object) -> None:
        super().__init__(f"action {number}, {text[:80]!r}: {reason}")
        self.number = number


def player(seat: int) -> str:
    """What a record calls a seat."""
    return "the board" if seat == MIDDLE else f"p{seat + 1}"


def read_action(number: int, line: str, seats: int) -> Action | None:
    """Read an action. A line that is blank or only commentary gives None."""
    text = " ".join(line.partition("#")[0].split())
    try:
        match text.lower().split():
            case []:
                return None
            case ["d", "db", *cards] if cards:
                return Action(number, text, "db", MIDDLE, _cards(cards))
            case ["d", "dh", who, *cards] if cards:
                return Action(number, text, "dh", _seat(who, seats), _cards(cards))
            case [who, "pb" | "cc" | "f" as verb]:
                return Action(number, text, verb, _seat(who, seats))
            case [who, "cbr", amount]:
                return Action(number, text, "cbr", _seat(who, seats), amount=_amount(amount))
            case [who, "sm", "-"]:
                return Action(number, text, "sm", _seat(who, seats), (None,))
            case [who, "sd" | "sm" as verb, *cards]:
                return Action(number, text, verb, _seat(who, seats), _cards(cards))
        raise BadInput(
            "this is not a PHH action; those are `d dh pN CARDS`, `d db CARDS`, and `pN` followed by "
            "pb, cc, f, cbr AMOUNT, sd [CARDS] or sm [CARDS]"
        )
    except BadInput as error:
        raise IllegalAction(number, text, error) from None


def _seat(word: str, seats: int) -> int:
    for seat in range(seats):
        if word == player(seat):
            return seat
    raise BadInput(f"there is no player {word[:20]!r}; this hand has p1 to p{seats}")


def _cards(words: list[str]) -> tuple[Card | None, ...]:
    cards = parse_cards_or_unknown(" ".join(words))
    if words and not cards:
        raise BadInput("these are not cards")
    return cards


def _amount(word: str) -> Decimal:
    if not _AMOUNT.fullmatch(word):
        raise BadInput(f"{word[:20]!r} is not an amount: write a plain number, such as 400 or 2.50")
    return Decimal(word)
