"""Dividing a prize pool in whole cents: by place, or by a deal among those who are left."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from homegame.errors import BadInput
from homegame.money import MOST_CENTS, Cents, apportion
from homegame.tournament.levels import Chips
from homegame.tournament.structure import MOST_PLAYERS


class Chop(Struct, frozen=True):
    """Two fair deals, in the order of the stacks. Each adds up to the prizes."""

    icm: list[Cents]
    """What each stack can expect to win (Malmuth-Harville)."""
    chips: list[Cents]
    """In proportion to the stacks."""


def by_place(pool: Cents, shares: Sequence[int]) -> list[Cents]:
    """The odd cents go to first place."""
    lower = [pool * share // sum(shares) for share in shares[1:]]
    return [pool - sum(lower), *lower]


def chop(stacks: Sequence[Chips], prizes: Sequence[Cents]) -> Chop:
    """`prizes` are those still to be won, from first place."""
    _check(stacks, prizes)
    total = sum(prizes)
    if not total:
        return Chop([0] * len(stacks), [0] * len(stacks))
    return Chop(apportion(total, _expected(stacks, prizes)), apportion(total, stacks))


def _expected(stacks: Sequence[Chips], prizes: Sequence[Cents]) -> list[float]:
    """Each place goes to a player who has none yet, in proportion to his chips.

    The order of the places above does not matter to that, so orders with the same players are taken together.
    """
    expected = [0.0] * len(stacks)
    chances = {frozenset(range(len(stacks))): 1.0}
    """That just these players are still without a place."""
    for prize in prizes:
        after: dict[frozenset[int], float] = {}
        for unplaced, chance in chances.items():
            chips = sum(stacks[player] for player in unplaced)
            for player in unplaced:
                takes_it, rest = chance * stacks[player] / chips, unplaced - {player}
                expected[player] += takes_it * prize
                after[rest] = after.get(rest, 0) + takes_it
        chances = after
    return expected


def _check(stacks: Sequence[Chips], prizes: Sequence[Cents]) -> None:
    if not 2 <= len(stacks) <= MOST_PLAYERS:
        raise BadInput(f"a deal takes 2 to {MOST_PLAYERS} stacks, not {len(stacks)}")
    if not all(0 < stack <= MOST_CENTS for stack in stacks):
        raise BadInput(f"every stack must be from 1 to {MOST_CENTS:,} chips: whoever has none is out")
    if len(prizes) > len(stacks):
        raise BadInput(f"there are more prizes ({len(prizes)}) than players ({len(stacks)})")
    if not prizes or min(prizes) < 0:
        raise BadInput("a deal needs at least one prize, and none can be less than nothing")
    for place, (above, prize) in enumerate(pairwise(prizes), 2):
        if prize > above:
            raise BadInput(f"prize {place} is larger than prize {place - 1}: give them from first place down")
