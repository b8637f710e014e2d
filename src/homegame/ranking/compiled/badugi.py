"""The best badugi in any number of cards, some of them wild.

Ranks that can each be given a suit of their own form a matroid, so it is best to take them greedily, from the
lowest up. Which suits they use is left open: a set of sets of suits, in sixteen bits, holds every way so far.
"""

from homegame.ranking.compiled.jit import inline, kernel
from homegame.ranking.compiled.masks import ANY_JOKER, EVERY_SUIT, Masks, Scores
from homegame.ranking.compiled.poker import size_of

_VALUE_BITS = 15
_EVERY_VALUE = (1 << _VALUE_BITS) - 1
_ACES = EVERY_SUIT << 12


@inline
def _with_a_suit(ways: int, suits: int) -> int:
    """The ways that are left once a rank takes any one of its suits, which are the low bits of four lanes."""
    return (
        (ways & 0x5555) * (suits & 1) << 1
        | (ways & 0x3333) * (suits >> 16 & 1) << 2
        | (ways & 0x0F0F) * (suits >> 32 & 1) << 4
        | (ways & 0x00FF) * (suits >> 48 & 1) << 8
    )


@inline
def _badugi(naturals: int, wilds: int, ace_is_low: int) -> int:
    lowest = 2 if ace_is_low else 4
    cards = (naturals & ~_ACES) << 1 | (naturals & _ACES) >> 12 if ace_is_low else naturals
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xFFFF
    ways, values, size = 1, 0, wilds
    while ranks and size < 4:
        rank = ranks & -ranks
        more = _with_a_suit(ways, cards >> size_of(rank - 1))
        ranks ^= rank
        if more:
            ways, values, size = more, values | rank * lowest, size + 1
    for _ in range(wilds):
        missing = ~values & -lowest
        values |= missing & -missing
    return size << _VALUE_BITS | values ^ _EVERY_VALUE


@kernel("void(i8[:, ::1], i8[:, ::1], i8[:, ::1], i8, i4[:, ::1])")
def best_badugi(own: Masks, wild: Masks, lines: Masks, ace_is_low: int, best: Scores) -> None:
    """Raise `best` to the best badugi in each hand's own cards and any one line. A joker is always wild."""
    for hand in range(len(own)):
        for row in range(len(lines)):
            for deal in range(own.shape[1]):
                cards = own[hand, deal] | lines[row, deal]
                wilds = cards & (ANY_JOKER | (wild[min(hand, len(wild) - 1), deal] if len(wild) else 0))
                score = _badugi(cards ^ wilds, min(size_of(wilds), 4), ace_is_low)
                best[hand, deal] = max(best[hand, deal], score)
