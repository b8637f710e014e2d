"""Short decks, jokers and the bug: the games that have them, and what they do in the others."""

from random import Random

import pytest
from games.stacked import Table

from homegame import BadInput, Deck, Hand, explain, load_game, wire
from homegame.cards import DECK, parse_cards
from homegame.engine import events as e
from homegame.odds.equity import odds
from homegame.rules.catalogue import Catalogue
from homegame.rules.resolver import resolve
from homegame.simulation.actions import ACTIONS
from homegame.simulation.environment import env
from proofs.invariants import play


def test_in_short_deck_a_flush_beats_a_full_house():
    table = Table("short-deck", "Ks Kd", "Ah 6h", middle="Kh 9h 9s 7h Tc")
    assert table.winners() == {"high": "B"}
    assert [table.held(name) for name in "AB"] == ["a full house, kings over nines", "an ace-high flush"]


def test_in_short_deck_an_ace_under_the_six_makes_the_lowest_straight_which_beats_three_of_a_kind():
    board = "7c 8d 9h Ks Qc"
    assert Table("short-deck", "Kh Kd", "As 6d", middle=board).winners() == {"high": "B"}
    table = Table("short-deck", "As 6d", "Th 6c", middle=board)
    assert (table.winners(), table.held("A")) == ({"high": "B"}, "a nine-high straight")


def test_royal_holdem_deals_six_hands_and_three_burns_from_twenty_cards():
    table = Table("royal-holdem", "As Ah", "Kd Qd", "", "", "", "", middle="Ad Jd Td Ac Ks")
    assert (table.winners(), table.held("B")) == ({"high": "B"}, "a royal flush")
    assert (table.hand.rules.deck, table.events(e.Reshuffled)) == (DECK[32:], [])


def test_in_joker_draw_the_joker_is_any_card():
    table = Table("joker-draw", "Ks Kd Kh Kc Jk", "As Qs Js Ts 9s")
    assert (table.winners(), table.held("A")) == ({"high": "A"}, "five kings")
    (story,) = explain(table.hand.settlement, table.hand.rules, "AB")
    assert "A's wild Joker plays as a king." in [line.text for line in story.lines]


def test_in_california_lowball_the_joker_is_the_lowest_missing_card():
    table = Table("california-lowball", "As 2s 4s 5s Jk", "Ad 2d 3h 4c 6c")
    assert (table.winners(), table.held("A", "low")) == ({"low": "A"}, "5-4-3-2-A")


@pytest.mark.parametrize(
    ("cards", "high", "low"),
    [
        ("Ks Kd 9h 4c Jk", "a pair of kings", "a pair of kings"),
        ("As 2d 9h 4c Jk", "a pair of aces", "9-4-3-2-A"),
        ("As Ad Ah Ac Jk", "five aces", "four aces"),
        ("Ks Kd Kh Jr Jk", "a full house, kings over aces", "three kings"),
        ("9s 8d 6h 5c Jk", "a nine-high straight", "9-8-6-5-A"),
        ("As 9s 6s 5s Jk", "an ace-high flush", "9-6-5-2-A"),
        ("9s 8s 5s Jr Jk", "a nine-high straight flush", "9-8-5-2-A"),
    ],
)
def test_the_bug_is_an_ace_or_completes_a_straight_or_flush_and_is_any_card_for_low(cards, high, low):
    table = Table("joker-draw", cards, "", jokers=2, bug=True, hi_lo=True).declare("both", "high")
    assert (table.held("A"), table.held("A", "low")) == (high, low)


def test_a_joker_is_of_no_suit():
    table = Table("chicago", "Jk Jr 3c 4c 5c 6c 7h", "2c 2d", jokers=2, suit="clubs")
    assert table.winners()["low"] == "B"


@pytest.mark.parametrize(
    ("game", "other", "first"),
    [("stud", "Kc", "B"), ("stud", "As", "B"), ("razz", "2c", "B"), ("razz", "Ac", "B")],
)
def test_a_joker_is_an_ace_for_the_bring_in(game, other, first):
    assert Table(game, "5c 5d Jk", f"6c 6d {other}", jokers=1).turn == first


def test_a_joker_ties_an_ace_where_the_bring_in_goes_by_seat():
    assert Table("stud", "5c 5d Jk", "6c 6d Ac", house="mixed", jokers=1).turn == "A"


def test_a_joker_is_an_ace_for_the_lowest_hole_card():
    table = Table("low-hole-wild", "Jk Jr Ac 9d 7h 2s As", "", jokers=2, bug=True).declare("high", "high")
    assert table.held("A") == "five nines"


def test_a_joker_that_follows_the_queen_is_passed_over():
    table = Table("follow-the-queen", "2c 2d Qs", "3c 3d Jk", "4c 4d 7h", jokers=1)
    assert table.hand.view(None).wild_ranks == (5, 10)
    assert odds(table.hand.rules, ["2c 2d / Qs", "3c 3d / Jk", "4c 4d / 7h"], trials=200, seed=1) == odds(
        table.hand.rules, ["2c 2d / Qs", "3c 3d / Jk", "4c 4d / 7h"], trials=200, seed=1, wild="7"
    )


def test_a_game_without_jokers_is_dealt_and_stored_as_ever():
    assert b"deck" not in wire.encode(load_game("five-card-draw").game)
    assert load_game("joker-draw", options={"jokers": 0}).deck == DECK
    with pytest.raises(BadInput, match="Jr is not in this game's deck; the option"):
        Hand(load_game("joker-draw"), [100, 100], deck=Deck.stacked("Jr"))


def test_a_games_own_option_called_jokers_wins():
    catalogue = Catalogue()
    game = catalogue.parse_game(
        'name = "Mine"\nextends = "five-card-draw"\noptions.jokers = { about = "Two twos win" }\n'
        'takes_all = [{ holding = "2 2", with = "jokers" }]'
    )
    rules = resolve(game, catalogue.house(), {"jokers": True})
    assert (rules.deck, len(rules.game.takes_all)) == (DECK, 1)


def test_the_dealer_cannot_make_wild_a_rank_that_the_deck_lacks():
    with pytest.raises(BadInput, match="deck runs from 6 to ace"):
        load_game("short-deck", options={"wild": "2"})


def test_a_learning_program_sees_a_joker_and_can_throw_it_away():
    plain, table = env("five-card-draw", seats=2), env("joker-draw", seats=2)
    (agent, _), spaces = table.possible_agents, [each.observation_space for each in (plain, table)]
    assert spaces[1](agent)["observation"].shape > spaces[0](agent)["observation"].shape
    assert {"Jk", "Jr"} <= set(ACTIONS)


@pytest.mark.parametrize("game", [game.id for game in Catalogue().games() if game.takes_jokers])
def test_every_poker_game_plays_with_jokers_dealt_early(game):
    random = Random(game)
    rules = load_game(game, options={"jokers": 2, "bug": random.random() < 0.5})
    top = [*random.sample(rules.deck[:-2], 10), *parse_cards("Jk Jr")]
    hand = Hand(rules, [5000] * 3, deck=Deck.stacked(random.sample(top, len(top))))
    play(hand, random, folding=0)
    assert explain(hand.settlement, rules, "ABC")
