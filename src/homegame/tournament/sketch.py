"""A plan as the set-up form holds it. Whatever the host has not written himself is None, and is suggested."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from homegame.money import Cents
from homegame.rules.problems import Fault
from homegame.tournament.levels import Chips, Level, nth
from homegame.tournament.plan import Offer, Plan, faults, suggest
from homegame.tournament.prizes import by_place
from homegame.tournament.structure import MOST_PLAYERS, obstacles


class OfferSketch(Struct, frozen=True, forbid_unknown_fields=True):
    price: Cents | None = None
    chips: Chips | None = None
    until: int | None = None
    most: int | None = None


class Sketch(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
    minutes: int
    entry: Cents
    chips: Chips
    levels: tuple[Level, ...] | None = None
    prizes: tuple[int, ...] | None = None
    bounty: Cents = 0
    rebuy: OfferSketch | None = None
    add_on: OfferSketch | None = None
    """For these two, None is no such offer."""
    late_entry: int | None = 0


class Flaw(Struct, frozen=True):
    field: str
    """Its path in the sketch: `chips`, `rebuy.price`, `levels.0.ante`."""
    cause: str


class Appraisal(Struct, frozen=True):
    flaws: list[Flaw]
    plan: Plan | None = None
    """Given even with flaws, unless they leave nothing to suggest."""
    prizes: list[Cents] = []
    """If all the players enter, and buy nothing more."""
    next_level: Level | None = None
    """The one that would follow the last."""


def appraise(sketch: Sketch) -> Appraisal:
    if sketch.levels is None and (found := _flaws(obstacles(sketch.players, sketch.minutes, sketch.chips))):
        return Appraisal(found)
    plan = _filled_in(sketch)
    if found := _flaws(faults(plan, sketch.players)):
        return Appraisal(found, plan)
    prizes = by_place(sketch.players * plan.entry, plan.prizes)
    return Appraisal([], plan, prizes, nth(plan.levels, len(plan.levels) + 1))


def _filled_in(sketch: Sketch) -> Plan:
    usual = suggest(
        sketch.players,
        sketch.minutes,
        sketch.chips,
        sketch.entry,
        rebuys=1 if sketch.rebuy else 0,
        add_on=sketch.add_on is not None,
        late_entry=sketch.late_entry is None,
        bounty=sketch.bounty,
        levels=sketch.levels,
    )
    return replace(
        usual,
        prizes=usual.prizes if sketch.prizes is None else sketch.prizes,
        rebuy=_offer(usual.rebuy, sketch.rebuy),
        add_on=_offer(usual.add_on, sketch.add_on),
        late_entry=sketch.late_entry or usual.late_entry,
    )


def _offer(usual: Offer | None, own: OfferSketch | None) -> Offer | None:
    if usual is None or own is None:
        return None
    return replace(usual, **{key: value for key, value in asdict(own).items() if value is not None})


def _flaws(found: Iterable[Fault]) -> list[Flaw]:
    return [Flaw(".".join(map(str, fault.path)), fault.cause) for fault in found]
