"""Going back in a hand shows no card twice, and changes none."""

from random import Random

import pytest
from engine.playing import act, check_until, deal

from homegame import Hand, IllegalAnswer, StaleAnswer, load_game
from homegame.bots.simple import RandomPolicy
from homegame.engine import events as e
from homegame.engine.watcher import Watcher
from homegame.history.writing import can_write, write_phh
from homegame.rules.catalogue import Catalogue


def cards_known(hand):
    """By each seat, of all the cards that it has been shown in the hand."""
    fields = ("card", "cards", "down", "up", "claims")
    shows = e.Dealt | e.Looked | e.TurnedUp | e.Turned | e.Shared | e.Offered | e.Revealed | e.Declared
    return [
        (event.to, [getattr(event, field, None) for field in fields])
        for event in hand.events
        if isinstance(event, shows)
    ]


def lines(hand):
    watcher = Watcher(hand.rules, None)
    for event in hand.events:
        watcher.see(event)
    return watcher.lines


@pytest.mark.parametrize("game", [game.id for game in Catalogue().games()])
def test_a_hand_that_goes_back_and_is_answered_the_same_comes_out_the_same(game):
    chance, policy = Random(game), RandomPolicy(1)
    hand = Hand(load_game(game), [2000] * 3, seed=game)
    straight, numbers = hand.copy(), set()
    while not straight.over:
        given = policy.answer(straight.decision)
        straight.answer(given)
        hand.answer(hand.decision.choose(given.choice, given.amount, given.cards))
        if hand.undoable and chance.random() < 0.3:
            whole = chance.random() < 0.5
            undone = hand.undoable if whole else hand.undoable[-1:]
            earlier = hand.wound_back() if whole else hand.taken_back(given.seat)
            assert cards_known(earlier) == cards_known(hand)
            numbers |= {event.decision.number for event in hand.events if isinstance(event, e.Asked)}
            assert earlier.decision.number not in numbers
            hand = Hand.from_events(hand.rules, earlier.events)
            for answer in undone:
                hand.answer(hand.decision.choose(answer.choice, answer.amount, answer.cards))
    assert (hand.settlement, cards_known(hand)) == (straight.settlement, cards_known(straight))


def test_a_move_can_be_taken_back_until_the_next_player_acts():
    hand = act(deal("holdem", [500] * 3), "C call, A call")
    assert hand.retractable(2) is None
    hand = hand.taken_back(0)
    assert (hand.decision.seat, hand.retractable(2)) == (0, None)
    assert lines(hand)[-1].startswith("Taken back: A calls")


def test_an_answer_to_the_decision_as_it_was_first_asked_is_stale():
    hand = deal("holdem", [500] * 3)
    hand.answer(fold := hand.decision.choose("fold"))
    with pytest.raises(StaleAnswer):
        hand.taken_back(2).answer(fold)


def test_nothing_goes_back_past_a_card_on_the_board():
    hand = act(deal("holdem", [500] * 3), "C call, A call, B check")
    assert (hand.retractable(1), hand.undoable) == (None, ())
    with pytest.raises(IllegalAnswer):
        hand.wound_back()


def test_a_card_that_only_one_player_saw_counts_as_shown():
    hand = check_until(deal("2-7-single-draw", [500] * 3), "draw")
    act(hand, "A stand")
    assert hand.retractable(0)
    act(hand, f"B draw {hand.view(1).seats[1].down[0]}")
    assert (hand.retractable(1), hand.undoable) == (None, ())


def test_a_sealed_answer_goes_back_alone_and_only_until_the_last_is_in():
    hand = act(check_until(deal("stud-hilo", [500] * 3), "declare"), "A high, B low")
    waiting = hand.decision
    hand = hand.taken_back(0)
    assert [decision.seat for decision in hand.decisions] == [0, 2] and hand.decisions[1] == waiting
    assert lines(hand)[-1] == "A takes back a choice."
    act(hand, "A both, C high")
    assert [seat.claim for seat in hand.view(None).seats] == ["both", "low", "high"]
    assert not any(map(hand.retractable, range(3)))


def test_sealed_answers_that_are_opened_stand_even_if_they_show_no_card():
    hand = act(check_until(deal("baseball", [500] * 2), "hole"), "A decline, B decline")
    assert hand.undoable == ()


def test_a_muck_stands_for_the_question_told_him_that_he_had_lost():
    hand = deal("holdem", [500] * 3, "As Ad", "7c 2d", "8c 2h", middle="Ah Kd 9s 4c Jh")
    assert act(check_until(hand, "muck"), "B muck").retractable(1) is None


def test_asking_for_a_card_at_auction_has_a_way_back():
    hand = check_until(deal("auction", [500] * 3), "auction")
    asker = hand.decision
    hand.answer(asker.choose(asker.choices[-1].id))
    assert hand.decision.topic == "name"
    assert hand.taken_back(asker.seat).decision.choices == asker.choices


def test_a_wind_back_keeps_the_take_backs_that_it_passes_in_the_history():
    hand = act(act(deal("holdem", [500] * 3), "C call, A fold").taken_back(0), "A call").wound_back()
    assert lines(hand)[-2] == "Taken back: A folds."
    assert lines(hand)[-1].startswith("The hand is wound back to the last card. Undone: C calls")


@pytest.mark.parametrize("game", ["auction", "match-the-pot", "baseball"])
def test_a_misdeal_returns_every_cent_and_shows_no_card(game):
    hand, policy = Hand(load_game(game), [2000, 900, 1500], seed=1), RandomPolicy(3)
    while not hand.over:
        void = hand.copy()
        void.misdeal()
        assert (void.stacks, cards_known(void)) == ((2000, 900, 1500), cards_known(hand))
        assert Hand.from_events(void.rules, void.events).settlement.misdeal
        hand.answer(policy.answer(hand.decision))


def test_phh_records_only_the_moves_that_stood_and_no_misdeal():
    straight = act(deal("holdem", [500] * 3), "C call")
    mended = act(act(deal("holdem", [500] * 3), "C fold").taken_back(2), "C call")
    assert write_phh(mended.rules, mended.events) == write_phh(straight.rules, straight.events)
    mended.misdeal()
    assert can_write(straight.rules, straight.events) and not can_write(mended.rules, mended.events)
