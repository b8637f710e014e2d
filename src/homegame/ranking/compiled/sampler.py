"""Unknown cards dealt many times over: at random, or in every possible way."""

import hashlib
from collections.abc import Sequence
from math import comb

import numpy as np

from homegame.ranking.compiled.jit import inline, kernel, unsigned
from homegame.ranking.compiled.masks import BITS, Masks
from homegame.ranking.compiled.poker import lanes_of, size_of
from homegame.ranking.compiled.tables import COUNT

_LOW_HALF = 0xFFFF_FFFF
_MULTIPLIER = 2_083_801_278
"""Times 2**32, less one, it is a safe prime. That gives the generator a period of about 2**62."""
_CHOOSE = np.array([[comb(cards, taken) for taken in range(55)] for cards in range(55)], np.int64)


def _first_state(seed: int | str) -> int:
    """Hashing makes the streams of neighbouring seeds unrelated."""
    digest = hashlib.blake2b(str(seed).encode(), digest_size=8).digest()
    return 1 + int.from_bytes(digest) % ((_MULTIPLIER << 32) - 2)


@inline
def _next_state(state: int) -> int:
    """Marsaglia's multiply-with-carry. It never overflows, so plain Python gives the same numbers."""
    return _MULTIPLIER * (state & _LOW_HALF) + (state >> 32)


@inline
def _below(limit: int, state: int) -> int:
    return ((state ^ state >> 32) & _LOW_HALF) * limit >> 32


@kernel("void(i8[::1], i8[::1], i8, i8[:, ::1])")
def _shuffle_into(deck: Masks, rows: Masks, state: int, sets: Masks) -> None:
    """Each deal shuffles just the top of the deck, going on from the order that the last one left."""
    for deal in range(sets.shape[1]):
        for top in range(len(rows)):
            state = _next_state(state)
            picked = unsigned(top + _below(len(deck) - top, state))
            card = deck[picked]
            deck[picked], deck[top] = deck[top], card
            sets[unsigned(rows[top]), deal] |= card


@kernel("void(i8[::1], i8[::1], i8, i8[::1])")
def _draw_into(free: Masks, counts: Masks, state: int, drawn: Masks) -> None:
    for deal in range(len(free)):
        cards = free[deal]
        size = size_of(cards)
        for left in range(size, max(size - counts[deal], 0), -1):
            state = _next_state(state)
            index, shift = _below(left, state), 0
            for ranks in lanes_of(cards):
                if index < COUNT[ranks]:
                    break
                index, shift = index - COUNT[ranks], shift + 16
            rest = cards >> shift << shift
            for _ in range(index):
                rest &= rest - 1
            cards ^= rest & -rest
        drawn[deal], free[deal] = free[deal] ^ cards, cards


@kernel("void(i8[::1], i8[::1], i8[::1], i8, i8[:, ::1])")
def _count_into(pools: Masks, groups: Masks, rows: Masks, first: int, sets: Masks) -> None:
    """A deal's number has one digit for each group, which says which combination of the rest it gets."""
    for deal in range(sets.shape[1]):
        number, free, slot = first + deal, pools[deal], 0
        for size in groups:
            rest, left, wanted = free, size_of(free), size
            number, digit = number // _CHOOSE[left, size], number % _CHOOSE[left, size]
            while wanted:
                card = rest & -rest
                rest, left = rest ^ card, left - 1
                if digit < _CHOOSE[left, wanted - 1]:
                    sets[rows[slot], deal] |= card
                    free, slot, wanted = free ^ card, slot + 1, wanted - 1
                else:
                    digit -= _CHOOSE[left, wanted - 1]


def _starting_from(known: Sequence[int], deals: int, wanted: int, pool: int) -> Masks:
    if wanted > pool.bit_count():
        raise ValueError(f"{wanted} cards are wanted from a pool of {pool.bit_count()}")
    sets = np.empty((len(known), deals), np.int64)
    sets[:] = np.array(known, np.int64)[:, None]
    return sets


def deal(pool: int, known: Sequence[int], counts: Sequence[int], deals: int, seed: int | str) -> Masks:
    """Row `r` of each deal is `known[r]` and `counts[r]` random cards of `pool` that no other row has."""
    rows = np.arange(len(known), dtype=np.int64).repeat(counts)
    sets = _starting_from(known, deals, len(rows), int(pool))
    _shuffle_into(BITS[BITS & pool != 0], rows, _first_state(seed), sets)
    return sets


def deal_more(free: Masks, counts: int | Masks, seed: int | str) -> Masks:
    """Take `counts` random cards out of each set in `free`, or all that it has, and return them."""
    drawn = np.empty_like(free)
    _draw_into(free, np.full(len(free), counts, np.int64), _first_state(seed), drawn)
    return drawn


def count_deals(cards: int, groups: Sequence[Sequence[int]]) -> int:
    """How many deals `list_deals` can make from this many cards."""
    ways = 1
    for group in groups:
        ways, cards = ways * comb(cards, len(group)), cards - len(group)
    return ways


def list_deals(
    pool: int | Masks, known: Sequence[int], groups: Sequence[Sequence[int]], numbers: range
) -> Masks:
    """The deals with these numbers, out of all the ways to deal from `pool`.

    A group names a row for each of its cards. Deals that differ only in the order within a group are one.
    The numbers start again after the last deal, and each may have a pool of its own, all of one size.
    """
    rows = np.array([row for group in groups for row in group], np.int64)
    pools = np.full(len(numbers), pool, np.int64)
    sets = _starting_from(known, len(numbers), len(rows), int(pools[0]))
    _count_into(pools, np.array([len(group) for group in groups], np.int64), rows, numbers.start, sets)
    return sets
