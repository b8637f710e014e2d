"""The public face of a hand: what it refuses, and what it keeps secret."""

import pytest
from engine.playing import act, check_until, deal

from homegame import Answer, BadInput, Deck, Hand, IllegalAnswer, StaleAnswer, load_game, parse_cards, wire
from homegame.engine import events as e
from homegame.engine.state import State
from homegame.engine.watcher import Watcher
from proofs.invariants import check_everything


@pytest.mark.parametrize(
    ("answer", "error", "cause"),
    [
        (Answer(0, 1, "bet", 10), StaleAnswer, "already been answered"),
        (Answer(1, 3, "call"), StaleAnswer, "has not been asked"),
        (Answer(0, 2, "call"), StaleAnswer, "another player's"),
        (Answer(1, 2, "check"), IllegalAnswer, "the choices are fold, call, raise"),
        (Answer(1, 2, "raise", 15), IllegalAnswer, "from 20c to 60c"),
        (Answer(1, 2, "raise", 20.0), IllegalAnswer, "from 20c to 60c"),
        (Answer(1, 2, "raise"), IllegalAnswer, "from 20c to 60c"),
        (Answer(1, 2, "call", 10), IllegalAnswer, "takes no amount"),
        (Answer(1, 2, "call", None, parse_cards("As")), IllegalAnswer, "takes no cards"),
    ],
)
def test_a_refused_answer_names_its_cause_and_changes_nothing(answer, error, cause):
    hand = act(deal("wild-draw", [500] * 3), "A bet 10")
    before = hand._state.copy()
    with pytest.raises(error, match=cause):
        hand.answer(answer)
    with pytest.raises(error, match=cause):
        hand.play([lambda decision: answer] * 3)
    assert hand._state == before


@pytest.mark.parametrize(
    ("cards", "cause"),
    [("As As", "twice"), ("2c", "pick only from"), ("As Ks Qs Js", "1 to 3"), ("", "1 to 3")],
)
def test_only_a_legal_pick_of_ones_own_cards_is_taken(cards, cause):
    hand = check_until(deal("wild-draw", [500] * 2, "As Ks Qs Js Ts"), "draw")
    with pytest.raises(IllegalAnswer, match=cause):
        act(hand, f"A draw {cards}")


def test_nothing_is_taken_once_the_hand_is_over():
    hand = deal("holdem", [500] * 2)
    fold = hand.decision.choose("fold")
    hand.answer(fold)
    with pytest.raises(StaleAnswer, match="over"):
        hand.answer(fold)
    with pytest.raises(IllegalAnswer, match="over"):
        hand.stop()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"stacks": [500]}, "seats 2 to 10"),
        ({"stacks": [500] * 11}, "seats 2 to 10"),
        ({"stacks": [500, 0]}, "above zero"),
        ({"stacks": [500, 5.5]}, "whole number of cents"),
        ({"stacks": [500, 500], "names": ["Ann"]}, "2 stacks but 1 names"),
        ({"stacks": [500, 500], "seed": 1, "deck": Deck.seeded(1)}, "not both"),
    ],
)
def test_a_hand_that_cannot_be_dealt_is_refused(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        Hand(load_game("holdem"), **arguments)


@pytest.mark.parametrize("seat", [e.NOBODY, -1, 2])
def test_no_seat_number_opens_the_secret_events(seat):
    hand = deal("holdem", [500] * 2)
    with pytest.raises(BadInput, match="no seat"):
        hand.events_for(seat)
    with pytest.raises(BadInput, match="no seat"):
        hand.view(seat)


def test_a_sealed_answer_shows_only_that_it_was_given():
    hand = check_until(deal("stud-hilo-5", [500] * 3), "declare")
    sent = {
        wire.encode([played.events_for(2), played.view(2)])
        for played in (act(hand.copy(), f"A {claim}") for claim in ("high", "low", "both"))
    }
    assert len(sent) == 1


def test_which_cards_were_passed_is_known_only_to_the_two_players():
    hand = check_until(deal("anaconda", [500] * 3, "As Ks Qs Js Ts 9s 8s"), "pass")
    sent = set()
    for cards in ("As Ks Qs", "8s Js 9s"):
        played = act(hand.copy(), f"A pass {cards}")
        for decision in played.decisions:
            played.answer(decision.harmless())
        sent.add(wire.encode([played.events_for(2), played.view(2)]))
    assert len(sent) == 1


def test_the_common_test_catches_a_leak_through_who_is_asked(monkeypatch):
    ask_together = State.ask_together

    def ask_only_those_with_a_choice(state, topic, prompt, choices, *rest):
        ask_together(state, topic, prompt, {s: own for s, own in choices.items() if len(own) > 1}, *rest)

    monkeypatch.setattr(State, "ask_together", ask_only_those_with_a_choice)
    with pytest.raises(AssertionError, match="hidden card"):
        for seed in range(10):
            check_everything(load_game("baseball"), [5000] * 5, str(seed), 0)


def test_a_stopped_hand_is_rebuilt_too():
    hand = act(deal("wild-draw", [500] * 3), "A bet 10")
    hand.stop()
    assert Hand.from_events(hand.rules, hand.events).stacks == hand.stacks


def test_events_that_do_not_fit_the_rules_are_refused():
    hand = act(deal("wild-draw", [500] * 3), "A bet 10")
    with pytest.raises(BadInput, match="do not fit"):
        Hand.from_events(load_game("stud-hilo"), hand.events)
    with pytest.raises(BadInput, match="not all the events"):
        Hand.from_events(hand.rules, hand.events_for(0))


def test_a_view_shows_the_viewer_his_own_wild_cards_and_best_hands_so_far():
    hand = deal("low-hole-wild", [500] * 2, "4c Kd 4d", "9c 9d 4h")
    mine, theirs = hand.view(0), hand.view(1)
    assert (mine.seats[0].wild, mine.seats[1].wild) == (parse_cards("4c 4d"), ())
    assert (mine.high.name, mine.low.name) == ("three kings", "K-2-A")
    assert theirs.seats[0].wild == ()


def test_the_status_line_and_the_story_speak_to_each_viewer():
    hand = act(deal("wild-draw", [500] * 3), "A bet 10")
    watchers = [Watcher(hand.rules, seat) for seat in (1, None)]
    for event in hand.events:
        for watcher in watchers:
            watcher.see(event)
    assert [watcher.status() for watcher in watchers] == ["Your turn: 10c to call.", "Waiting for B to bet."]
    assert watchers[1].lines == ["A bets 10c."]
