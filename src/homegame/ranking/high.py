"""The best high hand in any number of cards, some of them wild.

Sets of ranks are 13-bit masks, with the two in bit 0.
"""

from collections.abc import Sequence
from functools import cache

from homegame.cards import ACE, DECK, JOKERS, Card
from homegame.ranking.scores import USUAL, Category, Order, pack

_ALL_RANKS = (1 << 13) - 1
_ANY = (_ALL_RANKS,) * 4
_ACE = 1 << ACE
_BIT = [1 << (13 * card.suit + card.rank) for card in DECK] + [1 << card for card in JOKERS]
_PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH, _FIVE = (
    category << 20 for category in Category if category
)


def high_score(naturals: Sequence[Card], wilds: int = 0, order: Order = USUAL) -> int:
    """Score the best five of `naturals` and this many wild cards. Under five, no straights or flushes.

    A joker among the naturals is the bug: wild in a straight or a flush, and otherwise an ace.
    """
    held = 0
    for card in naturals:
        held |= _BIT[card]
    c, d, h, s = held & _ALL_RANKS, held >> 13 & _ALL_RANKS, held >> 26 & _ALL_RANKS, held >> 39 & _ALL_RANKS
    ranks = ones = c | d | h | s
    twos = (c | d) & (h | s) | c & d | h & s
    threes = c & d & (h | s) | h & s & (c | d)
    fours, fives = c & d & h & s, 0
    size, fillers = len(naturals) + wilds, wilds
    if held >> 52:
        for _ in range((held >> 52).bit_count()):
            fives, fours, threes = fives | fours & _ACE, fours | threes & _ACE, threes | twos & _ACE
            twos, ones, fillers = twos | ones & _ACE, ones | _ACE, fillers + 1

    # The ranks in which the wild cards complete five, four, three and two of a kind.
    fives, quads, trips, pairs = (fives, fours, threes, twos, ones, *_ANY)[min(wilds, 5) :][:4]
    if size >= 5 and fives:
        return _FIVE | _top(fives) * 0x11111

    flush = 0
    if size >= 5:
        for suited in (c, d, h, s):
            if suited.bit_count() + fillers >= 5:
                flush = max(flush, _suited_score(suited, fillers, order.lowest))
        if flush >= _STRAIGHT_FLUSH:
            return flush
    if size >= 4 and quads:
        value = _top(quads)
        return _QUADS | value * 0x11110 | _highest_five(_without(ones, value)) >> 16
    if trips and (rest := _without(twos, _top(trips))):
        full_house = _FULL_HOUSE | _top(trips) * 0x11100 | _top(rest) * 0x11
        return max(order.swapped(full_house), order.swapped(flush))
    if flush:
        return order.swapped(flush)
    if size >= 5 and (straight := _straight(ranks, fillers, order.lowest)):
        return _STRAIGHT | straight
    if size >= 3 and trips:
        value = _top(trips)
        return _TRIPS | value * 0x11100 | _highest_five(_without(ones, value)) >> 12
    if size >= 2 and pairs:
        value = _top(pairs)
        kickers = _without(ones, value)
        if rest := _without(twos, value):
            second = _top(rest)
            kicker = _highest_five(_without(kickers, second)) >> 16
            return _TWO_PAIR | value * 0x11000 | second * 0x110 | kicker
        return _PAIR | value * 0x11000 | _highest_five(kickers) >> 8
    return _highest_five(_filled(ones, wilds))


def _top(ranks: int) -> int:
    """The value of the highest rank."""
    return ranks.bit_length() + 1


def _without(ranks: int, value: int) -> int:
    return ranks & ~(1 << value - 2)


def _filled(ranks: int, wilds: int) -> int:
    """The ranks, with each wild card as the highest one that is missing."""
    for _ in range(wilds):
        ranks |= 1 << (_ALL_RANKS & ~ranks).bit_length() - 1
    return ranks


def _suited_score(ranks: int, wilds: int, lowest: int) -> int:
    if straight := _straight(ranks, wilds, lowest):
        return _STRAIGHT_FLUSH | straight
    return _FLUSH | _highest_five(_filled(ranks, wilds))


@cache
def _highest_five(ranks: int) -> int:
    values = [value for value in range(14, 1, -1) if ranks >> value - 2 & 1]
    return pack(Category.HIGH_CARD, values[:5])


@cache
def _straight(ranks: int, wilds: int, lowest: int) -> int:
    """The values of the highest straight, or 0. The last to be tried has the ace under the value `lowest`."""
    for top in range(14, lowest + 3, -1):
        if (ranks >> top - 6 & 0b11111).bit_count() + wilds >= 5:
            return pack(Category.HIGH_CARD, range(top, top - 5, -1))
    if (ranks & (0b1111 << lowest - 2 | _ACE)).bit_count() + wilds >= 5:
        return pack(Category.HIGH_CARD, (*range(lowest + 3, lowest - 1, -1), 1))
    return 0
