"""`low hand`: the lowest five-card poker hand, by one of the kinds of low."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from homegame.cards import ACE, Card, Cards, parse_rank
from homegame.ranking.holding import Holding
from homegame.ranking.low import Kind, low_score, qualifies
from homegame.ranking.scores import LOW_CEILING, Category, unpack
from homegame.ranking.spelling import spell_low
from homegame.ranking.words import name_low
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.schema import OptionValue, Rank, unreadable
from homegame.rules.text.words import a_rank, capital
from homegame.rules.ways.way import Half, PokerHand, WildCards

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.resolved import Rules

USUAL_LOW: Kind = "ace-to-five"
LOW_KINDS: dict[Kind, str] = {
    "ace-to-five": "aces are low, straights and flushes do not count, and A-2-3-4-5 is best",
    "ace-to-six": "aces are low, straights and flushes count against you, and 6-4-3-2-A is best",
    "deuce-to-seven": "aces are high, straights and flushes count against you, and 7-5-4-3-2 is best",
    "reversed": "aces are low, straights and flushes count against you, but 5-4-3-2-A is no straight "
    "and is best",
}
_BEST: dict[Kind, str] = {
    "ace-to-five": "5-4-3-2-A",
    "ace-to-six": "6-4-3-2-A",
    "deuce-to-seven": "7-5-4-3-2",
    "reversed": "5-4-3-2-A",
}
LOW_CHOICES = {kind: f"{capital(kind)}: {best} is best" for kind, best in _BEST.items()}
_TOP_CARDS = {8: "an 8", 11: "a jack", 12: "a queen", 13: "a king", 14: "an ace"}


class LowHand(PokerHand, frozen=True, tag="low hand"):
    kind: Kind | None = None
    """Left out, the house's kind of low."""
    qualifier: Rank | None = None
    """Five different ranks, none above this one."""

    sides = ("low",)
    lowball = True
    menu = Menu("Lowest poker hand")
    asks = Asks(
        kind=Ask("Kind of low", LOW_CHOICES, none="As the house plays it"),
        qualifier=Ask("To qualify", none="Any hand will do", each="{} or better"),
    )

    @classmethod
    def beside(cls, high: PokerHand, kind: Kind | None = None) -> Self:
        """A low that is made from the same cards as this high."""
        limits = {"from_hand": high.from_hand, "most_from_hand": high.most_from_hand}
        return replace(cls(kind), among=high.among, board=high.board, **limits)

    @property
    def ace_is_low(self) -> bool:
        return self.kind != "deuce-to-seven"

    @property
    def has_qualifier(self) -> bool:
        return bool(self.qualifier)

    def strength(self, naturals: Sequence[Card], wilds: int) -> int:
        return low_score(naturals, wilds, self.kind or USUAL_LOW)

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        score = self.showing(cards, wild)
        return score if not self.qualifier or qualifies(score, parse_rank(self.qualifier)) else None

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        return Holding(score, name_low(score), *spell_low(score, *self.apart(cards, wild)))

    def lenient(self) -> Self:
        return replace(self, qualifier=None)

    def resolved(self, options: Mapping[str, OptionValue], low: Kind) -> Self:
        return replace(self, kind=self.kind or low)

    def faults(self, path: KeyPath) -> Iterator[Fault]:
        path, best = (*path, "qualifier"), _BEST[self.kind or USUAL_LOW][0]
        if faults := list(unreadable(parse_rank, self.qualifier, path)):
            yield from faults
        elif self.qualifier and not parse_rank(best) <= parse_rank(self.qualifier) < ACE:
            yield Fault(path, f"a qualifier for this low is from {best} to K", 'the usual one is "8"')

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.qualifier and run.playable(self) < 5:
            yield Fault((*path, "qualifier"), "no low can qualify with fewer than five cards")
        if self.qualifier and parse_rank(self.qualifier) < run.game.pack.ranks[4 - self.ace_is_low]:
            yield Fault((*path, "qualifier"), "no low can qualify: this deck has too few ranks that low")

    def prize(self) -> str:
        return "the lowest hand"

    def explained(self, rules: Rules) -> Iterator[str]:
        outline = rules.outline
        if self.reach(rules.game.board).playable(outline.down, outline.up, outline.board) < 5:
            yield f"For low, aces are {'low' if self.ace_is_low else 'high'} and a pair counts against you."
        elif rules.game.pack.short:
            runs = "do not count" if self.kind == "ace-to-five" else "count against you"
            yield f"For low, aces are {'low' if self.ace_is_low else 'high'}; straights and flushes {runs}."
        else:
            yield f"The low is {self.kind}: {LOW_KINDS[self.kind or USUAL_LOW]}."
        if self.qualifier:
            yield f"A low needs five different ranks, none above {a_rank(self.qualifier)}."

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.kind == "ace-to-five":
            yield "A low ignores straights and flushes."
        yield from super().rulings(rules)

    def category(self, holding: Holding) -> str:
        category, values = unpack(LOW_CEILING - holding.score)
        if category != Category.HIGH_CARD or not values:
            return "a pair or worse"
        return f"{_TOP_CARDS.get(values[0], f'a {values[0]}')} low"
