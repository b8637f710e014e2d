"""A hand from each of several ranges, with no card used twice and every such deal equally likely.

Dealing to one range after another, each from the cards that are left, would favour the first. So the ways
to deal the ranges together are numbered, narrowest range first, and a deal is looked up by its number.
Ranges too wide for that are drawn blindly, and the whole deal is thrown away if two hands clash.
"""

from collections.abc import Sequence
from math import ceil, inf
from random import Random
from typing import NamedTuple

import numpy as np

from homegame.errors import BadInput
from homegame.odds.ranges import Range
from homegame.ranking.compiled.masks import Masks, mask_of

_MOST_PAIRINGS = 3_000_000
"""Of a hand with a set of cards already used, over all the ranges that are numbered. It bounds the memory."""
_MOST_WAYS = 2**62
_TRIES_AT_ONCE = 200_000
_MOST_TRIES_A_DEAL = 20_000


class _Layer(NamedTuple):
    """One more range. Its numbers fall in blocks, each being one hand beside a run of the earlier deals."""

    ends: Masks
    hands: Masks
    shifts: Masks
    """From a number in the block to that of the earlier deal."""


class Holdings:
    """It does not change once made, so threads may share it. Deals are `[range, deal]`."""

    def __init__(self, ranges: Sequence[Range]) -> None:
        order = sorted(range(len(ranges)), key=lambda each: len(ranges[each]))
        hands = [np.array([mask_of(hand) for hand in ranges[each]], np.int64) for each in order]
        self._places = np.argsort(order)
        self._layers = _number(hands)
        self._wide = hands[len(self._layers) :]
        self._numbers = int(self._layers[-1].ends[-1])
        self._tries = self._tries_a_deal() if self._wide else 1.0

    @property
    def ways(self) -> float:
        """How many deals there are; infinite if they are too many to list."""
        return inf if self._wide else self._numbers

    @property
    def effort(self) -> int:
        """Roughly what a deal costs, in hands scored."""
        return ceil(4 * (len(self._layers) + self._tries))

    def listed(self, numbers: Masks) -> Masks:
        return self._numbered(numbers)[self._places]

    def sample(self, deals: int, seed: str) -> Masks:
        random, found, wanted = _generator(seed), [], deals
        while wanted > 0:
            found.append(self._try(min(ceil(wanted * self._tries), _TRIES_AT_ONCE), random))
            wanted -= found[-1].shape[1]
        return np.hstack(found)[self._places, :deals]

    def _numbered(self, numbers: Masks) -> Masks:
        hands = np.empty((len(self._layers), len(numbers)), np.int64)
        for row, layer in zip(hands[::-1], self._layers[::-1], strict=True):
            block = layer.ends.searchsorted(numbers, "right")
            row[:], numbers = layer.hands[block], numbers + layer.shifts[block]
        return hands

    def _try(self, tries: int, random: np.random.Generator) -> Masks:
        """The deals that had no clash, with the narrowest range first."""
        dealt = np.empty((0, tries), np.int64)
        for hands in self._wide:
            dealt = _beside(dealt, random.choice(hands, (1, dealt.shape[1])))
        return _beside(self._numbered(random.integers(self._numbers, size=dealt.shape[1])), dealt)

    def _tries_a_deal(self) -> float:
        found = self._try(_TRIES_AT_ONCE, _generator("tries")).shape[1]
        if found * _MOST_TRIES_A_DEAL < _TRIES_AT_ONCE:
            raise BadInput(
                "these ranges need so many of the same cards that they can seldom or never be dealt "
                "together: widen some, or leave one out"
            )
        return _TRIES_AT_ONCE / int(found)


def _number(ranges: Sequence[Masks]) -> list[_Layer]:
    """Number the deals to as many of the ranges as can be afforded.

    Deals that use the same cards, of those that a later range could want, have the same future. They get
    neighbouring numbers and go on as one, which is what makes many narrow ranges cheap.
    """
    layers: list[_Layer] = []
    used, bounds, pairings = np.zeros(1, np.int64), np.arange(2), 0
    for index, hands in enumerate(ranges):
        pairings += len(used) * len(hands)
        if pairings > _MOST_PAIRINGS or int(bounds[-1]) * len(hands) > _MOST_WAYS:
            break
        earlier, hand = np.nonzero(used[:, None] & hands == 0)
        if not len(hand):
            raise BadInput("these ranges cannot all be dealt at once: two hands would need the same card")
        wanted_later = np.bitwise_or.reduce(np.concatenate([used[:0], *ranges[index + 1 :]]))
        used = (used[earlier] | hands[hand]) & wanted_later
        order = used.argsort(kind="stable")
        used, earlier, hand = used[order], earlier[order], hand[order]
        ends = np.diff(bounds)[earlier].cumsum()
        layers.append(_Layer(ends, hands[hand], bounds[earlier + 1] - ends))
        last = np.append(used[1:] != used[:-1], True)
        used, bounds = used[last], np.append(0, ends[last])
    return layers


def _beside(some: Masks, others: Masks) -> Masks:
    """The two sets of rows as one, without the deals in which they share a card."""
    apart = np.bitwise_or.reduce(some) & np.bitwise_or.reduce(others) == 0
    return np.vstack([some, others]).compress(apart, axis=1)


def _generator(seed: str) -> np.random.Generator:
    return np.random.default_rng(Random(seed).getrandbits(128))
