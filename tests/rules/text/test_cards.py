"""Rules cards say what the files say."""

import pytest

from homegame import load_game, wire
from homegame.rules.catalogue import Catalogue
from homegame.rules.text.cards import board_picture, house_card, rules_card


def card_text(game, house="home", **options):
    card = rules_card(load_game(game, house, options))
    return " ".join(line.text for section in card.sections for line in section.lines)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("baseball", "Threes and nines are wild."),
        ("baseball", "If you are dealt a three up, you pay as much as the pot holds or fold."),
        ("murder", "($3 at most)"),
        ("fiery-bingo", "up to four cards for 25c each, or all four for 50c"),
        ("omaha-8", "exactly two of your own cards and three from the board"),
        ("razz", "the highest up card brings it in for 10c"),
        ("one-eyed-7-27", "jacks, queens and kings ½; aces 1 or 11; the J♥ and the J♠ -1 or -11"),
        ("tic-tac-holdem", 'The dealer calls "Tic".'),
        ("anaconda", "from 5c to 25c"),
        ("chicago", "the highest spade in the hole takes the other half"),
        ("match-the-pot", "Bet up to $5, the pot or half your chips"),
    ],
)
def test_a_card_gives_what_makes_its_game_special(game, words):
    assert words in card_text(game)


def test_a_card_follows_the_house_and_the_options():
    assert "The low is ace-to-six" in card_text(
        "push", Catalogue().parse_house('name = "O"\nlow = "ace-to-six"')
    )
    assert [
        card_text("stud", house).count(f"Bet (${big})") for house, big in (("casino", 6), ("mixed", 10))
    ] == [3, 2]
    assert "Cards speak" in card_text("push", declare=False)
    assert "No talking." in card_text("auction", talk="none")


def test_every_card_is_whole_sentences_with_no_gap():
    for game in Catalogue().games():
        card = rules_card(load_game(game.id))
        lines = [line.text for section in card.sections for line in section.lines]
        for sentence in (card.about, *lines, *card.rulings, *card.general_rulings, *card.by_hand):
            assert sentence.endswith((".", ":", '!"')) and sentence[0] == sentence[0].upper(), sentence
            assert not any(gap in sentence for gap in ("None", "  ", "{", " ,")), sentence
        assert wire.decode(wire.encode(card), type(card)) == card


@pytest.mark.parametrize(
    ("ruling", "where", "not_in"),
    [
        ("ignores straights and flushes", "razz", "2-7-single-draw"),
        ("Fewer than five cards", "itzy-bitzy", "holdem"),
        ("stands for any card", "baseball", "stud"),
        ("printed self", "low-hole-wild", "baseball"),
        ("only at equal distance", "7-27", "under-10"),
        ("whatever was declared", "7-27", "push"),
        ("tested at once", "push", "stud-8"),
        ("no declaring unless", "chicago", "high-heart"),
        ("Check-raising", "stud", "match-the-pot"),
        ("short of a full raise", "push", "holdem"),
        ("less than half a bet", "holdem", "push"),
        ("cannot cover", "murder", "stud"),
        ("deck runs out", "wild-draw", "holdem"),
        ("blue chip", "buy-stud", "stud-hilo"),
        ("must leave the bidder a chip", "auction", "push"),
        ("different lines", "twin-beds", "cincinnati"),
    ],
)
def test_a_general_ruling_is_shown_where_it_can_come_up(ruling, where, not_in):
    shown = [ruling in " ".join(rules_card(load_game(game)).general_rulings) for game in (where, not_in)]
    assert shown == [True, False]


def test_the_board_is_drawn_in_its_shape():
    assert board_picture(rules_card(load_game("fiery-cross")).board) == "    [1]\n[4] [5] [2]\n    [3]"


def test_facts_sort_games_for_the_filters():
    quick, slow = (rules_card(load_game(game)).facts for game in ("wild-draw", "twin-beds"))
    assert (quick.length, quick.wild, quick.split, quick.board) == ("short", True, False, False)
    assert (slow.length, slow.wild, slow.split, slow.board) == ("long", False, True, True)


def test_the_house_rules_are_made_from_the_house_file():
    home, mixed = (wire.encode(house_card(Catalogue().house(id))).decode() for id in ("home", "mixed"))
    for words in (
        "After 15 minutes",
        "4-14 is banned.",
        "No new games from Tom.",
        "largest bet 25c",
        "vote to stop",
    ):
        assert words in home and words not in mixed
    assert "The big bet starts on the sixth card." in mixed


def test_the_house_rules_call_usual_options_by_their_labels():
    card = house_card(Catalogue().house("by-the-book"), Catalogue().games())
    text = " ".join(line.text for section in card.sections for line in section.lines)
    assert '"Declare with coins" on, "Bet after the last card is rolled" on.' in text
    assert '"Declare with coins" off.' in text
