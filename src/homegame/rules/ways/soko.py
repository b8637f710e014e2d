"""`soko`: the best poker hand, where four to a straight and four to a flush lie between one pair and two.

A score is as `ranking.scores` has it, with the two new categories put in and all above them moved up.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from msgspec.structs import replace

from homegame.cards import ACE, RANK_NAMES, RANKS, SUITS, Card, Cards, rank_or_ace
from homegame.ranking.high import high_score
from homegame.ranking.holding import Holding
from homegame.ranking.scores import Category, pack, rank_of, unpack
from homegame.rules.asks import Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.ways.best_hand import BestHand
from homegame.rules.ways.high_hand import HighHand
from homegame.rules.ways.way import Half, WildCards

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.resolved import Rules

_STEP = pack(Category.PAIR, ())
_FOUR_STRAIGHT, _FOUR_FLUSH, _TWO_PAIR = 2 * _STEP, 3 * _STEP, 4 * _STEP
_NAMES = {_FOUR_STRAIGHT: "four to a straight", _FOUR_FLUSH: "four to a flush"}
_USUAL = BestHand()


class Soko(HighHand, frozen=True, tag="soko"):
    suited_from = 4
    menu = Menu("Soko: four to a straight or flush beats a pair")

    @property
    def least(self) -> int:
        return _moved_up(super().least)

    def strength(self, naturals: Sequence[Card], wilds: int) -> int:
        score = _moved_up(high_score(naturals, wilds))
        if score >= _TWO_PAIR:
            return score
        return max([score, *(found for found, _ in _fours(naturals, wilds))])

    def values(self, score: int) -> tuple[int, ...]:
        return unpack(score % _STEP)[1]

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        if (kind := _NAMES.get(score - score % _STEP)) is None:
            return replace(_USUAL.holding(_moved_down(score), cards, wild, half), score=score)
        naturals, wilds = self.apart(cards, wild)
        four = next(four for found, four in _fours(naturals, len(wilds)) if found == score)
        ranks, by_rank = [*map(rank_of, self.values(score)[:4])], {rank_or_ace(card): card for card in four}
        suit = SUITS[four[0].suit] if score >= _FOUR_FLUSH else ""
        played = [(card, RANKS[rank] + suit) for card in wilds for rank in ranks if rank not in by_rank]
        spelt = [by_rank[rank] if rank in by_rank else wilds[0] for rank in ranks]
        spelt += _fifth(naturals, four)
        played += [(card, RANKS[ACE]) for card in spelt if card.is_joker and card not in wilds]
        return Holding(score, f"{kind}, {RANK_NAMES[ranks[0]]} high", tuple(spelt), tuple(played))

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if run.game.pack.short:
            yield Fault(path, "Soko's order of hands needs all 52 cards", 'use "best hand" with a short deck')
        yield from super().obstacles(run, path)

    def prize(self) -> str:
        return "the best poker hand"

    def explained(self, rules: Rules) -> Iterator[str]:
        yield "Four to a straight beats one pair, four to a flush beats that, and two pair beats them both."
        yield "Each is compared by its four cards from the top, and then by the fifth. A-2-3-4 is the lowest."
        yield from super().explained(rules)

    def rulings(self, rules: Rules) -> Iterator[str]:
        yield from super().rulings(rules)
        if rules.outline.up >= 4:
            yield "Four to a straight or a flush counts among the cards showing, too."
        if rules.game.pack.jokers and rules.game.pack.bug:
            yield "Unless it completes all five of a straight or a flush, the bug is an ace of no suit."

    def category(self, holding: Holding) -> str:
        score = holding.score
        return _NAMES.get(score - score % _STEP) or _USUAL.category(
            replace(holding, score=_moved_down(score))
        )


def _moved_up(usual: int) -> int:
    return usual + 2 * _STEP if usual >= 2 * _STEP else usual


def _moved_down(score: int) -> int:
    return score - 2 * _STEP if score >= _TWO_PAIR else score


def _fours(naturals: Sequence[Card], wilds: int) -> Iterator[tuple[int, Cards]]:
    """Each four to a straight or a flush, with its natural cards, in a hand that is below two pair.

    Such a hand has at most one wild card among four, and never as the fifth: it would fill the other four.
    """
    for four in combinations(naturals, 4 - wilds):
        held = {rank_or_ace(card) + 2 for card in four}
        if len(held) < len(four):
            continue
        if len({card.suit for card in four}) == 1 and not any(card.is_joker for card in four):
            stand_in = [value for value in range(14, 1, -1) if value not in held][:wilds]
            kind, values = _FOUR_FLUSH, sorted([*held, *stand_in], reverse=True)
        else:
            run = held if max(held) < ACE + 2 or min(held) > 4 else held - {ACE + 2} | {1}
            top = min(min(run) + 3, ACE + 2)
            if max(run) > top:
                continue
            kind, values = _FOUR_STRAIGHT, [*range(top, top - 4, -1)]
        fifth = [rank_or_ace(card) + 2 for card in _fifth(naturals, four)]
        yield kind | pack(Category.HIGH_CARD, values + fifth), four


def _fifth(naturals: Sequence[Card], four: Cards) -> list[Card]:
    return sorted(card for card in naturals if card not in four)[-1:]
