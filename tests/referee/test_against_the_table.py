"""Hands that the engine played, given to the referee and to the odds."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from homegame import BadInput, Hand, load_game
from homegame.cards import RANKS
from homegame.engine.wilds import UnknownWild
from homegame.odds.equity import odds
from homegame.odds.live import live_odds
from homegame.referee.verdict import settle
from homegame.rules.catalogue import Catalogue
from homegame.rules.resolver import resolve
from proofs.hands import random_stacks
from proofs.invariants import play
from proofs.referee import check_referee, report_of

CATALOGUE = Catalogue()
QUEENS = 'name = "Queens"\nwild = { ranks = ["Q"], follows = "Q" }\n'
OUT_OF_ORDER = {
    "offers to buy": 'extends = "push-high"',
    "offers to pass": 'extends = "penny-to-pass"',
    "extra up cards": 'extends = "follow-the-queen"\n'
    'specials = [{ when = "dealt up", rank = "4", then = [{ deal = "up" }] }]',
    "cards turned up": 'extends = "mexican-stud"',
    "up or down": 'extends = "up-or-down"',
    "replaced up cards": 'extends = "english-stud"',
    "auctions": 'extends = "auction"',
    "a stack": 'extends = "playback"',
}


def queens(text):
    return resolve(CATALOGUE.parse_game(QUEENS + text), CATALOGUE.house())


def played(rules, count, folding=0.1):
    rng = Random(rules.game.name)
    for number in range(count):
        hand = Hand(rules, random_stacks(rules, rng), seed=number)
        play(hand, rng, folding)
        yield hand


def refereed(rules, count):
    return sum(map(check_referee, played(rules, count)), Counter())


@pytest.mark.parametrize("game", CATALOGUE.games(), ids=lambda game: game.id)
def test_the_referee_agrees_with_the_table_in_every_game(game):
    rules = resolve(game, CATALOGUE.house())
    tally = refereed(rules, 12)
    assert tally["with the wild ranks, agreed"] == (0 if rules.against_the_pot else 12)
    # A folded card may have been reshuffled, and so be reported twice.
    assert tally["whole, agreed"] >= (0 if rules.against_the_pot else 9)


def test_a_folded_players_missing_up_cards_are_asked_for_only_where_they_could_matter():
    tally = refereed(load_game("follow-the-queen"), 80)
    assert tally["whole, agreed"] == tally["with the wild ranks, agreed"] == 80
    assert 0 < tally["without folded cards, refused"] < 80


@pytest.mark.parametrize("text", OUT_OF_ORDER.values(), ids=OUT_OF_ORDER)
def test_where_up_cards_come_out_of_order_the_referee_needs_the_wild_rank_and_then_agrees(text):
    tally = refereed(queens(text), 40)
    assert tally["whole, refused"] > 0
    assert tally["with the wild ranks, agreed"] == 40


@pytest.mark.parametrize("name", ["offers to buy", "extra up cards"])
def test_the_odds_of_a_finished_hand_are_its_result_or_they_ask_for_the_wild_rank(name):
    rules, asked = queens(OUT_OF_ORDER[name]), 0
    for number in range(25):
        hand = Hand(rules, [9000] * 3, seed=number)
        play(hand, Random(number), folding=0)
        hands = [(player.down, player.up) for player in report_of(hand).players]
        winners = hand.settlement.pots[0].shares[0].winners
        shares = pytest.approx([(seat in winners) / len(winners) for seat in range(3)])
        wild = " ".join(RANKS[rank] for rank in hand.view(None).wild_ranks)
        assert [each.share.value for each in odds(rules, hands, wild=wild, trials=5).hands] == shares
        try:
            assert [each.share.value for each in odds(rules, hands, trials=5).hands] == shares
        except UnknownWild:
            asked += 1
        if len(hand.settlement.hands) == 3:
            assert [live_odds(rules, hand.view(seat)).share.value for seat in range(3)] == shares
    assert asked > 0


def test_a_dead_queen_may_have_come_at_any_point_so_the_odds_ask():
    rules, hands = load_game("follow-the-queen"), ["5s 5h / Kd", "As Ah / 6d"]
    with pytest.raises(UnknownWild):
        odds(rules, hands, dead="Qc", trials=10)
    fives, nothing = (odds(rules, hands, dead="Qc", wild=wild, seed=1, trials=4000) for wild in ("5", "none"))
    assert fives.hands[0].share.value > nothing.hands[0].share.value + 0.1


def test_wild_is_typed_or_sent_with_or_without_the_ranks_that_always_are(cli, cases):
    game = cases / "queens-push.toml"
    players = "Ann: 4c / 4d Qs 9h 2s", "Bob: Ac / Ad Ah 7s 8d"
    code, _, err = cli("showdown", game, *players)
    assert (code, "cannot tell which rank is wild" in " ".join(err.split())) == (1, True)
    for wild, winner in [("4", "Ann"), ("q, 4", "Ann"), ("none", "Bob"), ("Q", "Bob"), ("7", "Bob")]:
        assert f"{winner} wins $2" in cli("showdown", game, *players, "--wild", wild).out


@pytest.mark.parametrize(
    ("game", "wild", "cause"),
    [
        ("follow-the-queen", "4 7", "fours and sevens cannot all be wild"),
        ("follow-the-queen", "Z", "'Z' is not a rank"),
        ("baseball", "3 9 2", "twos cannot have gone wild"),
    ],
)
def test_wild_ranks_that_the_game_cannot_have_are_refused(game, wild, cause):
    hand = next(played(load_game(game), 1))
    with pytest.raises(BadInput, match=cause):
        settle(hand.rules, replace(report_of(hand), wild=wild))
