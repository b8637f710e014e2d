"""Who takes another card with what total, in a game that is won by getting near a number.

It is found by fictitious play: again and again, each player works out where to stop against the totals that
the others have ended on so far. So 22 stands when it is alone on its side, and 7 draws against a bust.
"""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from homegame.bots.targets import Count
from homegame.ranking.compiled.masks import ALL_RANKS, Masks, cards_of
from homegame.ranking.points import nearness
from homegame.rules.resolved import Rules

Floats = NDArray[np.float64]
Places = NDArray[np.int64]

MOST_TAKES = 7
_RETHINKS = 6
_SOFT_CARDS = 2
"""How many cards that count two ways are told apart in a hand."""
_RELUCTANCE = 0.012
"""The part of the pot that a card must gain, for he can as well wait and see."""
_INVITING = 0.97
"""What is left of a share for each half over the highest target: a rival who sees that may draw under it."""
_WEAKER_SIDE = 0.8
"""With a declare, what the chance on a hand's weaker side counts for."""
_WAVERING = 0.03
"""A card that loses this much of the pot is taken about a third as often as it is declined."""


class Totals:
    """Every total that a game's hands can stand at: the least that they count, and their soft cards."""

    def __init__(self, rules: Rules) -> None:
        count = Count.of(rules)
        least, most = np.array([(min(worth), max(worth)) for worth in count.points]).T
        self._gap = max(int((most - least).max()), 1)
        softness = (most - least) // self._gap
        reach = 2 * int(abs(most).max())
        self._lowest = min(2 * int(least.min()), 0)
        top = max(count.targets, default=0)
        self._width = top + reach - self._lowest + 1
        holds = np.arange(ALL_RANKS + 1) >> np.arange(13)[:, None] & 1
        self._by_suit = np.array([least, softness]).reshape(2, 13, 4).swapaxes(1, 2) @ holds
        """What a set of ranks adds, as `[least or softness, suit, ranks]`."""

        soft, low = np.divmod(np.arange((_SOFT_CARDS + 1) * self._width), self._width)
        low += self._lowest
        kinds, self.kind_of = np.unique([least, softness], axis=1, return_inverse=True)
        self.after = self._place(low + kinds[0, :, None], soft + kinds[1, :, None])
        """By kind of card and total, the total that it makes."""
        counts = low + self._gap * np.minimum(np.arange(_SOFT_CARDS + 1)[:, None], soft)
        self.usual = np.array([count.wants_more(each) for each in counts.T.tolist()])
        self.over = np.maximum(low - top, 0)
        scores = [
            np.max([[nearness(total, target, high, 0) for total in row] for row in counts.tolist()], axis=0)
            for target, high in zip(count.targets, count.under_wins, strict=True)
        ]
        self.rungs = [np.unique(side, return_inverse=True)[1] for side in scores]
        """For each target, each total's place from the worst."""

    @staticmethod
    @lru_cache(maxsize=32)
    def of(rules: Rules) -> "Totals":
        return Totals(rules)

    def of_hands(self, hands: Masks) -> Places:
        suits = [hands >> 16 * suit & ALL_RANKS for suit in range(4)]
        least, soft = (np.add.reduce([*map(np.take, table, suits)]) for table in self._by_suit)
        return self._place(least, soft)

    def _place(self, least: Places, soft: Places) -> Places:
        column = np.minimum(np.maximum(least - self._lowest, 0), self._width - 1)
        places: Places = np.minimum(soft, _SOFT_CARDS) * self._width + column
        return places


class Stops:
    def __init__(self, rules: Rules, unseen: int, hands: Mapping[int, tuple[Masks, Floats]]) -> None:
        """For each seat, the whole hands that it may hold and their chances."""
        self._totals = totals = Totals.of(rules)
        self._weaker = _WEAKER_SIDE if rules.declares else 1
        kinds = np.bincount(totals.kind_of[list(cards_of(unseen))], minlength=len(totals.after)) + 1e-9
        self._chances = kinds / kinds.sum()
        starts = [(totals.of_hands(masks), belief) for masks, belief in hands.values()]
        now = np.array([np.bincount(*each, len(totals.usual)) for each in starts], np.float64)
        gains = np.tile(np.where(totals.usual, 1.0, -1.0), (len(hands), 1))
        ends = np.zeros(now.shape)
        for rethink in range(_RETHINKS if totals.rungs else 0):
            ends += (self._ends(now, gains > 0) - ends) * 2 / (rethink + 2)
            gains = self._gains(self._shares(ends) * _INVITING**totals.over)
        self._by_seat = dict(zip(hands, gains, strict=True))

    def takes(self, seat: int, hands: Masks) -> NDArray[np.bool_]:
        takes: NDArray[np.bool_] = self._by_seat[seat][self._totals.of_hands(hands)] > 0
        return takes

    def chance_of_taking(self, seat: int, hands: Masks) -> Floats:
        """For a player who is as likely to go by the usual rule as to think."""
        places = self._totals.of_hands(hands)
        thinking = 0.5 + 0.5 * np.tanh(self._by_seat[seat][places] / (2 * _WAVERING))
        chances: Floats = (thinking + self._totals.usual[places]) / 2
        return chances

    def _ends(self, now: Floats, takes: NDArray[np.bool_]) -> Floats:
        """By player, the chance of stopping on each total."""
        after = self._totals.after + now.shape[1] * np.arange(len(now))[:, None, None]
        for _ in range(MOST_TAKES):
            going = (now * takes)[:, None] * self._chances[:, None]
            now = now * ~takes + np.bincount(after.ravel(), going.ravel(), now.size).reshape(now.shape)
        return now

    def _shares(self, ends: Floats) -> Floats:
        """By player, the part of the pot that each total takes from the others."""
        sides = []
        for rungs in self._totals.rungs:
            chances = np.array([np.bincount(rungs, each) for each in ends])
            beaten = chances.cumsum(axis=1) - chances / 2 + 1e-9
            sides.append((beaten.prod(axis=0) / beaten)[:, rungs])
        shares: Floats = (np.max(sides, axis=0) + self._weaker * np.min(sides, axis=0)) / 2
        return shares

    def _gains(self, standing: Floats) -> Floats:
        """What a card adds to each total's share, for one who goes on as long as that pays."""
        taking = standing
        for _ in range(MOST_TAKES):
            taking = self._chances @ np.maximum(standing, taking)[:, self._totals.after] - _RELUCTANCE
        return taking - standing
