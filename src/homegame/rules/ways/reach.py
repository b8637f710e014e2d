"""Which cards a hand may be made from, for one half of a pot."""

from itertools import combinations
from math import comb
from typing import Literal, NamedTuple

from homegame.cards import Card, Cards

Among = Literal["any cards", "own cards", "down cards"]
Lines = tuple[tuple[int, ...], ...]

NO_SHARED_CARDS: Lines = ((),)


class Reach(NamedTuple):
    down_only: bool = False
    """Of a player's own cards, only the down ones count."""
    lines: Lines = ()
    """He may add the cards at the places of any one line; with no lines, all that lie in the middle."""
    exactly: int | None = None
    """He uses this many of his own, and the rest of five from the line."""
    at_most: int | None = None
    """He uses no more than this many of his own."""

    @property
    def shares(self) -> bool:
        """Whether any card in the middle counts."""
        return self.lines != NO_SHARED_CARDS

    def lengths(self, places: int) -> list[int]:
        """Of its lines, where the middle has this many places."""
        return [len(line) for line in self.lines] or [places]

    def playable(self, down: int, up: int, places: int) -> int:
        """How many cards a hand can be picked from at one time."""
        own = down if self.down_only else down + up
        return min(own, self.exactly or self.at_most or own) + max(self.lengths(places))

    def ways(self, own: int, places: int) -> int:
        """How many `pools` there are for a player who holds this many cards."""
        shared = sum(comb(line, 5 - self.exactly) if self.exactly else 1 for line in self.lengths(places))
        return comb(own, min(own, self.exactly or self.at_most or own)) * shared

    def pools(self, own: Cards, turned: tuple[Card | None, ...]) -> list[Cards]:
        """Every set of cards that a hand may be made from. A partly turned board gives what it has."""
        if self.lines and turned:
            by_place = dict(enumerate(turned, 1))
            lines = [tuple(filter(None, map(by_place.get, line))) for line in self.lines]
        else:
            lines = [tuple(filter(None, turned))]
        if (count := self.exactly or self.at_most) is None:
            return [own + line for line in lines]
        if self.exactly:
            lines = [part for line in lines for part in combinations(line, min(5 - count, len(line)))]
        return [mine + line for mine in combinations(own, min(count, len(own))) for line in lines]
