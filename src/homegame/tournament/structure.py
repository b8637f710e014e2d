"""Making levels of round numbers that fit an evening.

A tournament ends at about the time when all the chips in play come to a few big blinds, whatever is played.
So the blinds climb at an even rate, from a deep start to that point.
"""

from collections.abc import Iterator
from math import log

from homegame.errors import BadInput
from homegame.rules.problems import Fault
from homegame.tournament.levels import DENOMINATIONS, MOST_CHIPS, ROUND_BLINDS, Chips, Level

MOST_PLAYERS = 10
MINUTES = range(15, 12 * 60 + 1)
LEAST_CHIPS = 20

_LAST_BIG_BLINDS = 27
"""How many are in play at the end. `python -m proofs.tournaments` measures how well that fits."""
_FIRST_BIG_BLINDS = ((45, 25), (100, 50), (MINUTES.stop, 100))
"""How many each player starts with, in an evening of fewer than so many minutes."""
_RISE = 1.45
_LEVEL_MINUTES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 150)
_LEAST_LEVELS = 4
_BREAK_MINUTES = 10
_MINUTES_A_BREAK = 80


def structure(players: int, minutes: int, chips: Chips, bought_later: Chips = 0) -> tuple[Level, ...]:
    """Levels that last about `minutes` with their breaks. `bought_later` is a guess at rebuys and add-ons."""
    for fault in obstacles(players, minutes, chips):
        raise BadInput(fault.cause)
    breaks = max(0, round(minutes / _MINUTES_A_BREAK) - 1)
    play = minutes - breaks * _BREAK_MINUTES
    depth = next(depth for under, depth in _FIRST_BIG_BLINDS if minutes < under)
    first = _nearest(ROUND_BLINDS, chips / depth / 2)
    chip = max(chip for chip in DENOMINATIONS if not first % chip)
    ladder = tuple(blind for blind in ROUND_BLINDS if not blind % chip)  # no later level needs a smaller chip
    last = max(first * _RISE, (players * chips + bought_later) / _LAST_BIG_BLINDS / 2)

    rungs = sum(first <= blind <= last for blind in ladder)  # few, where the stacks are small
    wanted = max(_LEAST_LEVELS, min(rungs, 1 + log(last / first, _RISE)))
    length = _nearest(_LEVEL_MINUTES, play / wanted)
    count = round(play / length)
    before_breaks = {round(count * nth / (breaks + 1)) for nth in range(1, breaks + 1)} - {count}
    levels, small = [], 0
    for number in range(1, count + 1):
        higher = tuple(blind for blind in ladder if blind > small)
        small = _nearest(higher, first * (last / first) ** ((number - 1) / (count - 1)))
        levels.append(Level(length, small, 2 * small, 0, _BREAK_MINUTES * (number in before_breaks)))
    return tuple(levels)


def _nearest(round_numbers: tuple[int, ...], wanted: float) -> int:
    return min(round_numbers, key=lambda number: abs(log(number / wanted)))


def obstacles(players: int, minutes: int, chips: Chips) -> Iterator[Fault]:
    """Why no structure can be made."""
    if not 2 <= players <= MOST_PLAYERS:
        yield Fault(("players",), f"a tournament takes 2 to {MOST_PLAYERS} players, not {players}")
    if minutes not in MINUTES:
        cause = f"a tournament lasts from {MINUTES[0]} to {MINUTES[-1]} minutes, not {minutes}"
        yield Fault(("minutes",), cause)
    if not LEAST_CHIPS <= chips <= MOST_CHIPS // 100:
        cause = f"each player starts with {LEAST_CHIPS} to {MOST_CHIPS // 100:,} chips, not {chips:,}"
        yield Fault(("chips",), cause)
