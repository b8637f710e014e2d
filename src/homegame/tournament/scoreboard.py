"""How a tournament stands, as phones, the TV and /clock show it."""

from collections.abc import Callable

from msgspec import Struct

from homegame.money import Cents
from homegame.tournament import levels
from homegame.tournament.levels import Chips, Level
from homegame.tournament.tournament import Tournament


class LevelStakes(Struct, frozen=True):
    """A level's stakes for every kind of game; `Level` says what each is."""

    number: int
    small_blind: Chips
    big_blind: Chips
    ante: Chips
    big_bet: Chips
    stud_ante: Chips
    bring_in: Chips
    plain_ante: Chips


class Entrant(Struct, frozen=True):
    """A `Standing`, with the player's name and what he may buy now."""

    player: int
    name: str
    place: int | None
    prize: Cents
    bounties: Cents
    paid: Cents
    rebuys: int
    add_ons: int
    may_rebuy: bool
    may_add_on: bool


class Scoreboard(Struct, frozen=True, kw_only=True):
    begun: bool
    over: bool
    by_deal: bool
    level: LevelStakes
    next: LevelStakes
    on_break: bool
    """The level has ended, and the next has not begun."""
    ends_at: float
    """When this level or break ends, on the owner's clock."""
    break_minutes: int
    """Of the break that follows this level."""
    left: int
    average_stack: Chips
    pool: Cents
    prizes: list[Cents]
    prizes_left: list[Cents]
    """What a deal would share."""
    bounty: Cents
    takes_entries: bool
    offers_rebuy: bool
    offers_add_on: bool
    entrants: list[Entrant]
    """Those who are still in, and then the others from the best place down."""


def scoreboard(tournament: Tournament, now: float, name_of: Callable[[int], str]) -> Scoreboard:
    moment, plan, left = tournament.moment(now), tournament.plan, len(tournament.left)
    level = tournament.level(now)
    return Scoreboard(
        begun=tournament.origin is not None,
        over=tournament.over,
        by_deal=bool(tournament.deal),
        level=stakes_of(level, moment.level),
        next=stakes_of(levels.nth(plan.levels, moment.level + 1), moment.level + 1),
        on_break=moment.on_break,
        ends_at=round(now - tournament.elapsed(now) + moment.ends, 3),
        break_minutes=level.break_minutes,
        left=left,
        average_stack=tournament.chips_in_play // (left or 1),
        pool=tournament.pool,
        prizes=tournament.prizes,
        prizes_left=tournament.prizes_left,
        bounty=plan.bounty,
        takes_entries=tournament.takes_entries(now),
        offers_rebuy=tournament.offers_rebuy(now),
        offers_add_on=tournament.offers_add_on(now),
        entrants=[
            Entrant(
                each.player,
                name_of(each.player),
                each.place,
                each.prize,
                each.bounties,
                each.paid,
                tournament.rebuys.count(each.player),
                tournament.add_ons.count(each.player),
                tournament.may_rebuy(each.player, now),
                tournament.may_add_on(each.player, now),
            )
            for each in tournament.standings()
        ],
    )


def stakes_of(level: Level, number: int) -> LevelStakes:
    return LevelStakes(number, *(getattr(level, name) for name in LevelStakes.__struct_fields__[1:]))
