"""Whole tournaments between computer players, and the commands."""

import json

import pytest

from homegame import Deck, Hand, load_game
from homegame.bots.policies import make_policy
from homegame.rules.catalogue import Catalogue
from homegame.simulation.evening import Evening
from homegame.tournament.levels import Level
from homegame.tournament.plan import suggest
from homegame.tournament.stakes import rules_at
from proofs.tournaments import checked

GAMES = [game.id for game in Catalogue().games()]


def minutes_to_a_winner(game, policy):
    plan = suggest(4, 20, 500, 1999, rebuys=1, add_on=True, bounty=333)
    return checked(Evening([load_game(game)], [policy] * 4, plan, GAMES.index(game))).minutes


@pytest.mark.parametrize("game", ["nl-holdem", "stud-8", "baseball", "7-27"])
def test_a_tournament_comes_to_a_winner_with_no_chip_or_cent_lost(game):
    assert minutes_to_a_winner(game, "random") < 200


@pytest.mark.long
@pytest.mark.parametrize("policy", ["random", "steady"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_comes_to_a_winner(game, policy):
    assert minutes_to_a_winner(game, policy) < 200


@pytest.mark.parametrize("policy", ["steady", "bot"])
@pytest.mark.parametrize(
    ("big_blinds", "cards", "moves"), [(5, "Ad 8c", True), (5, "3d 2c", False), (80, "Ad 8c", False)]
)
def test_a_short_stack_goes_all_in_with_a_fair_hand(policy, big_blinds, cards, moves):
    rules = rules_at(load_game("nl-holdem"), Level(10, 50, 100))
    hand = Hand(rules, [8000, 8000, 100 * big_blinds], deck=Deck.arranged("", "", cards))
    answer = make_policy(policy, 1).decide(rules, hand.view(2))
    assert (answer.amount == 100 * big_blinds) == moves


def test_simulate_plays_one_tournament_and_the_same_again_for_a_seed(cli):
    words = ("simulate", "horse", "--tournament", "--seats", "5", "--minutes", "30", "--policy", "random")
    first, again = (json.loads(cli(*words, "--seed", "3", "--json").out) for _ in range(2))
    assert first == again
    assert sorted(first["places"])[0] == 1 and sum(first["prizes"]) == first["pool"] == 10_000
    assert first["hands"] > 0 and first["minutes"] > 0
    assert "The prize pool was $100." in cli(*words).out


def test_blinds_prints_levels_for_scripts_and_for_people(cli):
    words = ("blinds", "--players", "6", "--minutes", "120", "--chips", "5000")
    first = json.loads(cli(*words, "--json").out)["levels"][0]
    assert (first["small_blind"], first["big_blind"], first["ante"]) == (25, 50, 0) and first["minutes"]
    assert "25/50" in cli(*words).out


def test_chop_prints_both_deals_in_the_order_of_the_stacks(cli):
    words = ("chop", "--stack", "1,000", "--stack", "3k", "--prize", "$70", "--prize", "30")
    assert json.loads(cli(*words, "--json").out) == {"icm": [4000, 6000], "chips": [2500, 7500]}
    assert "$40" in cli(*words).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chop --stack 5 --stack 5 --prize 3 --prize 2 --prize 1", "more prizes"),
        ("blinds --players 11", "2 to 10 players"),
        ("blinds --chips lots", "not a number of chips"),
        ("simulate holdem --minutes 60", "needs --tournament"),
        ("simulate holdem --tournament --hands 60", "--tournament"),
        ("simulate holdem --tournament --minutes 0", "15 to 720 minutes"),
    ],
)
def test_impossible_input_gets_its_cause_and_no_result(cli, words, cause):
    code, out, err = cli(*words.split())
    assert code and not out and cause in err
