"""Many hands valued at once under one game's rules: the fast twin of `engine.valuer.Valuer`."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

import numpy as np
from numpy.typing import NDArray

from homegame.cards import ACE, JOKERS
from homegame.engine.valuer import Valuer
from homegame.odds.kernels import KERNELS, kernel_for, poker_kind
from homegame.ranking.compiled.jit import COMPILED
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
from homegame.rules.game import NO_CARDS
from homegame.rules.resolved import Rules
from homegame.rules.ways.high_hand import HighHand
from homegame.rules.ways.reach import Reach


class Scorer:
    """Scores arrays of hands for one `Rules`. It keeps nothing between calls, so threads may share it."""

    def __init__(self, rules: Rules) -> None:
        game, valuer = rules.game, Valuer.of(rules)
        wilds = valuer.wilds
        self._halves = [(int(half.name == "low"), half.reach, kernel_for(half)) for half in rules.halves]
        self._poker = {int(half.name == "low"): kind for half in rules.halves if (kind := poker_kind(half))}
        self._least = {
            int(half.name == "low"): half.way.least
            for half in rules.halves
            if isinstance(half.way, HighHand) and half.way.qualifier
        }
        self.all_poker = len(self._poker) == len(rules.halves)
        self.compiled = COMPILED and all(type(half.way) in KERNELS for half in rules.halves)
        """False where hands are scored in plain Python, which is hundreds of times slower."""
        self._wild = game.wild
        self._jokers = mask_of(JOKERS[: game.pack.jokers])
        self._always_wild = mask_of(wilds.always)
        self._may_be_the_hole = ~mask_of(wilds.never_the_hole)
        self._drops = valuer.drops
        self._turns = [effect.turns for effect in rules.outline.usual if effect.turns]
        self._takes_all = game.takes_all

    @staticmethod
    @lru_cache(maxsize=128)
    def of(rules: Rules) -> "Scorer":
        """The shared scorer for these rules."""
        return Scorer(rules)

    def score(
        self, down: Masks, up: Masks | None = None, board: Masks | None = None, wild: int | Masks = 0
    ) -> Scores:
        """Each hand's score in each deal, as `[side, hand, deal]` with the high side first.

        `down` and `up` are `[hand, deal]`, of any number of cards; unless facing matters, all may be down.
        `board` is `[place, deal]`, with 0 where nothing is turned. `wild` adds wild cards for everyone, in
        all deals or in each; it is for the followed rank, which the cards alone do not tell.
        """
        down = np.ascontiguousarray(down, np.int64)
        own = down if up is None else down | up
        board = np.zeros((0, own.shape[1]), np.int64) if board is None else board
        wilds = self._wild_cards(down, board, wild)
        dealt = own
        if self._drops:
            own = own & ~self.dropped(board)
        scores = np.full((2, *own.shape), NO_CLAIM, np.int32)
        for reach in dict.fromkeys(reach for _, reach, _ in self._halves):
            self._score_within(reach, own & down if reach.down_only else own, wilds, board, scores)
        for side, least in self._least.items():
            np.copyto(scores[side], NO_CLAIM, where=scores[side] < least)

        for rule in self._takes_all:
            if rule.exactly == NO_CARDS:
                self._mark_first_out(dealt, board, scores)
            else:
                held = _holds(own, rule.ranks, exactly=rule.holding is None)
                np.maximum(scores, TAKES_ALL, out=scores, where=held)
        return scores

    def dropped(self, board: Masks) -> Masks:
        """In each deal, the cards that the board has made players drop."""
        return whole_ranks(np.bitwise_or.reduce(board[[p - 1 for p in self._drops if p <= len(board)]]))

    def _score_within(self, reach: Reach, own: Masks, wilds: Masks, board: Masks, scores: Scores) -> None:
        """Fill in the scores of the halves that use these cards."""
        kernels = {side: kernel for side, used, kernel in self._halves if used == reach}
        lines = _lines_of(reach, board)
        if reach.exactly and (poker := [side for side in kernels if side in self._poker]):
            kinds = tuple(self._poker[side] for side in poker)
            best_of_parts(own, wilds, lines, reach.exactly, kinds, scores[poker[0] : poker[-1] + 1])
            kernels = {side: kernel for side, kernel in kernels.items() if side not in poker}
        count = reach.exactly or reach.at_most
        for side, kernel in kernels.items():
            shared = lines
            if reach.exactly:
                shared = np.array([cards for line in lines for cards in subsets(line, 5 - reach.exactly)])
            for mine in subsets(own, count) if count else [own]:
                kernel(mine, wilds, shared, scores[side])

    def _wild_cards(self, down: Masks, board: Masks, more: int | Masks) -> Masks:
        """A row of wild cards for each hand, or one for all, or none if there is no wild card and no bug."""
        wild = more | self._always_wild
        if self._wild.board and self._wild.board <= len(board):
            wild = wild | whole_ranks(board[self._wild.board - 1])
        if self._wild.turned:
            ranks = ranks_in(np.bitwise_or.reduce(board))
            wild = wild | (ranks & -ranks if self._wild.turned == "lowest" else _highest(ranks)) * EVERY_SUIT
        if self._wild.hole:
            return self._lowest_in_the_hole(down & self._may_be_the_hole) | wild
        some = self._jokers or (wild.any() if isinstance(wild, np.ndarray) else wild)
        return np.full((1 if some else 0, down.shape[1]), wild, np.int64)

    def _lowest_in_the_hole(self, down: Masks) -> Masks:
        """The cards of each hand's lowest rank, with the jokers counted among the aces."""
        ranks = ranks_in(down)
        if self._jokers:
            ranks[down & self._jokers != 0] |= 1 << ACE
        wild = (ranks & -ranks) * EVERY_SUIT
        if self._jokers:
            wild[ranks == 1 << ACE] |= self._jokers
        return wild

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


def _highest(ranks: Masks) -> Masks:
    for shift in (1, 2, 4, 8):
        ranks = ranks | ranks >> shift
    return ranks ^ ranks >> 1


def _lines_of(reach: Reach, board: Masks) -> Masks:
    lines = np.zeros((len(reach.lines) or 1, board.shape[1]), np.int64)
    for line, places in zip(lines, reach.lines or [range(1, len(board) + 1)], strict=True):
        for place in places:
            if place <= len(board):
                line |= board[place - 1]
    return lines


def subsets(sets: Masks, size: int) -> Iterator[Masks]:
    """Every way to pick `size` cards from each set, or all of a smaller set. Some ways may repeat."""
    cards = one_by_one(sets)
    first = reduce(or_, cards[:size], np.zeros_like(sets))
    yield first
    for picked in list(combinations(cards, size))[1:]:
        yield np.where(picked[-1] != 0, reduce(or_, picked), first)


def _holds(own: Masks, wanted: Counter[int], exactly: bool) -> NDArray[np.bool_]:
    held: NDArray[np.bool_] = np.bitwise_count(own) == wanted.total() if exactly else np.ones(own.shape, bool)
    for rank, count in wanted.items():
        held &= np.bitwise_count(own & rank_mask(rank)) >= count
    return held
