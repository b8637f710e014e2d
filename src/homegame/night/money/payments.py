"""Who pays whom, in the fewest payments.

A group whose balances sum to zero can settle among itself in one payment fewer than it has members. So the
fewest payments come from splitting the players into as many such groups as possible.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from homegame.money import Cents, apportion

EXACT_UP_TO = 22
"""The search doubles with each player. Beyond this many, not counting those who are even or cancel in
pairs, n players are settled in at most n - 1 payments, which may not be the fewest."""


def fewest_payments(balances: Sequence[Cents]) -> list[tuple[int, int, Cents]]:
    """(payer, payee, amount), by index, for balances that sum to zero. Losers only pay; winners only get."""
    if sum(balances):
        raise ValueError("the balances do not sum to zero")
    pairs, rest = _cancelling_pairs(balances)
    groups = _most_groups(rest, balances) if len(rest) <= EXACT_UP_TO else [rest]
    return sorted(payment for group in pairs + groups for payment in _settle(group, balances))


def scaled_to_zero(nets: Sequence[Cents]) -> list[Cents]:
    """Shrink the winnings or the losses, whichever are larger, in proportion until the two match.

    Nobody's amount grows or changes sign. Odd cents go to the largest remainders.
    """
    sign = 1 if sum(nets) > 0 else -1
    larger = [index for index, net in enumerate(nets) if net * sign > 0]
    sizes = [abs(nets[index]) for index in larger]
    scaled = list(nets)
    for index, share in zip(larger, apportion(sum(sizes) - abs(sum(nets)), sizes), strict=True):
        scaled[index] = sign * share
    return scaled


def _cancelling_pairs(balances: Sequence[Cents]) -> tuple[list[list[int]], list[int]]:
    """Some best split keeps such a pair together: what is left of their two groups is a group too."""
    pairs = []
    unpaired: defaultdict[Cents, list[int]] = defaultdict(list)
    for player, balance in enumerate(balances):
        if unpaired[-balance]:
            pairs.append([unpaired[-balance].pop(0), player])
        elif balance:
            unpaired[balance].append(player)
    return pairs, sorted(player for players in unpaired.values() for player in players)


def _most_groups(players: list[int], balances: Sequence[Cents]) -> list[list[int]]:
    """The steps of a longest chain of even subsets, each inside the next.

    A subset is a bit mask, and a family of subsets is one big integer with the bit of each mask set, so a
    shift adds a player to every subset at once.
    """
    count = len(players)
    even = _even_subsets([balances[player] for player in players])
    lacking = [_subsets_lacking(member, count) for member in range(count)]
    levels = [1]  # levels[k]: the even subsets that split into k or more groups; at first, the empty set
    while True:
        larger = 0
        for member, without in enumerate(lacking):
            larger |= ((levels[-1] | larger) & without) << (1 << member)
        if not larger & even:
            break
        levels.append(larger & even)
    chain = [(1 << count) - 1]
    for level in reversed(levels[:-1]):
        for member, without in enumerate(lacking):
            if not chain[-1] >> member & 1:
                level &= without
        chain.append((level & -level).bit_length() - 1)  # the lowest mask, so never the whole of chain[-1]
    return [
        [player for member, player in enumerate(players) if (outer ^ inner) >> member & 1]
        for outer, inner in pairwise(chain)
    ]


def _even_subsets(amounts: list[Cents]) -> int:
    """The family of subsets that sum to zero, from the sums of each half."""
    half = min(len(amounts), max(3, len(amounts) // 2))  # three members fill a byte
    by_sum: defaultdict[Cents, int] = defaultdict(int)
    for mask, total in enumerate(_subset_sums(amounts[:half])):
        by_sum[total] |= 1 << mask
    size = max(1, (1 << half) // 8)
    rows = (by_sum[-total].to_bytes(size, "little") for total in _subset_sums(amounts[half:]))
    return int.from_bytes(b"".join(rows), "little")


def _subset_sums(amounts: list[Cents]) -> list[Cents]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _subsets_lacking(member: int, count: int) -> int:
    family = 1
    for other in range(count):
        if other != member:
            family |= family << (1 << other)
    return family


def _settle(group: list[int], balances: Sequence[Cents]) -> Iterator[tuple[int, int, Cents]]:
    """The biggest loser pays the biggest winner, which leaves at least one of them even."""
    left = {player: balances[player] for player in group}
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        yield payer, payee, amount
