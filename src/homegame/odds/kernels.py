"""The compiled twin of each way to win that has one. Any other is scored by its own plain code."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from homegame.cards import SUIT_NAMES, parse_rank
from homegame.ranking.compiled import badugi, naturals, poker, soko, totals
from homegame.ranking.compiled.masks import NO_CLAIM, Masks, Scores, cards_of
from homegame.rules.ways.badugi import Badugi
from homegame.rules.ways.best_hand import BestHand
from homegame.rules.ways.highest_sum import HighestSum
from homegame.rules.ways.low_hand import USUAL_LOW, LowHand
from homegame.rules.ways.lowest_sum import LowestSum
from homegame.rules.ways.nearest import Nearest
from homegame.rules.ways.soko import Soko
from homegame.rules.ways.suit_card import SuitCard
from homegame.rules.ways.way import Half, Way

Kernel = Callable[[Masks, Masks, Masks, Scores], None]
"""From own cards, wild cards and lines, raises each score to the best that a hand makes with any one line.

The wild cards have a row for each hand, or one for all; or none, if there is no joker either.
"""

_LOW_KINDS = {
    "ace-to-five": poker.ACE_TO_FIVE,
    "ace-to-six": poker.ACE_TO_SIX,
    "deuce-to-seven": poker.DEUCE_TO_SEVEN,
    "reversed": poker.REVERSED,
}


def kernel_for(half: Half) -> Kernel:
    return KERNELS.get(type(half.way), plain)(half.way, half)


def poker_kind(half: Half) -> tuple[int, int] | None:
    """The kind and bound that the poker kernels take; None if they cannot score this half."""
    if isinstance(way := half.way, LowHand):
        bound = parse_rank(way.qualifier) + 2 if way.qualifier else poker.NO_BOUND
        return _LOW_KINDS[way.kind or USUAL_LOW], bound
    if isinstance(way, BestHand):
        return poker.FLUSH_FIRST if way.order.flush_first else poker.HIGH, way.order.lowest
    return None


def plain(way: Way, half: Half) -> Kernel:
    @lru_cache(maxsize=2**16)
    def score(cards: int, wild: int) -> int:
        found = way.score(cards_of(cards), frozenset(cards_of(wild)), half)
        return NO_CLAIM if found is None else found

    def kernel(own: Masks, wild: Masks, lines: Masks, best: Scores) -> None:
        for line in lines:
            cards = own | line
            found = map(score, cards.ravel().tolist(), (cards & (wild if len(wild) else 0)).ravel().tolist())
            np.maximum(best, np.fromiter(found, np.int32).reshape(best.shape), out=best)

    return kernel


def _poker(way: Way, half: Half) -> Kernel:
    kind = poker_kind(half)
    assert kind is not None
    return lambda own, wild, lines, best: naturals.best_poker_hand(own, wild, lines, *kind, best)


def _badugi(way: Badugi, half: Half) -> Kernel:
    return lambda own, wild, lines, best: badugi.best_badugi(own, wild, lines, int(way.ace_is_low), best)


def _soko(own: Masks, wild: Masks, lines: Masks, best: Scores) -> None:
    for line in lines:
        usual = np.zeros_like(best)
        poker.best_with_a_line(own, wild, line[None], poker.HIGH, poker.NO_BOUND, usual)
        soko.best_soko(own | line, wild, usual, best)


def _suit_card(way: SuitCard, half: Half) -> Kernel:
    suit, highest = SUIT_NAMES.index(way.suit), int(way.card == "high")
    return lambda own, wild, lines, best: totals.best_suit_card(own, suit, highest, best)


def _total(half: Half, how: int, points: float | None) -> Kernel:
    worths, halves = (
        totals.worth_table(half.points, how),
        totals.NO_LIMIT if points is None else round(2 * points),
    )

    def kernel(own: Masks, wild: Masks, lines: Masks, best: Scores) -> None:
        for line in lines:
            totals.best_total(own | line, worths, how, halves, best)

    return kernel


KERNELS: dict[type[Way], Callable[[Any, Half], Kernel]] = {
    BestHand: _poker,
    LowHand: _poker,
    Badugi: _badugi,
    Soko: lambda way, half: _soko,
    SuitCard: _suit_card,
    Nearest: lambda way, half: _total(
        half, totals.NEAREST_UNDER if half.name == "high" else totals.NEAREST_OVER, way.to
    ),
    HighestSum: lambda way, half: _total(half, totals.HIGHEST, None),
    LowestSum: lambda way, half: _total(half, totals.LOWEST, way.under),
}
