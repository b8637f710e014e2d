"""How rare a hand is in its own game: the one measure by which hands of unlike games can be compared.

Five aces with a dozen wild cards are commoner than four of a kind with none, and a low or a total of points
has no place among poker hands at all. So cards are dealt at random, and valued by the game's own rules, until
enough of them are at least as good.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from time import thread_time
from typing import NamedTuple

from homegame.cards import Cards
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Following, Middle
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import Half

_ENOUGH = 25
"""With this many deals as good, the estimate is usually within a fifth."""
_MOST_VALUED = 20_000
"""Sets of cards, of which a board may give one deal many."""
_MOST_SECONDS = 2.0
"""Of the processor's time. Only somebody's own game of huge hands comes near it."""


class Shape(NamedTuple):
    """All that a hand's worth depends on, but for the cards themselves."""

    rules: Rules
    half: Half
    own: int
    down: int
    """How many of his `own` cards lie face down."""
    board: tuple[bool, ...]
    """Which places are turned."""
    following: Following


class Rarity(NamedTuple):
    one_in: float
    or_rarer: bool
    """No deal was as good, so `one_in` is only how many were tried."""


class Rarities:
    """Every hand of one shape meets the same deals, so a better one is never found to be commoner."""

    def __init__(self) -> None:
        self._deals: dict[Shape, tuple[list[int | None], Iterator[int | None]]] = {}

    def of(self, shape: Shape, score: int) -> Rarity:
        tried = as_good = 0
        for dealt in self._scores(shape):
            tried += 1
            as_good += dealt is not None and dealt >= score
            if as_good == _ENOUGH:
                break
        return Rarity(tried / max(as_good, 1), not as_good)

    def _scores(self, shape: Shape) -> Iterator[int | None]:
        known, more = self._deals.setdefault(shape, ([], islice(_dealt(shape), _most_deals(shape))))
        yield from known
        for score in more:
            known.append(score)
            yield score


def _dealt(shape: Shape) -> Iterator[int | None]:
    """The scores of random deals. The seed is fixed, so a night's recap is the same whenever it is made."""
    deck, chance, spent = shape.rules.deck, Random(0), 0.0
    count = min(shape.own + sum(shape.board), len(deck))
    while spent < _MOST_SECONDS:
        began = thread_time()
        cards = chance.sample(deck, count)
        board = tuple(cards.pop() if turned else None for turned in shape.board)
        score = _score(shape, tuple(cards), Middle(board, shape.following))
        spent += thread_time() - began
        yield score


def _score(shape: Shape, cards: Cards, middle: Middle) -> int | None:
    """Where one can have too many points, a player would have stopped at his best total."""
    valuer, side, way = Valuer.of(shape.rules), shape.half.name, shape.half.way
    fewest = len(cards) if way.target is None else min(shape.rules.outline.least_cards, len(cards))
    held = (cards[:count] for count in range(fewest, len(cards) + 1))
    scores = (valuer.score(side, own[: shape.down], own[shape.down :], middle) for own in held)
    return max((score for score in scores if score is not None), default=None)


def _most_deals(shape: Shape) -> int:
    deck = shape.rules.deck
    board = tuple(deck[0] if turned else None for turned in shape.board)
    return _MOST_VALUED // max(1, len(shape.half.reach.pools(deck[: shape.own], board)))
