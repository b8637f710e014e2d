"""Odds from a seat's view, held to hands that the engine really plays."""

import pytest

from homegame.bots.simple import CallPolicy, RandomPolicy
from homegame.cards import format_cards
from homegame.engine.decisions import least_of
from homegame.engine.deck import Deck
from homegame.engine.events import Dealt, Looked
from homegame.engine.hand import Hand
from homegame.odds.equity import odds
from homegame.odds.live import chances, live_odds
from homegame.rules.catalogue import Catalogue, load_game

GAMES = [game.id for game in Catalogue().games() if load_game(game.id).has_odds]


def played(rules, seats, policy, seed):
    hand = Hand(rules, [100_000] * seats, seed=seed)
    while decision := hand.decision:
        hand.answer(policy.answer(decision))
    return hand


@pytest.mark.parametrize("game", [game for game in GAMES if not load_game(game).outline.settles])
def test_a_past_hands_chances_end_at_what_the_engine_paid(game):
    rules = load_game(game)
    hand = played(rules, rules.game.seats, CallPolicy(), seed=3)
    (pot,) = hand.settlement.pots
    moments = chances(rules, hand.events, 0, trials=20, seconds=60)
    assert moments[-1].shares == pytest.approx([p / pot.amount for p in hand.settlement.payouts], abs=0.02)
    assert all(sum(moment.shares) == pytest.approx(1) and moment.label for moment in moments)


@pytest.mark.parametrize("game", GAMES)
def test_a_player_has_odds_at_each_of_his_decisions(game):
    rules, policy = load_game(game), RandomPolicy(4)
    hand = Hand(rules, [2000] * rules.game.seats, seed=4)
    while decision := hand.decision:
        if decision.number % 3 == 0:
            assert 0 <= live_odds(rules, hand.view(decision.seat), trials=5).share.value <= 1
        hand.answer(policy.answer(decision))


def test_live_odds_know_only_the_viewers_cards():
    rules = load_game("holdem")
    view = Hand(rules, [1000] * 3, seed=1).view(1)
    assert (
        live_odds(rules, view, seconds=60)
        == odds(rules, [format_cards(seat.down) for seat in view.seats], trials=20_000, seed=0).hands[1]
    )


def test_chances_do_not_use_events_that_the_viewer_may_not_see():
    rules = load_game("stud-8")
    hand = played(rules, 4, RandomPolicy(2), seed=2)
    assert any(isinstance(event, Looked) and event.to != 1 for event in hand.events)
    from_all, from_own = (
        chances(rules, events, 1, trials=200, seconds=60) for events in (hand.events, hand.events_for(1))
    )
    assert [(m.label, m.shares) for m in from_all] == [(m.label, m.shares) for m in from_own]


def test_there_is_a_moment_for_each_street():
    rules = load_game("stud")
    hand = played(rules, 2, CallPolicy(), seed=1)
    moments = chances(rules, hand.events, 0, trials=50)
    assert [moment.label for moment in moments] == [*(f"Card {n}" for n in range(3, 8)), "Showdown"]
    assert sum(isinstance(event, Dealt) for event in hand.events[: moments[0].event]) == 6


def test_an_onlooker_and_a_game_with_no_showdown_have_no_odds():
    assert live_odds(load_game("holdem"), Hand(load_game("holdem"), [1000] * 3, seed=1).view(None)) is None
    rules = load_game("match-the-pot")
    hand = Hand(rules, [1000] * 3, seed=1)
    assert live_odds(rules, hand.view(0)) is None
    assert chances(rules, hand.events, 0) == []


def short_aces_against_kings_and_queens():
    deck = Deck.arranged("Ks Kd", "Qs Qd", "As Ad", middle="2c 7d 9h 3s 4c")
    hand = Hand(load_game("nl-holdem"), [1000, 1000, 100], deck=deck)
    for choice, amount in (("raise", 100), ("raise", 400), ("call", None)):
        hand.answer(hand.decision.choose(choice, amount))
    return hand


def test_the_chart_gives_each_pot_only_to_those_in_it_and_ends_at_what_was_paid():
    hand = short_aces_against_kings_and_queens()
    while decision := hand.decision:
        hand.answer(decision.harmless())
    *during, end = chances(hand.rules, hand.events, 2, trials=500, seconds=60)
    assert end.shares == pytest.approx((2 / 3, 0, 1 / 3))
    assert [moment.label for moment in during[:2]] == ["Card 2", "Side pot"]
    assert all(0.2 < moment.shares[2] <= 1 / 3 for moment in during[1:])
    assert all(sum(moment.shares) == pytest.approx(1) for moment in during)


def test_live_odds_give_a_short_stack_no_share_of_the_side_pot():
    hand = short_aces_against_kings_and_queens()
    odds = live_odds(hand.rules, hand.view(2), trials=2000, seconds=60)
    assert odds.high.value > 0.6
    assert odds.share.value == pytest.approx(odds.high.value / 3, abs=0.01)


@pytest.mark.parametrize("game", ["stud-hilo", "follow-the-queen", "7-27"])
def test_with_many_side_pots_every_cent_is_somebodys(game):
    hand = Hand(load_game(game), [7, 12, 17, 5000, 5000], seed=5)
    while decision := hand.decision:
        hand.answer(
            least_of(decision, bet) if (bet := decision.find("bet")) else CallPolicy().answer(decision)
        )
    moments = chances(hand.rules, hand.events, 0, trials=20, seconds=60)
    assert len(hand.settlement.pots) >= 3
    assert all(sum(moment.shares) == pytest.approx(1) for moment in moments)
    assert moments[-1].shares == tuple(
        won / sum(hand.settlement.winnings) for won in hand.settlement.winnings
    )


def test_the_chart_of_a_stopped_hand_ends_in_equal_shares():
    hand = Hand(load_game("stud"), [1000] * 2, seed=1)
    hand.stop()
    assert chances(hand.rules, hand.events, 0, trials=50)[-1].shares == (0.5, 0.5)
