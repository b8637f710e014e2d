"""Hands of the engine written as PHH: what they tell, who can read them, and PokerKit's opinion of them."""

import tomllib
from random import Random

import pytest
from engine.playing import check_until
from msgspec.structs import replace
from pokerkit import HandHistory

from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.errors import BadInput
from homegame.history.record import read_record, split_hands
from homegame.history.replay import replay
from homegame.history.variants import VARIANTS
from homegame.history.writing import can_write, write_phh
from homegame.rules.catalogue import Catalogue, load_game
from homegame.tournament.levels import Level
from homegame.tournament.stakes import rules_at
from proofs.second_opinion import AGREED, ODD_CENTS, SHARED_CARD, play_at_random, survey, without_open_pairs

GAMES = [variant.game for variant in VARIANTS]


def replayed(text):
    ((_, fields),) = split_hands(text)
    outcome = replay(read_record(fields))
    assert outcome.finished
    return outcome.stacks


def loaded_by_pokerkit(text):
    *_, state = HandHistory.loads(text)
    return tuple(state.stacks)


def test_pokerkit_agrees_on_turn_order_and_payouts():
    verdicts = survey(hands=300, house="casino", seed=1)
    assert set(verdicts) <= {AGREED, SHARED_CARD}
    assert verdicts[AGREED] >= 295


@pytest.mark.parametrize("game", ["badugi", "short-deck"])
def test_pokerkit_agrees_on_the_other_rankings(game):
    verdicts = survey(hands=30, house="casino", seed=1, game=game)
    assert set(verdicts) <= {AGREED, ODD_CENTS}
    assert verdicts[AGREED] >= 29


@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")
@pytest.mark.parametrize("game", GAMES)
def test_pokerkit_loads_a_written_hand_to_the_same_stacks(game):
    rules, random = without_open_pairs(load_game(game, "casino")), Random(game)
    for seats in (2, 3, 4, 5, 6):
        hand = play_at_random(rules, [60_000] * seats, random)
        for events in (hand.events, hand.events_for(0), hand.events_for(None)):
            assert loaded_by_pokerkit(write_phh(rules, events)) == hand.stacks


@pytest.mark.parametrize("house", ["home", "casino", "mixed"])
@pytest.mark.parametrize("game", GAMES)
def test_a_written_hand_replays_to_the_same_stacks_with_any_stacks_and_from_any_seat(game, house):
    rules, random = load_game(game, house), Random(game + house)
    for _ in range(12):
        bets = [random.choice([2, 8, 200]) for _ in range(random.randint(2, rules.game.seats))]
        hand = play_at_random(rules, [random.randint(1, most * rules.stakes.small) for most in bets], random)
        for events in (hand.events, hand.events_for(random.choice([0, 1, None]))):
            assert replayed(write_phh(rules, events)) == hand.stacks


def test_discards_that_are_dealt_again_replay():
    hand = Hand(load_game("2-7-triple-draw"), [1000] * 6, seed=1)
    while decision := hand.decision:
        if draw := decision.find("draw"):
            hand.answer(decision.choose("draw", cards=draw.cards.among))
        else:
            hand.answer(decision.choose("call") if decision.find("call") else decision.harmless())
    for events in (hand.events, hand.events_for(2)):
        assert replayed(write_phh(hand.rules, events)) == hand.stacks


@pytest.mark.parametrize("seats", [2, 3])
def test_a_big_blind_ante_is_written_in_the_big_blinds_place(seats):
    rules = load_game("nl-holdem", "casino")
    rules = replace(rules, stakes=replace(rules.stakes, lone_ante=300))
    hand = Hand(rules, [5000] * seats, seed=1)
    while decision := hand.decision:
        hand.answer(decision.choose("raise", 600) if decision.number == 1 else decision.choose("fold"))
    text = write_phh(rules, hand.events)
    assert replayed(text) == loaded_by_pokerkit(text) == hand.stacks


def test_a_seats_copy_holds_no_card_that_was_hidden_from_it():
    deck = Deck.arranged("As Ad", "Ks Kd", "Qs Qd", middle="2c 7d 9h Js 3c")
    hand = Hand(load_game("holdem"), [1000] * 3, deck=deck, names=['Ann "Ace"', "Zoë", "Cy"])
    for choice in ["fold", "call", *["check"] * 7, "muck"]:
        hand.answer(hand.decision.choose(choice))
    written = tomllib.loads(write_phh(hand.rules, hand.events_for(2)))
    assert written["actions"][:3] == ["d dh p1 ????", "d dh p2 ????", "d dh p3 QsQd"]
    assert written["actions"][-2:] == ["p1 sm AsAd", "p2 sm"]
    assert written["players"] == ['Ann "Ace"', "Zoë", "Cy"]
    assert "Ks" not in str(written)


def test_only_the_variants_as_phh_knows_them_are_written():
    assert {game.id for game in Catalogue().games() if can_write(load_game(game.id))} == set(GAMES)
    assert not can_write(load_game("short-deck", options={"jokers": 1}))
    wild = load_game("stud", options={"wild": "2"})
    with pytest.raises(BadInput, match="no variant for Seven-Card Stud"):
        write_phh(wild, Hand(wild, [100, 100], seed=1).events)


def test_a_hand_that_the_clock_stopped_is_not_written():
    hand = Hand(load_game("holdem"), [100, 100], seed=1)
    hand.stop()
    with pytest.raises(BadInput, match="clock"):
        write_phh(hand.rules, hand.events)


@pytest.mark.parametrize("game", ["nl-holdem", "razz"])
def test_a_tournaments_all_in_is_written_in_chips_and_both_programs_read_it(game):
    hand = check_until(
        Hand(rules_at(load_game(game, "casino"), Level(10, 10, 20)), [500, 15], deck=Deck.seeded(1))
    )
    text = write_phh(hand.rules, hand.events)
    assert text.startswith("# Amounts are in tournament chips.")
    assert replayed(text) == loaded_by_pokerkit(text) == hand.stacks
