"""`Rules`: equal by content, and the owner of the deck."""

import pickle
from random import Random

import pytest

from homegame import BadInput, Deck, Hand, Rules, load_game, wire
from homegame.bots.playing import play_out
from homegame.bots.policies import make_policy
from homegame.cards import DECK
from homegame.engine.valuer import Valuer
from homegame.odds.equity import odds
from homegame.referee.finished import from_typing
from homegame.referee.verdict import settle
from proofs.invariants import play


def test_rules_that_were_stored_or_sent_to_a_worker_find_the_same_caches():
    rules = load_game("baseball", options={"wild": "2"})
    for twin in (
        load_game("baseball", options={"wild": "2"}),
        pickle.loads(pickle.dumps(rules)),
        wire.decode(wire.encode(rules), Rules),
    ):
        assert (twin, hash(twin)) == (rules, hash(rules))
        assert Valuer.of(twin) is Valuer.of(rules)


def test_rules_differ_by_game_house_and_option():
    every = [load_game("stud"), load_game("razz"), load_game("stud", "casino")]
    assert len({*every, load_game("stud", options={"wild": "2"})}) == 4


@pytest.fixture
def tens_up(tmp_path):
    """Hold'em under a name of its own, with a deck of twenty cards."""
    (path := tmp_path / "tens.toml").write_text(
        'name = "Tens Up"\nextends = "holdem"\nseats = 4\ndeck.lowest = "10"'
    )
    return load_game(path)


def test_the_table_and_the_bots_deal_from_the_games_own_deck(tens_up):
    hand = Hand(tens_up, [500] * 4, seed=1)
    assert sorted(hand._state.stock + [card for down in hand._state.down for card in down]) == [*DECK[32:]]
    play(hand.copy(), Random(0), folding=0, check_each_turn=True)
    play_out(hand, [make_policy(name) for name in ("bot", "steady", "call", "call")])
    assert hand.over
    with pytest.raises(BadInput, match="2c is not in this game's deck"):
        Hand(tens_up, [500] * 2, deck=Deck.stacked("2c"))


def test_the_odds_and_the_referee_know_only_the_games_own_deck(tens_up):
    assert odds(tens_up, ["As Ks", "Qh Qd"], board="Ts Td Jc").trials == 13 * 12 // 2
    with pytest.raises(BadInput, match="9c is not in this game's deck"):
        settle(tens_up, from_typing(tens_up, ["As Ks", "Qh 9c"], "Ts Td Jc Jd Th"))
