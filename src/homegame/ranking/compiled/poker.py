"""High and low poker hands in any number of cards, some of them wild. A joker that is not is the bug."""

import numpy as np

from homegame.ranking.compiled.jit import inline, kernel
from homegame.ranking.compiled.masks import ALL_RANKS, ANY_JOKER, NO_CLAIM, Masks, Scores
from homegame.ranking.compiled.tables import COUNT, STRAIGHT, SUITED, TOP_FIVE, UNPAIRED_LOW
from homegame.ranking.scores import LOW_CEILING, Category

ACE_TO_FIVE, ACE_TO_SIX, DEUCE_TO_SEVEN, REVERSED, HIGH, FLUSH_FIRST = range(6)
"""The kinds of hand. The last is a high hand in which a flush beats a full house."""
NO_BOUND = 0
"""A low's bound is the highest value that qualifies, and a high's is the value that a low ace lies under."""

_ACE = 1 << 12
_LANE = 2 * ALL_RANKS + 1

_PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH, _FIVE = (
    category << 20 for category in Category if category
)

# A hand's shape, by [how many cards are alike, whether another rank is paired]: its category, the digits
# that the two ranks fill, and how far the kickers move down to fill the rest.
_SHAPES = np.array(
    [
        [(0, 0, 0, 0), (0, 0, 0, 0)],
        [(0, 0x10000, 0, 4), (0, 0, 0, 0)],
        [(_PAIR, 0x11000, 0, 8), (_TWO_PAIR, 0x11000, 0x110, 16)],
        [(_TRIPS, 0x11100, 0, 12), (_FULL_HOUSE, 0x11100, 0x11, 20)],
        [(_QUADS, 0x11110, 0, 16), (_QUADS, 0x11110, 0, 16)],
        [(_FIVE, 0x11111, 0, 20), (_FIVE, 0x11111, 0, 20)],
    ],
    np.int64,
)


@inline
def suits_of(cards: int) -> tuple[int, int, int, int]:
    """The ranks held in each suit."""
    return cards & ALL_RANKS, cards >> 16 & ALL_RANKS, cards >> 32 & ALL_RANKS, cards >> 48 & ALL_RANKS


@inline
def lanes_of(cards: int) -> tuple[int, int, int, int]:
    """As `suits_of`, with the jokers left in."""
    return cards & _LANE, cards >> 16 & _LANE, cards >> 32 & _LANE, cards >> 48 & _LANE


@inline
def size_of(cards: int) -> int:
    c, d, h, s = lanes_of(cards)
    return int(COUNT[c] + COUNT[d] + COUNT[h] + COUNT[s])


@inline
def repeats_of(cards: int) -> tuple[int, int, int, int]:
    """The ranks held at least once, twice, three times and four times."""
    c, d, h, s = suits_of(cards)
    return c | d | h | s, (c | d) & (h | s) | c & d | h & s, c & d & (h | s) | h & s & (c | d), c & d & h & s


@inline
def top_value(ranks: int) -> int:
    """The value of the highest rank, from 2 to 14; 0 if there is none."""
    return int(TOP_FIVE[ranks & ALL_RANKS]) >> 16


@inline
def _alike(ones: int, twos: int, threes: int, fours: int, wilds: int) -> int:
    """The best hand that is no straight or flush."""
    most = int(ones > 0) + int(twos > 0) + int(threes > 0) + int(fours > 0)
    leaders = fours if fours else threes if threes else twos if twos else ones
    if wilds and (most + wilds > 5 or not most):  # there are wild cards to spare, so a higher rank may do
        leaders = (
            ALL_RANKS if wilds == 5 or not most else ones if wilds == 4 else twos if wilds == 3 else threes
        )
    alike = min(most + wilds, 5)
    first = top_value(leaders)
    others = ones & ~(1 << first >> 2)
    second = top_value(twos & others)
    shape = _SHAPES[alike, int(second > 0)]
    kickers = others & ~(int(alike == 2) << second >> 2)
    return int(shape[0] | first * shape[1] | second * shape[2] | TOP_FIVE[kickers] >> shape[3])


@inline
def _in_line(naturals: int, wilds: int) -> int:
    """The best straight or flush, or 0."""
    c, d, h, s = suits_of(naturals)
    suited = SUITED[wilds]
    return int(max(STRAIGHT[wilds, c | d | h | s], suited[c], suited[d], suited[h], suited[s]))


