"""What the ways have in common that go to the highest poker hand: a qualifier."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, Self, get_args

from msgspec.structs import replace

from homegame.cards import Cards
from homegame.ranking.scores import Category, pack
from homegame.rules.asks import Ask, Asks
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.text.words import capital, number
from homegame.rules.ways.way import Half, PokerHand, WildCards

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.resolved import Rules

Pair = Literal[
    "pair", "pair of threes", "pair of fours", "pair of fives", "pair of sixes", "pair of sevens",
    "pair of eights", "pair of nines", "pair of tens", "pair of jacks", "pair of queens", "pair of kings",
    "pair of aces",
]  # fmt: skip
Better = Literal["two pair", "three of a kind", "straight", "flush", "full house", "four of a kind"]
Qualifier = Literal[Pair, Better]

_LEAST = {name: pack(Category.PAIR, [value] * 2) for value, name in enumerate(get_args(Pair), 2)} | {
    name: pack(category, ()) for name, category in zip(get_args(Better), [*Category][2:], strict=False)
}
_CARDS_NEEDED = dict.fromkeys(get_args(Pair), 2) | dict(
    zip(get_args(Better), (4, 3, 5, 5, 5, 4), strict=True)
)


def _or_better(qualifier: str) -> str:
    return f"{'' if qualifier.startswith(('two', 'three', 'four')) else 'a '}{qualifier} or better"


class HighHand(PokerHand, frozen=True):
    qualifier: Qualifier | None = None
    """The least hand that has a claim."""

    sides = ("high",)
    asks = Asks(
        qualifier=Ask(
            "To qualify",
            {name: capital(_or_better(name)) for name in get_args(Qualifier)},
            none="Any hand will do",
            rare=True,
        )
    )

    @property
    def has_qualifier(self) -> bool:
        return self.qualifier is not None

    @property
    def least(self) -> int:
        """The lowest score that has a claim."""
        return _LEAST[self.qualifier] if self.qualifier else 0

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        score = self.showing(cards, wild)
        return score if self.qualifier is None or score >= self.least else None

    def lenient(self) -> Self:
        return replace(self, qualifier=None)

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.qualifier and run.playable(self) < (needed := _CARDS_NEEDED[self.qualifier]):
            yield Fault((*path, "qualifier"), f"no hand can qualify with fewer than {number(needed)} cards")

    def explained(self, rules: Rules) -> Iterator[str]:
        if self.qualifier:
            yield f"A high hand needs {_or_better(self.qualifier)}."
