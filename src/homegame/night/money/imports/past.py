"""A night as a file tells it, and what its owner may have to add."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from msgspec import Struct

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night.people.typed import likeness

Unit = Literal["cents", "whole"]
"""What 1 is worth in a PokerNow ledger. A game may count either way, and its file does not say which."""


class Answers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What one file cannot say for itself."""

    unit: Unit | None = None
    day: date | None = None
    """For a file with no date, or with one that can be read in two ways."""
    another: bool = False
    """It is not the night of that day which it looks like."""


Question = Literal["unit", "day", "another"]
"""A field of `Answers`."""


class Unclear(BadInput):
    """A file that can be imported once a question is answered."""

    def __init__(self, message: str, question: Question) -> None:
        super().__init__(message)
        self.question = question


def distinct(nicknames: Iterable[str]) -> list[str]:
    """In order, each in the first of its spellings."""
    firsts: dict[str, str] = {}
    for nickname in nicknames:
        firsts.setdefault(likeness(nickname), nickname)
    return list(firsts.values())


class Entrant(Struct, kw_only=True):
    """One player of a file, with his sittings added up."""

    key: str
    """What tells him from the others: his PokerNow id, or else his name."""
    outside_id: str | None = None
    nicknames: list[str]
    """The latest first."""
    bot: bool = False
    bought_in: Cents
    final: Cents
    spans: list[tuple[datetime, datetime]] = []
    """When he was seated, where the file says."""

    def sat_with(self, other: "Entrant") -> bool:
        return any(start < until and since < end for start, end in self.spans for since, until in other.spans)


class PastNight(Struct, kw_only=True):
    identity: str
    """The same for every copy of the file, however it was saved and whenever it was downloaded."""
    title: str
    day: date
    entrants: list[Entrant]
    currency: str | None = None
    unit: Unit | None = None
    """How the amounts were read, where there was a choice."""
    as_of: datetime | None = None
    """The last moment that the file tells of."""