@inline
def _usual_high(naturals: int) -> int:
    ones, twos, threes, fours = repeats_of(naturals)
    return max(_alike(ones, twos, threes, fours, 0), _in_line(naturals, 0))


@inline
def _short_wheel(naturals: int, wilds: int, lowest: int) -> int:
    """The straight or straight flush that has the ace under this value, or 0."""
    wheel, values = 0b1111 << lowest - 2 | _ACE, lowest * 0x11110 + 0x32101
    c, d, h, s = suits_of(naturals)
    if COUNT[(c | d | h | s) & wheel] + wilds < 5:
        return 0
    suited = max(COUNT[c & wheel], COUNT[d & wheel], COUNT[h & wheel], COUNT[s & wheel]) + wilds >= 5
    return (_STRAIGHT_FLUSH if suited else _STRAIGHT) | values


@inline
def _high(naturals: int, wilds: int, kind: int, lowest: int) -> int:
    ones, twos, threes, fours = repeats_of(naturals)
    fives, fillers, bugs = 0, wilds, naturals & ANY_JOKER
    while bugs:
        fives, fours, threes = fives | fours & _ACE, fours | threes & _ACE, threes | twos & _ACE
        twos, ones, fillers, bugs = twos | ones & _ACE, ones | _ACE, min(fillers + 1, 5), bugs & bugs - 1
    alike = _FIVE | 0xEEEEE if fives else _alike(ones, twos, threes, fours, wilds)
    in_line = _in_line(naturals, fillers)
    if lowest > 2:
        in_line = max(in_line, _short_wheel(naturals, fillers, lowest))
    if kind == FLUSH_FIRST:
        alike += (_FLUSH - _FULL_HOUSE) * (alike >> 20 == _FULL_HOUSE >> 20)
        in_line += (_FULL_HOUSE - _FLUSH) * (in_line >> 20 == _FLUSH >> 20)
    return max(alike, in_line)


@inline
def _lowest_first(ranks: int, kind: int) -> int:
    """The ranks with each value in the bit of that number, so that the ace is 1 or 14 as the low has it."""
    return ranks << 2 if kind == DEUCE_TO_SEVEN else (ranks << 2 | ranks >> 12 << 1) & 0x3FFE


@inline
def _digits(values: int) -> int:
    """The digits of a set of values, highest first, at the low end of a number."""
    count = int(COUNT[values >> 2 & ALL_RANKS])
    digits = int(TOP_FIVE[values >> 2 & ALL_RANKS]) >> 20 - 4 * count
    return digits << 4 | 1 if values & 2 else digits


@inline
def _every_rank_low(naturals: int, wilds: int, kind: int) -> int:
    """The low of cards with at most five ranks, wild cards included, so that all of those ranks play."""
    ones, twos, threes, _ = repeats_of(naturals)
    size = min(size_of(naturals) + wilds, 5)
    spare = size - COUNT[ones] - wilds
    held, twos, threes = _lowest_first(ones, kind), _lowest_first(twos, kind), _lowest_first(threes, kind)
    for _ in range(wilds):
        missing = _lowest_first(ALL_RANKS, kind) & ~held
        held |= missing & -missing
    pair, trips = twos & -twos, threes & -threes
    second = (twos ^ pair) & -(twos ^ pair)
    if spare == 0:
        category, group, digits = 0, 0, 0
    elif spare == 1:
        category, group, digits = _PAIR, pair, _digits(pair) * 0x11000
    elif spare == 2 and second:
        category, group, digits = _TWO_PAIR, pair | second, _digits(second) * 0x11000 | _digits(pair) * 0x110
    elif spare == 2:
        category, group, digits = _TRIPS, trips, _digits(trips) * 0x11100
    elif second:
        category, group, digits = _FULL_HOUSE, held, _digits(trips) * 0x11100 | _digits(held ^ trips) * 0x11
    else:
        category, group, digits = _QUADS, trips, _digits(trips) * 0x11110
    return LOW_CEILING - (category | digits | _digits(held ^ group) << 4 * (5 - size))


