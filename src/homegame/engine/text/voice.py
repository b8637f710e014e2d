"""What every story of a result is made of: its lines, and a way to speak of the players."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from homegame.cards import Card, Cards
from homegame.money import Cents, format_money
from homegame.rules.names import listed
from homegame.rules.resolved import Rules

LineKind = Literal["win", "loss", "note"]


class Line(Struct, frozen=True, omit_defaults=True):
    kind: LineKind
    text: str
    seats: tuple[int, ...] = ()
    """The players that it is about."""
    cards: Cards = ()
    """The cards to highlight."""
    wilds: tuple[tuple[Card, str], ...] = ()
    """Those of them that are wild in the hands that it names, as in a `Holding`."""
    caption: str = ""
    """Where `text` spells the cards out, the sentence without them, to stand beside their picture."""


class PotStory(Struct, frozen=True, omit_defaults=True):
    title: str
    """`The pot`, `Main pot`, `Side pot 1`, `First run`, `Uncalled bet`, `Misdeal` and the like."""
    amount: Cents
    lines: tuple[Line, ...]
    losers: tuple[Line, ...] = ()
    """At a table, after the main pot's `lines`: the hands that won nothing."""


class Voice:
    """Speaks to the `viewer` as "you", and of everyone else by name."""

    def __init__(self, rules: Rules, names: Sequence[str], viewer: int | None) -> None:
        self.rules, self.names, self.viewer = rules, names, viewer

    def say(self, cents: Cents) -> str:
        return format_money(cents, self.rules.currency)

    def who(self, seats: Sequence[int], *, first: bool = False) -> str:
        you = "You" if first and seats[0] == self.viewer else "you"
        return listed([you if seat == self.viewer else self.names[seat] for seat in seats])

    def whose(self, seat: int, *, first: bool = False) -> str:
        return ("Your" if first else "your") if seat == self.viewer else f"{self.names[seat]}'s"

    def does(self, seats: Sequence[int], verb: str, *, first: bool = True) -> str:
        """`Ann wins`, `You win`, `Ann and Bob win`."""
        return f"{self.who(seats, first=first)} {verb}{self.ending(seats)}"

    def ending(self, seats: Sequence[int]) -> str:
        return "s" if len(seats) == 1 and seats[0] != self.viewer else ""
