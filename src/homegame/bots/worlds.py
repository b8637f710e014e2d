"""Imagined deals. Each world is one way that the unseen cards might lie; an array has a column for each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.counting import NEAR, TOO_CLOSE, Count
from homegame.bots.future import future_of
from homegame.bots.situation import middle_of, seen
from homegame.cards import DECK
from homegame.engine.view import View
from homegame.odds.scoring import Scorer
from homegame.ranking.compiled.dealing import deal_more
from homegame.ranking.compiled.masks import FULL_DECK, NO_CLAIM, TAKES_ALL, Masks, mask_of, rank_mask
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

    @property
    def size(self) -> int:
        return (self.down | self.up).bit_count() + self.hidden


class Setting:
    """All that the worlds of one decision have in common."""

    def __init__(self, rules: Rules, view: View, seat: int, random: np.random.Generator) -> None:
        self.rules, self.view, self.random = rules, view, random
        self.me = view.seats[seat]
        self.future = future_of(rules, view.step)
        self.unseen = FULL_DECK & ~mask_of(seen(view))
        places = rules.game.board.size if rules.game.board else len(view.board)
        self.board = [mask_of([card]) for card in view.board] + [0] * (places - len(view.board))
        followed = middle_of(rules, view).wild_rank
        self.wild = 0 if followed is None else rank_mask(followed)
        self.scorer = Scorer.of(rules)

    def deal(self, free: Masks, count: int, holding: Masks | int = 0) -> Masks:
        """Take cards from each world's deck. If it runs out, the reshuffle gives any not in `holding`."""
        if count == 0:
            return np.zeros_like(free)
        if np.bitwise_count(free).min() < count:
            free = np.full_like(free, FULL_DECK) & ~holding
        return deal_more(free, count, int(self.random.integers(1 << 62)))


class Worlds:
    """Worlds in which `players` have these hidden cards, each dealt on to the showdown."""

    def __init__(self, setting: Setting, players: Sequence[Player], hidden: Masks) -> None:
        self._setting = setting
        self._free = setting.unseen & ~np.bitwise_or.reduce(hidden, axis=0)
        self.count = len(self._free)
        self._board = np.repeat(np.array(setting.board, np.int64)[:, None], self.count, axis=1)
        self._turned = np.bitwise_or.reduce(self._board, axis=0)
        for place, card in enumerate(setting.board):
            if not card:
                self._board[place] = setting.deal(self._free, 1, self._turned)
                self._turned |= self._board[place]

        down = hidden | np.array([[player.down] for player in players])
        up = np.repeat(np.array([[player.up] for player in players], np.int64), self.count, axis=1)
        for row, player in enumerate(players):
            for cards, count in zip((down, up), setting.future.cards_for(player.size), strict=True):
                if count:
                    cards[row] |= self.deal(count, down[row] | up[row])
            if setting.future.takes and not player.stands:
                for _ in range(MOST_TAKES):
                    held = down[row] | up[row]
                    up[row] |= self.deal(1, held) * wants_card(setting.rules, held)
        self.scores = self.score(down, up)

    def deal(self, count: int, holding: Masks | int) -> Masks:
        """More cards for a hand, from what is left in each world."""
        return self._setting.deal(self._free, count, holding | self._turned)

    def score(self, down: Masks, up: Masks) -> Marks:
        """What hands, a row each, are worth on each world's board."""
        board = self._board if len(self._board) else None
        return self._setting.scorer.score(down, up, board, self._setting.wild).astype(np.int64) - NO_CLAIM


def wants_card(rules: Rules, hands: Masks) -> NDArray[np.bool_]:
    """`Count.wants_card` for many hands at once, trying only each hand's least and greatest total."""
    targets = Count.of(rules).targets
    as_bytes = np.ascontiguousarray(hands).astype("<i8", copy=False).view(np.uint8).reshape(*hands.shape, 8)
    least, most = (table[np.arange(8), as_bytes].sum(axis=-1) for table in _points_by_byte(rules))
    wants: NDArray[np.bool_] = least < max(targets) - TOO_CLOSE
    for target in targets:
        wants &= (abs(least - target) > NEAR) & (abs(most - target) > NEAR)
    return wants


@lru_cache(maxsize=32)
def _points_by_byte(rules: Rules) -> NDArray[np.int64]:
    """What the cards in each byte of a mask count, as `[least or most, byte, its value]`."""
    by_bit = np.zeros((2, 64), np.int64)
    for card, worth in zip(DECK, Count.of(rules).points, strict=True):
        by_bit[:, mask_of([card]).bit_length() - 1] = min(worth), max(worth)
    bits = np.arange(256) >> np.arange(8)[:, None] & 1
    return by_bit.reshape(2, 8, 8) @ bits