@inline
def _is_one_suit(naturals: int, low: int) -> bool:
    """Whether the ranks of an unpaired low are held in a single suit and no other."""
    ranks = 0
    for shift in range(0, 20, 4):
        ranks |= 1 << ((LOW_CEILING - low >> shift & 15) + 11) % 13
    c, d, h, s = suits_of(naturals)
    return int(c & ranks > 0) + int(d & ranks > 0) + int(h & ranks > 0) + int(s & ranks > 0) == 1


@inline
def _searched_low(naturals: int, kind: int) -> int:
    """Try every five cards. It is needed only where the lowest ranks make a straight or a flush."""
    best, chosen, size = 0, 0b11111, size_of(naturals)
    while chosen < 1 << size:
        five, rest = 0, naturals
        for index in range(size):
            five |= rest & -rest if chosen >> index & 1 else 0
            rest &= rest - 1
        score = _every_rank_low(five, 0, kind)
        c, d, h, s = suits_of(five)
        if COUNT[c | d | h | s] == 5:
            flush = max(c, d, h, s) == c | d | h | s
            if not UNPAIRED_LOW[kind, 0, c | d | h | s]:
                score -= _STRAIGHT_FLUSH if flush else _STRAIGHT
            elif flush:
                score -= _FLUSH
        best = max(best, score)
        carried = chosen + (chosen & -chosen)  # on to the next number that has five bits
        chosen = carried | (chosen ^ carried) // (chosen & -chosen) >> 2
    return best


@inline
def _low(naturals: int, wilds: int, kind: int, qualifier: int) -> int:
    ones = repeats_of(naturals)[0]
    score = int(UNPAIRED_LOW[kind, wilds, ones])
    if (
        kind != ACE_TO_FIVE
        and not wilds
        and COUNT[ones] >= 5
        and (not score or _is_one_suit(naturals, score))
    ):
        score = _searched_low(naturals, kind)
    if qualifier != NO_BOUND:
        return score if LOW_CEILING - score >> 16 <= qualifier else NO_CLAIM
    return score if score else _every_rank_low(naturals, wilds, kind)


@inline
def _wild_high(cards: int, wild: int, kind: int, lowest: int) -> int:
    return _high(cards & ~wild, min(size_of(cards & wild), 5), kind, lowest)


@inline
def _wild_low(cards: int, wild: int, kind: int, qualifier: int) -> int:
    wild |= ANY_JOKER
    return _low(cards & ~wild, min(size_of(cards & wild), 5), kind, qualifier)


@inline
def poker_score(cards: int, wild: int, kind: int, bound: int) -> int:
    """The best hand in `cards`, with those in `wild` wild."""
    return _wild_high(cards, wild, kind, bound) if kind >= HIGH else _wild_low(cards, wild, kind, bound)


@kernel("void(i8[:, ::1], i8[:, ::1], i8[:, ::1], i8, i8, i4[:, ::1])")
def best_with_a_line(own: Masks, wild: Masks, lines: Masks, kind: int, bound: int, best: Scores) -> None:
    """Raise `best` to the best five of each hand's own cards and any one line.

    `wild` has a row for each hand, or one for all; or none, if there is no wild card and no joker. The usual
    hands then get loops of their own, from which the compiler drops all that deals with the others.
    """
    if not len(wild) and (kind == FLUSH_FIRST or (kind == HIGH and bound > 2)):
        wild = np.zeros((1, own.shape[1]), np.int64)
    for hand in range(len(own)):
        cards, scores = own[hand], best[hand]
        for row in range(len(lines)):
            line = lines[row]
            if len(wild):
                wilds = wild[hand % len(wild)]
                if kind >= HIGH:
                    for deal in range(len(cards)):
                        score = _wild_high(cards[deal] | line[deal], wilds[deal], kind, bound)
                        scores[deal] = max(scores[deal], score)
                else:
                    for deal in range(len(cards)):
                        score = _wild_low(cards[deal] | line[deal], wilds[deal], kind, bound)
                        scores[deal] = max(scores[deal], score)
            elif kind == HIGH:
                for deal in range(len(cards)):
                    scores[deal] = max(scores[deal], _usual_high(cards[deal] | line[deal]))
            else:
                for deal in range(len(cards)):
                    scores[deal] = max(scores[deal], _low(cards[deal] | line[deal], 0, kind, bound))
