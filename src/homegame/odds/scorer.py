"""Many hands valued at once under one game's rules: the fast twin of `engine.valuer.Valuer`."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

import numpy as np
from numpy.typing import NDArray

from homegame.cards import SUIT_NAMES, parse_card, parse_rank
from homegame.ranking.compiled import poker, totals
from homegame.ranking.compiled.masks import (
    EVERY_SUIT,
    NO_CLAIM,
    TAKES_ALL,
    Masks,
    Scores,
    mask_of,
    one_by_one,
    rank_mask,
    ranks_in,
    whole_ranks,
)
from homegame.ranking.compiled.parts import best_of_parts
from homegame.ranking.points import point_table
from homegame.rules.game import NO_CARDS, BestHand, HighestSum, LowestSum, LowHand, Nearest, Side, SuitCard
from homegame.rules.resolved import Rules
from homegame.rules.shape import shape
from homegame.rules.steps import Turn, walk

_LOW_KINDS = {
    "ace-to-five": poker.ACE_TO_FIVE,
    "ace-to-six": poker.ACE_TO_SIX,
    "deuce-to-seven": poker.DEUCE_TO_SEVEN,
}


class Scorer:
    """Scores arrays of hands for one `Rules`. It keeps nothing between calls, so threads may share it."""

    def __init__(self, rules: Rules) -> None:
        game, wild, board = rules.game, rules.game.wild, rules.game.board
        self.minds_facing = shape(rules).facing_matters
        self._sides = game.pot.high, game.pot.low
        self._poker = _poker_kind(game.pot.high), _poker_kind(game.pot.low)
        self.all_poker = all(kind or not side for side, kind in zip(self._sides, self._poker, strict=True))
        self._wild = wild
        self._always_wild = _of_ranks(wild.ranks) | mask_of(map(parse_card, wild.cards))
        self._may_be_the_hole = ~_of_ranks(wild.hole_except)
        self._lines = board.lines if board else ()
        self._from_hand = board.from_hand if board else None
        self._drops = board is not None and board.matches == "drop"
        self._turns = [step.turn for step in walk(rules.plan) if isinstance(step, Turn)]
        self._takes_all = game.takes_all
        points = point_table(game.points)
        self._counts = [
            (totals.worth_table(points, way), way, target)
            for way, target in (_way_to_count(side, index) for index, side in enumerate(self._sides))
        ]

    @staticmethod
    @lru_cache(maxsize=128)
    def of(rules: Rules) -> "Scorer":
        """The shared scorer for these rules."""
        return Scorer(rules)

    def score(
        self, down: Masks, up: Masks | None = None, board: Masks | None = None, wild: int | Masks = 0
    ) -> Scores:
        """Each hand's score in each deal, as `[side, hand, deal]` with the high side first.

        `down` and `up` are `[hand, deal]`, of any number of cards; unless `minds_facing`, all may be down.
        `board` is `[place, deal]`, with 0 where nothing is turned. `wild` adds wild cards for everyone, in
        all deals or in each; it is for the followed rank, which the cards alone do not tell.
        """
        down = np.ascontiguousarray(down, np.int64)
        own = down if up is None else down | up
        board = np.zeros((0, own.shape[1]), np.int64) if board is None else board
        wilds = self._wild_cards(down, board, wild)
        dealt = own
        if self._drops:
            own = own & ~whole_ranks(np.bitwise_or.reduce(board))
        lines = self._lines_of(board[:0] if self._drops else board)
        scores = np.full((2, *own.shape), NO_CLAIM, np.int32)

        high, low = self._poker
        if self._from_hand and (either := high or low):
            best_of_parts(own, wilds, lines, self._from_hand, (high or either, low or either), scores)
        for index, (side, kind) in enumerate(zip(self._sides, self._poker, strict=True)):
            if kind is None and self._from_hand:
                scores[index] = NO_CLAIM
            if isinstance(side, SuitCard):
                among = own if side.among == "own cards" else own & down
                suit = SUIT_NAMES.index(side.suit)
                totals.best_suit_card(among, suit, int(side.card == "high"), scores[index])
            elif isinstance(side, Nearest | HighestSum | LowestSum):
                for pool in self._pools(own, lines):
                    totals.best_total(pool, *self._counts[index], scores[index])
            elif kind and not self._from_hand:
                poker.best_with_a_line(own, wilds, lines, *kind, scores[index])

        for rule in self._takes_all:
            if rule.exactly == NO_CARDS:
                self._mark_first_out(dealt, board, scores)
            else:
                held = _holds(own, rule.exactly or rule.holding or "", exactly=rule.holding is None)
                np.maximum(scores, TAKES_ALL, out=scores, where=held)
        return scores

    def _wild_cards(self, down: Masks, board: Masks, more: int | Masks) -> Masks:
        """A row of wild cards for each hand, or one for all, or none if nothing is wild."""
        wild = more | self._always_wild
        if self._wild.board and self._wild.board <= len(board):
            wild = wild | whole_ranks(board[self._wild.board - 1])
        if self._wild.hole:
            ranks = ranks_in(down & self._may_be_the_hole)
            return (ranks & -ranks) * EVERY_SUIT | wild
        return np.full((int(np.any(wild)), down.shape[1]), wild, np.int64)

    def _lines_of(self, board: Masks) -> Masks:
        lines = np.zeros((len(self._lines) or 1, board.shape[1]), np.int64)
        for line, places in zip(lines, self._lines or [range(1, len(board) + 1)], strict=True):
            for place in places:
                if place <= len(board):
                    line |= board[place - 1]
        return lines

    def _pools(self, own: Masks, lines: Masks) -> Iterator[Masks]:
        """Every set of cards whose points may be counted."""
        for line in lines:
            if self._from_hand is None:
                yield own | line
            else:
                for mine in subsets(own, self._from_hand):
                    yield from (mine | shared for shared in subsets(line, 5 - self._from_hand))

    def _mark_first_out(self, dealt: Masks, board: Masks, scores: Scores) -> None:
        """Running out of cards ends the hand, so the sooner a hand does, the higher it scores."""
        turned = np.zeros(dealt.shape[1], np.int64)
        empty_for = np.zeros(dealt.shape, np.int32)
        for places in self._turns if self._drops else [()]:
            for place in places:
                if place <= len(board):
                    turned |= board[place - 1]
            empty_for += (dealt & ~whole_ranks(turned)) == 0
        np.copyto(scores, TAKES_ALL - 1 + empty_for, where=empty_for > 0)


def subsets(sets: Masks, size: int) -> Iterator[Masks]:
    """Every way to pick `size` cards from each set, or all of a smaller set. Some ways may repeat."""
    cards = one_by_one(sets)
    first = reduce(or_, cards[:size], np.zeros_like(sets))
    yield first
    for picked in list(combinations(cards, size))[1:]:
        yield np.where(picked[-1] != 0, reduce(or_, picked), first)


def _holds(own: Masks, ranks: str, exactly: bool) -> NDArray[np.bool_]:
    wanted = Counter(map(parse_rank, ranks.split()))
    held: NDArray[np.bool_] = np.bitwise_count(own) == wanted.total() if exactly else np.ones(own.shape, bool)
    for rank, count in wanted.items():
        held &= np.bitwise_count(own & rank_mask(rank)) >= count
    return held


def _of_ranks(ranks: tuple[str, ...]) -> int:
    return reduce(or_, (rank_mask(parse_rank(rank)) for rank in ranks), 0)


def _poker_kind(side: Side | None) -> tuple[int, int] | None:
    """The kind and qualifier that the poker kernels take; None if the side is no poker hand."""
    if isinstance(side, LowHand):
        qualifier = parse_rank(side.qualifier) + 2 if side.qualifier else poker.ANY_LOW
        return _LOW_KINDS[side.kind or "ace-to-five"], qualifier
    return (poker.HIGH, poker.ANY_LOW) if isinstance(side, BestHand) else None


def _way_to_count(side: Side | None, index: int) -> tuple[int, int]:
    if isinstance(side, Nearest):
        return totals.NEAREST_OVER if index else totals.NEAREST_UNDER, 2 * side.to
    if isinstance(side, LowestSum):
        return totals.LOWEST, totals.NO_LIMIT if side.under is None else 2 * side.under
    return totals.HIGHEST, 0
