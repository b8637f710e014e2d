"""How good a hand is as it stands, measured against random hands of its size. Plain Python, and quick."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from homegame.cards import Cards
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Middle
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import SideName

_HANDS = 300
_NO_CLAIM = -(1 << 40)
_UNQUALIFIED = 0.8
"""What a hand that does not qualify yet is worth, beside one that does."""


class Strength(NamedTuple):
    """The part of all hands that this one beats, from 0 to 1."""

    high: float
    low: float
    overall: float
    """By its better side."""

    @property
    def side(self) -> SideName:
        return "high" if self.high >= self.low else "low"


class _Table(NamedTuple):
    high: list[int]
    low: list[int]
    better: list[float]


class Yardstick:
    """Ranks hands for one game. Its tables are made on first use, from fixed seeds."""

    def __init__(self, rules: Rules) -> None:
        self._strict = self._lenient = Valuer.of(rules)
        game, self._deck = rules.game, rules.deck
        if (pot := game.pot.changed(lambda way: way.lenient())) != game.pot:
            self._lenient = Valuer(replace(rules, game=replace(game, pot=pot)))
        self._qualifying = [side for side, way in game.pot.halves.items() if way != way.lenient()]
        self._tables: dict[tuple[int, int, tuple[bool, ...]], _Table] = {}

    @staticmethod
    def of(rules: Rules) -> "Yardstick":
        return _shared(rules.cards_only)

    def score(self, side: SideName, down: Cards, up: Cards, middle: Middle) -> int:
        """A hand's score, in which it counts before it qualifies."""
        score = self._lenient.score(side, down, up, middle)
        return _NO_CLAIM if score is None else score

    def strength(self, down: Cards, up: Cards, middle: Middle) -> Strength:
        if self._strict.takes_all(down + up, middle):
            return Strength(1, 1, 1)
        table = self._table(len(down), len(up), tuple(card is not None for card in middle.board))
        high = self._standing("high", table.high, down, up, middle)
        low = self._standing("low", table.low, down, up, middle)
        return Strength(high, low, bisect_left(table.better, max(high, low)) / _HANDS)

    def _standing(self, side: SideName, ranked: list[int], down: Cards, up: Cards, middle: Middle) -> float:
        short = side in self._qualifying and self._strict.score(side, down, up, middle) is None
        return _beats(ranked, self.score(side, down, up, middle)) * (_UNQUALIFIED if short else 1)

    def _table(self, downs: int, ups: int, turned: tuple[bool, ...]) -> _Table:
        if (table := self._tables.get((downs, ups, turned))) is None:
            random, highs, lows = Random(0), [], []
            for _ in range(_HANDS):
                cards = random.sample(self._deck, downs + ups + sum(turned))
                middle = Middle(tuple(cards.pop() if shown else None for shown in turned))
                down, up = tuple(cards[:downs]), tuple(cards[downs:])
                highs.append(self.score("high", down, up, middle))
                lows.append(self.score("low", down, up, middle))
            by_high, by_low = sorted(highs), sorted(lows)
            better = (max(_beats(by_high, h), _beats(by_low, lo)) for h, lo in zip(highs, lows, strict=True))
            table = self._tables[downs, ups, turned] = _Table(by_high, by_low, sorted(better))
        return table


_shared = lru_cache(maxsize=128)(Yardstick)


def _beats(ranked: list[int], score: int) -> float:
    if score == _NO_CLAIM:
        return 0
    return (bisect_left(ranked, score) + bisect_right(ranked, score)) / (2 * len(ranked))
