import pytest
from hypothesis import given
from hypothesis import strategies as st

from homegame import BadInput
from homegame.money import MOST_CENTS, format_money, parse_money, split_evenly


@pytest.mark.parametrize("typed", ["50c", ".50", "$0.50", "0,50", ".5", "50 ¢", "50p", "0.50 €", "USD 0.50"])
def test_fifty_cents_may_be_typed_in_everyday_ways(typed):
    assert parse_money(typed) == 50


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("2", 200), ("$1,200.50", 120_050), ("1.200,50", 120_050), ("1,000,000", 100_000_000), ("0", 0)],
)
def test_a_bare_number_is_whole_units_and_may_be_grouped(typed, cents):
    assert parse_money(typed) == cents


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,200", "thousands or a fraction"),
        ("0.505", "whole number of cents"),
        ("-5", "negative"),
        ("", "not an amount"),
        (".", "not an amount"),
        ("1e3", "not an amount"),
        ("0.5c", "not an amount"),
        ("9" * 20, "largest amount"),
    ],
)
def test_an_unclear_amount_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        parse_money(typed)


@given(st.integers(0, MOST_CENTS), st.sampled_from(["$", "€", "£", "kr", "CHF", "C$", "chips"]))
def test_what_is_written_reads_back(cents, currency):
    assert parse_money(format_money(cents, currency), currency) == cents


def test_amounts_are_written_as_players_say_them():
    assert [format_money(cents) for cents in (0, 5, 300, -150)] == ["$0", "5c", "$3", "-$1.50"]
    assert format_money(50, "€") == "€0.50"


def test_odd_cents_go_to_the_first():
    assert split_evenly(11, 3) == [4, 4, 3]
