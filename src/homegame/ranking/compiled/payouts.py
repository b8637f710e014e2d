"""Who gets how much of one pot in each of many deals. Scores are indexed `[side, hand, deal]`, high first."""

import numpy as np
from numpy.typing import NDArray

from homegame.ranking.compiled.jit import inline, kernel
from homegame.ranking.compiled.masks import NO_CLAIM, TAKES_ALL, Masks, Scores

Shares = NDArray[np.int32]
Claims = NDArray[np.int8]
Totals = NDArray[np.int64]

POT = 5040
"""Either half divides evenly among any number of players up to ten, so sums of shares are exact."""
LOW, HIGH, BOTH = range(3)
"""The claims, by their number of coins."""


@kernel("void(i4[:, :, ::1], i4[:, ::1], i8[:, ::1])")
def cards_speak(scores: Scores, shares: Shares, wins: Totals) -> None:
    """Fill `shares`, and add to `wins[side, hand]` the deals in which a hand has or ties the best claim.

    Every inner loop runs along the deals with no branch, so that the compiler turns it into vector code.
    Numbers are kept to 32 bits, so that twice as many fit in a vector.
    """
    _, hands, deals = scores.shape
    best, each = np.full((2, deals), NO_CLAIM, np.int32), np.zeros((2, deals), np.int32)
    for side in range(2):
        top, winners = best[side], each[side]
        for hand in range(hands):
            row = scores[side, hand]
            for deal in range(deals):
                top[deal] = max(top[deal], row[deal])
        for hand in range(hands):
            row, won = scores[side, hand], np.int32(0)
            for deal in range(deals):
                winners[deal] += row[deal] == top[deal]
                won = np.int32(won + np.int32((row[deal] == top[deal]) & (row[deal] > NO_CLAIM)))
            wins[side, hand] += won
    for deal in range(deals):
        # With no claim on either side all hands tie for the high, and so share equally.
        low = np.int32(0 if best[1, deal] == NO_CLAIM else POT if best[0, deal] == NO_CLAIM else POT // 2)
        each[0, deal] = np.int32(np.float32(np.int32(POT - low)) / np.float32(each[0, deal]))
        each[1, deal] = np.int32(np.float32(low) / np.float32(each[1, deal]))
    for hand in range(hands):
        for deal in range(deals):
            high_share = each[0, deal] * (scores[0, hand, deal] == best[0, deal])
            shares[hand, deal] = high_share + each[1, deal] * (scores[1, hand, deal] == best[1, deal])


@inline
def _rivals(scores: Scores, claims: Claims, side: int, player: int, deal: int) -> tuple[int, int, int, int]:
    """Among the others on one side: the best claim and its only holder (or -1); then, leaving out those who
    went both, the best claim and how many hold it."""
    top, holder, single, holders = NO_CLAIM, -1, NO_CLAIM, 0
    for hand in range(len(claims)):
        claim = claims[hand, deal]
        score = scores[side, hand, deal] if (hand != player) & (claim != side) else NO_CLAIM
        holder = hand if score > top else -1 if score == top else holder
        top = max(top, score)
        score = NO_CLAIM if claim == BOTH else score
        holders = 1 if score > single else holders + int(score == single)
        single = max(single, score)
    return top, holder, single, holders


@inline
def _one_way(score: int, single: int, holders: int, other_side: int, players: int) -> int:
    """The share of a claim to one side, when nobody has gone both and won."""
    if score == single == other_side == NO_CLAIM:
        return POT // players
    if score < single or score == NO_CLAIM:
        return 0
    return (POT if other_side == NO_CLAIM else POT // 2) // (1 + holders if score == single else 1)


@kernel("void(i4[:, :, ::1], i1[:, ::1], i4[:, :, ::1])")
def each_claim(scores: Scores, claims: Claims, shares: Shares) -> None:
    """Fill `shares[claim, hand, deal]`: what a hand gets for that claim while the others keep to `claims`."""
    _, hands, deals = scores.shape
    for deal in range(deals):
        top, takers = TAKES_ALL, 0
        for hand in range(hands):
            if scores[0, hand, deal] >= top:
                top, takers = scores[0, hand, deal], takers + 1 if scores[0, hand, deal] == top else 1
        for hand in range(hands):
            high, low = scores[0, hand, deal], scores[1, hand, deal]
            if takers:
                for_low = for_high = for_both = POT // takers if high == top else 0
            else:
                top_high, has_high, single_high, highs = _rivals(scores, claims, 0, hand, deal)
                top_low, has_low, single_low, lows = _rivals(scores, claims, 1, hand, deal)
                swept = has_high == has_low >= 0  # a rival goes both and wins, unless this hand stops him
                for_high = (
                    0 if swept and top_high > high else _one_way(high, single_high, highs, single_low, hands)
                )
                for_low = (
                    0 if swept and top_low > low else _one_way(low, single_low, lows, single_high, hands)
                )
                if high > top_high and low > top_low:
                    for_both = POT
                elif swept and top_high > high and top_low > low:
                    for_both = 0
                else:
                    for_both = POT // hands if single_high == single_low == NO_CLAIM else 0
            shares[LOW, hand, deal], shares[HIGH, hand, deal] = for_low, for_high
            shares[BOTH, hand, deal] = for_both


@kernel("void(i4[:, :, ::1], b1[:, ::1], i8[:, ::1], i8[:, ::1], i8[:, ::1])")
def weigh_discard(
    scores: Scores, for_high: NDArray[np.bool_], card: Masks, best: NDArray[np.int64], discard: Masks
) -> None:
    """Make `card` the `discard` wherever the `scores` without it are the best yet, the chosen side first."""
    for hand in range(card.shape[0]):
        for deal in range(card.shape[1]):
            high, low = np.int64(scores[0, hand, deal]), np.int64(scores[1, hand, deal])
            merit = (high << 32) + low if for_high[hand, deal] else (low << 32) + high
            if (merit > best[hand, deal]) & (card[hand, deal] != 0):
                best[hand, deal], discard[hand, deal] = merit, card[hand, deal]


@kernel("void(i4[:, ::1], i8[:, ::1])")
def add_up(shares: Shares, totals: Totals) -> None:
    """Add to `totals`, for each row of shares, their sum, the sum of their squares, and the whole pots."""
    for row in range(len(shares)):
        total = squares = whole = 0
        for deal in range(shares.shape[1]):
            share = int(shares[row, deal])  # in plain Python, 32 bits would not hold the sum of squares
            total, squares, whole = total + share, squares + share * share, whole + (share == POT)
        totals[row, 0] += total
        totals[row, 1] += squares
        totals[row, 2] += whole
