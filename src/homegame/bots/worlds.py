"""Imagined deals. Each world is one way that the unseen cards might lie; an array has a column for each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.future import future_of
from homegame.bots.situation import blind_to_all, seen
from homegame.bots.targets import NEAR, TOO_CLOSE, Count
from homegame.engine.valuer import Valuer
from homegame.engine.view import View
from homegame.odds.scorer import Scorer
from homegame.ranking.compiled.masks import (
    ALL_RANKS,
    NO_CLAIM,
    TAKES_ALL,
    Masks,
    mask_of,
    rank_mask,
)
from homegame.ranking.compiled.sampler import deal_more
from homegame.rules.resolved import Rules

Floats = NDArray[np.float64]
Marks = NDArray[np.int64]
"""Scores by side (high, low), hand and world, shifted so that 0 has no claim and a mask can cancel one."""
SWEEPS = TAKES_ALL - NO_CLAIM
"""From here up, the mark of a holding that takes the whole pot."""

MOST_TAKES = 5


class Player(NamedTuple):
    """What is known of one hand."""

    down: int
    up: int
    hidden: int
    """How many more down cards it has."""
    stands: bool = False
    """He declined a card, and is not expected to take another."""
    draws: bool = False
    """He has yet to act in the draw that is under way."""
    blind: int = 0
    """How many more it has that neither he nor the viewer knows. They say nothing of how he plays."""

    @property
    def size(self) -> int:
        return (self.down | self.up).bit_count() + self.hidden + self.blind


class Setting:
    """All that the worlds of one decision have in common."""

    def __init__(self, rules: Rules, view: View, seat: int, random: np.random.Generator) -> None:
        self.rules, self.view, self.random = rules, view, random
        self.me = view.seats[seat]
        self.future = future_of(rules, view.step)
        self.rivals = [
            Player(
                mask_of(each.down),
                mask_of(each.up),
                each.down.count(None) - blind_to_all(each),
                each.drew == 0,
                self.future.drawing and place > seat,
                blind_to_all(each),
            )
            for place, each in enumerate(view.seats)
            if place != seat and not each.folded and each.went != "out"
        ]
        self._deck = mask_of(rules.deck)
        self.unseen = self._deck & ~mask_of(seen(view))
        places = rules.outline.board or len(view.board)
        self.board = [mask_of([card]) for card in view.board] + [0] * (places - len(view.board))
        self.hideable = self.unseen
        """The cards that a rival may have down: not those that the board would have made him drop."""
        for rank in view.middle.ranks_at(Valuer.of(rules).drops):
            self.hideable &= ~rank_mask(rank)
        followed = view.following.rank
        self._wild = 0 if followed is None else rank_mask(followed)
        self._scorer = Scorer.of(rules)

    def deal(self, free: Masks, count: int, holding: Masks | int = 0) -> Masks:
        """Take cards from each world's deck. If it runs out, the reshuffle gives any not in `holding`."""
        if count == 0:
            return np.zeros_like(free)
        if np.bitwise_count(free).min() < count:
            free = np.full_like(free, self._deck) & ~holding
        return deal_more(free, count, int(self.random.integers(1 << 62)))

    def score(self, down: Masks, up: Masks, board: Masks) -> Marks:
        return self._scorer.score(down, up, board, self._wild).astype(np.int64) - NO_CLAIM

    def score_now(self, players: Sequence[Player], hidden: Masks) -> Marks:
        """What the players' hands are worth with these hidden cards, before any more are dealt."""
        count = hidden.shape[1]
        down = hidden | _rows([player.down for player in players], count)
        return self.score(down, _rows([player.up for player in players], count), _rows(self.board, count))


class Worlds:
    """Worlds in which `players` have these hidden cards, each dealt on to the showdown."""

    def __init__(
        self, setting: Setting, players: Sequence[Player], hidden: Masks, taken: Masks | int = 0
    ) -> None:
        self._setting = setting
        self._free = setting.unseen & ~(np.bitwise_or.reduce(hidden, axis=0) | taken)
        self.count = len(self._free)
        self._board = _rows(setting.board, self.count)
        self._turned = np.bitwise_or.reduce(self._board, axis=0)
        for place, card in enumerate(setting.board):
            if not card:
                self._board[place] = setting.deal(self._free, 1, self._turned)
                self._turned |= self._board[place]

        down = hidden | _rows([player.down for player in players], self.count)
        up = _rows([player.up for player in players], self.count)
        for row, player in enumerate(players):
            downs, ups = setting.future.cards_for(player.size)
            for cards, count in ((down, downs + player.draws + player.blind), (up, ups)):
                if count:
                    cards[row] |= self.deal(count, down[row] | up[row])
            if setting.future.takes and not player.stands:
                for _ in range(MOST_TAKES):
                    held = down[row] | up[row]
                    if not (wants := wants_card(setting.rules, held)).any():
                        break
                    up[row] |= self.deal(1, held) * wants
        self.marks = self.score(down, up)

    def deal(self, count: int, holding: Masks | int) -> Masks:
        """More cards for a hand, from what is left in each world."""
        return self._setting.deal(self._free, count, holding | self._turned)

    def score(self, down: Masks, up: Masks) -> Marks:
        """What hands, a row each, are worth on each world's board."""
        return self._setting.score(down, up, self._board)


def _rows(masks: Sequence[int], worlds: int) -> Masks:
    """The same cards in every world."""
    return np.array(masks, np.int64).reshape(-1, 1).repeat(worlds, axis=1)


def wants_card(rules: Rules, hands: Masks) -> NDArray[np.bool_]:
    """`Count.wants_card` for many hands at once, trying only each hand's least and greatest total."""
    targets = Count.of(rules).targets
    least, most = (
        np.add.reduce([by_ranks.take(hands >> 16 * suit & ALL_RANKS) for suit, by_ranks in enumerate(table)])
        for table in _points_by_suit(rules)
    )
    wants: NDArray[np.bool_] = least < max(targets) - TOO_CLOSE
    for target in targets:
        wants &= (abs(least - target) > NEAR) & (abs(most - target) > NEAR)
    return wants


@lru_cache(maxsize=32)
def _points_by_suit(rules: Rules) -> NDArray[np.int32]:
    """What a set of ranks counts, as `[least or most, suit, ranks]`."""
    by_card = np.array([(min(worth), max(worth)) for worth in Count.of(rules).points], np.int32)
    holds = (np.arange(ALL_RANKS + 1) >> np.arange(13)[:, None] & 1).astype(np.int32)
    return by_card.reshape(13, 4, 2).T @ holds
