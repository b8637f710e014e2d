import pytest

from homegame import BadInput, Card, format_cards, parse_cards, wire
from homegame.cards import EVERY_CARD, parse_card, parse_cards_or_unknown, parse_rank, pretty_cards


def test_every_card_reads_back_from_its_text():
    assert parse_cards(format_cards(EVERY_CARD)) == EVERY_CARD
    assert parse_cards(pretty_cards(EVERY_CARD)) == EVERY_CARD


@pytest.mark.parametrize("typed", ["Th As", "10h as", "TH,AS", "10♥A♠", "10♥️; a♤", "ThAs", " Ｔｈ\tAs\r\n"])
def test_cards_may_be_typed_in_everyday_ways(typed):
    assert format_cards(parse_cards(typed)) == "Th As"


@pytest.mark.parametrize(("typed", "named"), [("As 1h", "1h"), ("Ax", "Ax"), ("As K", "K"), ("♥", "h")])
def test_a_bad_card_is_named(typed, named):
    with pytest.raises(BadInput, match=f"'{named}' is not a card"):
        parse_cards(typed)


def test_unknown_cards_are_read_only_where_they_are_allowed():
    assert format_cards(parse_cards_or_unknown("As????")) == "As ?? ??"
    with pytest.raises(BadInput, match="must be known"):
        parse_cards("As ??")


def test_the_two_of_clubs_is_a_card_like_any_other():
    assert parse_card("2c") == 0
    assert parse_card("2c")


def test_ranks_are_read_in_any_form():
    assert [parse_rank(text) for text in ("2", "10", "t", " q ", "A")] == [0, 8, 8, 10, 12]
    with pytest.raises(BadInput, match="not a rank"):
        parse_rank("")


def test_cards_travel_as_text():
    assert wire.encode(parse_cards("As 2c")) == b'["As","2c"]'
    assert wire.decode('["10d"]', tuple[Card, ...]) == parse_cards("Td")
    with pytest.raises(BadInput, match="Expected a card"):
        wire.decode("[51]", tuple[Card, ...])
