"""Levels, plans and the stakes that they give."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from homegame import BadInput, load_game
from homegame.money import CHIPS, format_money, parse_money
from homegame.tournament.levels import MOST_CHIPS, Level, moment_at, nth
from homegame.tournament.plan import Offer, faults, suggest
from homegame.tournament.stakes import rules_at
from homegame.tournament.structure import structure

PLAN = suggest(8, 180, 5000, 2000)


@given(st.integers(2, 10), st.integers(15, 720), st.integers(20, 10**7), st.booleans())
def test_a_suggested_plan_is_sound_rises_and_fills_the_evening(players, minutes, chips, extras):
    plan = suggest(players, minutes, chips, 2000, rebuys=extras, add_on=extras, late_entry=extras)
    assert not list(faults(plan, players))
    assert all(low.big_blind < high.big_blind for low, high in pairwise(plan.levels))
    assert all(len(str(level.small_blind).rstrip("0")) <= 2 for level in plan.levels)
    assert sum(each.minutes + each.break_minutes for each in plan.levels) == pytest.approx(minutes, rel=0.15)
    assert not plan.levels[-1].break_minutes


def test_no_blind_needs_a_smaller_chip_than_the_first():
    assert [level.small_blind for level in structure(8, 180, 5000) if level.small_blind % 25] == []


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ((1, 60, 1000), "2 to 10 players"),
        ((6, 5, 1000), "15 to 720 minutes"),
        ((6, 60, 3), "20 to 10,000,000"),
    ],
)
def test_an_impossible_evening_is_refused(asked, cause):
    with pytest.raises(BadInput, match=cause):
        structure(*asked)


@pytest.mark.parametrize(
    ("change", "path", "cause"),
    [
        ({"prizes": (40, 30, 20, 10)}, ("prizes",), "more prizes (4) than players (3)"),
        ({"prizes": (60, 30)}, ("prizes",), "add up to 90%"),
        ({"prizes": (30, 70)}, ("prizes", 1), "larger than prize 1"),
        ({"levels": (Level(9, 5, 20), Level(9, 5, 10))}, ("levels", 1, "big_blind"), "cannot fall"),
        ({"levels": (Level(0, 5, 10),)}, ("levels", 0, "minutes"), "from 1 to 240"),
        ({"levels": (Level(9, 20, 10),)}, ("levels", 0, "small_blind"), "more than its big blind"),
        ({"levels": ()}, ("levels",), "1 to 60 levels"),
        ({"chips": 50}, ("chips",), "more chips than the first big blind"),
        ({"entry": -1}, ("entry",), "from nothing"),
        ({"rebuy": Offer(100, 100, 40)}, ("rebuy", "until"), "last level for a rebuy"),
    ],
)
def test_each_fault_of_a_plan_names_its_field_and_cause(change, path, cause):
    (fault,) = faults(replace(PLAN, **change), 3)
    assert fault.path == path and cause in fault.cause


def test_a_break_follows_its_level_and_the_blinds_rise_past_the_last():
    levels = (Level(10, 25, 50, break_minutes=5), Level(10, 50, 100, 25))
    assert [moment_at(levels, 60 * minute)[:2] for minute in (0, 10, 15, 25)] == [
        (1, False),
        (1, True),
        (2, False),
        (3, False),
    ]
    later = [nth(levels, number) for number in range(2, 80)]
    assert later[1].big_blind == 150 and later[-1].big_blind <= MOST_CHIPS
    assert all(low.big_blind <= high.big_blind and low.ante <= high.ante for low, high in pairwise(later))


@pytest.mark.parametrize(
    ("game", "stakes"),
    [
        ("nl-holdem", {"limit": "none", "blinds": (100, 200), "ante": 0, "small": 200}),
        ("holdem", {"limit": "fixed", "blinds": (100, 200), "small": 200, "big": 400}),
        ("razz", {"blinds": (), "ante": 50, "bring_in": 100, "small": 200, "big": 400}),
        ("baseball", {"limit": "spread", "ante": 100, "small": 25, "big": 400, "step": 25}),
    ],
)
@pytest.mark.parametrize("house", ["home", "casino"])
def test_a_level_gives_every_kind_of_stakes_whatever_the_house_plays_for(game, stakes, house):
    rules = rules_at(load_game(game, house), Level(10, 100, 200))
    assert {key: getattr(rules.stakes, key) for key in stakes} == stakes
    assert rules.currency == CHIPS


def test_prices_rise_with_the_level():
    cash = load_game("murder")
    early, late = (rules_at(cash, Level(10, blind, 2 * blind)).amounts for blind in (100, 1000))
    assert (early["pair price"], late["pair price"]) == (2400, 24000)  # six of the largest bets, as for cash


@pytest.mark.parametrize("typed", ["1500", "1,500", "1.500", "1 500", "1.5k", "1,5K", "1500 chips"])
def test_chips_are_read_and_written_as_a_count(typed):
    assert format_money(parse_money(typed, CHIPS), CHIPS) == "1,500"


@pytest.mark.parametrize("typed", ["$15", "1.5", "50c", ""])
def test_money_is_not_chips(typed):
    with pytest.raises(BadInput, match="not a number of chips"):
        parse_money(typed, CHIPS)
