"""Any text given as cards or money is refused with a message, or read as something that prints back."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from homegame.cards import format_cards, parse_cards_or_unknown
from homegame.errors import BadInput
from homegame.money import MOST_CENTS, format_money, parse_money


@settings(max_examples=300)
@given(st.text("0129TtJqKAcdHs♠♡?, ;\ufe0f", max_size=6) | st.text(max_size=4))
def test_any_text_is_refused_or_read_as_cards_that_print_back(text):
    cards = ()
    with suppress(BadInput):
        cards = parse_cards_or_unknown(text)
    assert parse_cards_or_unknown(format_cards(cards)) == cards


@settings(max_examples=300)
@given(st.text("0159.,$€c¢ -e٣²", max_size=8) | st.text(max_size=4))
def test_any_text_is_refused_or_read_as_money_that_prints_back(text):
    cents = 0
    with suppress(BadInput):
        cents = parse_money(text)
    assert 0 <= cents <= MOST_CENTS
    assert parse_money(format_money(cents)) == cents
