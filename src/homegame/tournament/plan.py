"""What a host settles before a tournament: its price, chips, levels and prizes."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.rules.problems import Fault, KeyPath
from homegame.tournament.levels import MOST_CHIPS, Chips, Level
from homegame.tournament.structure import MOST_PLAYERS, structure

MOST_PRICE: Cents = 10**7
MOST_LEVELS = 60
MOST_LEVEL_MINUTES = 240
MOST_REBUYS = 20

_USUAL_PRIZES = ((3, (100,)), (6, (65, 35)), (MOST_PLAYERS, (50, 30, 20)))
"""In percent, for up to so many players."""
_REBUYS_EACH = 0.25
_ADD_ONS_EACH = 0.7
"""How many a player is expected to buy."""


class Offer(Struct, frozen=True, forbid_unknown_fields=True):
    """More chips for more money."""

    price: Cents
    chips: Chips
    until: int
    """The last level at which it is made. It lasts through any break after that level."""
    most: int = 1
    """For each player."""


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    entry: Cents
    """It goes to the prize pool, as the prices of rebuys and add-ons do."""
    chips: Chips
    levels: tuple[Level, ...]
    prizes: tuple[int, ...]
    """In percent of the pool, from first place."""
    bounty: Cents = 0
    """Paid on top of each entry and rebuy, and won by knocking that player out."""
    rebuy: Offer | None = None
    """For a player who has lost all his chips."""
    add_on: Offer | None = None
    """For those who are still in. It is made only at its last level."""
    late_entry: int = 0
    """The last level at which a player may enter; 0 if nobody may once play has begun."""


class BadPlan(BadInput):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "; ".join(fault.cause for fault in self.faults)


def suggest(
    players: int,
    minutes: int,
    chips: Chips,
    entry: Cents,
    *,
    rebuys: int = 0,
    add_on: bool = False,
    late_entry: bool = False,
    bounty: Cents = 0,
    levels: tuple[Level, ...] | None = None,
) -> Plan:
    """A plan that ends in about that time, or has these `levels`. `rebuys` is how many each may have."""
    if levels is None:
        later = round(players * chips * (_REBUYS_EACH * bool(rebuys) + _ADD_ONS_EACH * add_on))
        levels = structure(players, minutes, chips, later)
    first_break = (number for number, level in enumerate(levels, 1) if level.break_minutes)
    until = next(first_break, (len(levels) + 1) // 2)
    return Plan(
        entry=entry,
        chips=chips,
        levels=levels,
        prizes=next(prizes for most, prizes in _USUAL_PRIZES if players <= most),
        bounty=bounty,
        rebuy=Offer(entry, chips, until, rebuys) if rebuys else None,
        add_on=Offer(entry, chips, until) if add_on else None,
        late_entry=until if late_entry else 0,
    )


def check(plan: Plan, players: int = MOST_PLAYERS) -> None:
    if found := list(faults(plan, players)):
        raise BadPlan(found)


def faults(plan: Plan, players: int = MOST_PLAYERS) -> Iterator[Fault]:
    """All that is wrong with the plan for this many players, each with the way to its field."""
    yield from _price(plan.entry, ("entry",), "the entry")
    yield from _price(plan.bounty, ("bounty",), "the bounty")
    yield from _within(plan.chips, 1, MOST_CHIPS, ("chips",), "the chips for each player")
    yield from _prizes(plan.prizes, players)
    if not 1 <= len(plan.levels) <= MOST_LEVELS:
        yield Fault(("levels",), f"there must be 1 to {MOST_LEVELS} levels, not {len(plan.levels)}")
        return
    yield from _levels(plan.levels)
    if 0 < plan.chips <= plan.levels[0].big_blind:
        yield Fault(("chips",), "each player must start with more chips than the first big blind")
    last = len(plan.levels)
    yield from _within(plan.late_entry, 0, last, ("late_entry",), "the last level for late entry")
    for key, name, offer in (("rebuy", "a rebuy", plan.rebuy), ("add_on", "the add-on", plan.add_on)):
        if offer:
            yield from _price(offer.price, (key, "price"), f"the price of {name}")
            yield from _within(offer.chips, 1, MOST_CHIPS, (key, "chips"), f"the chips for {name}")
            yield from _within(offer.until, 1, last, (key, "until"), f"the last level for {name}")
            yield from _within(offer.most, 1, MOST_REBUYS, (key, "most"), "the most for each player")


def _prizes(prizes: tuple[int, ...], players: int) -> Iterator[Fault]:
    if len(prizes) > players:
        yield Fault(("prizes",), f"there are more prizes ({len(prizes)}) than players ({players})")
        return
    for index, (above, share) in enumerate(pairwise((100, *prizes))):
        if not 0 < share <= 100:
            yield Fault(("prizes", index), f"prize {index + 1} must be from 1% to 100%, not {share}%")
        elif 0 < above < share:
            yield Fault(("prizes", index), f"prize {index + 1} is larger than prize {index}")
    if sum(prizes) != 100:
        yield Fault(("prizes",), f"the prizes add up to {sum(prizes)}%, and must come to 100%")


def _levels(levels: tuple[Level, ...]) -> Iterator[Fault]:
    for index, level in enumerate(levels):
        for key, words, least, most in (
            ("minutes", "minutes", 1, MOST_LEVEL_MINUTES),
            ("small_blind", "small blind", 1, MOST_CHIPS),
            ("big_blind", "big blind", 2, MOST_CHIPS),
            ("ante", "ante", 0, MOST_CHIPS),
            ("break_minutes", "minutes of break", 0, MOST_LEVEL_MINUTES),
        ):
            path, name, value = ("levels", index, key), f"level {index + 1}'s {words}", getattr(level, key)
            yield from _within(value, least, most, path, name)
            if index and "minutes" not in key and least <= value < getattr(levels[index - 1], key):
                yield Fault(path, f"{name} is lower than level {index}'s, and levels cannot fall")
        if level.small_blind > level.big_blind:
            cause = f"level {index + 1}'s small blind is more than its big blind"
            yield Fault(("levels", index, "small_blind"), cause)


def _price(cents: Cents, path: KeyPath, name: str) -> Iterator[Fault]:
    if not 0 <= cents <= MOST_PRICE:
        yield Fault(path, f"{name} must be from nothing to {MOST_PRICE // 100:,}")


def _within(value: int, least: int, most: int, path: KeyPath, name: str) -> Iterator[Fault]:
    if not least <= value <= most:
        yield Fault(path, f"{name} must be from {least:,} to {most:,}, not {value:,}")
