"""Who may have a review or a hint worked out, from what, and when."""

import pytest
from contest import Contest
from evening import Evening

from homegame.engine.events import Answered
from homegame.lessons.turns import turns_of
from homegame.money import CHIPS
from homegame.night import commands as c
from homegame.night.errors import Forbidden, NotFound, Refused, TooLate


def own_hand(evening, name, number=1):
    return evening.table.own_hand(evening.who(name), number)


def choices(evening, name):
    hand = own_hand(evening, name)
    return [turn.answer.choice for turn in turns_of(hand.rules, hand.events, hand.seat, hand.untapped)]


def test_a_review_is_made_from_the_events_of_its_own_seat_alone(three):
    three.play_hand()
    hand = own_hand(three, "Bob")
    assert {event.to for event in hand.events} == {-1, hand.seat}
    assert {event.answer.seat for event in hand.events if isinstance(event, Answered)} == {hand.seat}


def test_the_tv_a_watcher_and_a_latecomer_get_no_review(three):
    three.play_hand()
    three.sit("Di")
    for name in ("TV", "a watcher", "Di"):
        with pytest.raises(Forbidden):
            own_hand(three, name)


def test_a_phone_that_was_lent_a_seat_gets_no_review_of_its_earlier_hands(three):
    three.play_hand()
    three.do("Bob", c.AskForSeat("Cy", share=True))
    three.do("Cy", c.YieldSeat(three.see("Cy").you.claims[0].number))
    three.do("Bob", c.Uncover(2))
    with pytest.raises(Forbidden):
        own_hand(three, "Bob")


def test_a_shared_phone_gets_the_review_of_the_uncovered_seat_only_while_it_is_uncovered(three):
    three.do("Bob", c.Sit("Di", share=True))
    three.do("Ann", c.Call(1, "holdem"))
    three.do("Ann", c.MoveOn(1, "reading"))
    three.do("Ann", c.EndNight(now=True))
    with pytest.raises(Forbidden):
        own_hand(three, "Bob")
    three.do("Bob", c.Uncover(3))
    hand = own_hand(three, "Bob")
    assert hand.events[0].names[hand.seat] == "Di"
    three.do("Bob", c.Uncover(1))
    with pytest.raises(Forbidden):
        three.table.require_leisure(three.who("Bob"), hand.player)


def test_during_a_hand_for_money_nobody_gets_a_review_even_if_he_has_folded_or_sits_out(three):
    three.play_hand()
    three.do("Cy", c.SitOut())
    three.sit("Di")
    three.deal()
    folder = three.awaited
    three.act("fold")
    assert three.table.phase == "playing"
    assert folder in ("Ann", "Bob")
    for name in ("Ann", "Bob", "Cy"):
        with pytest.raises(Refused, match="wait while a hand is being played"):
            own_hand(three, name)
    with pytest.raises(NotFound):
        own_hand(three, "Cy", 2)
    three.play_out()
    assert own_hand(three, "Ann") and own_hand(three, "Ann", 2)


def test_what_the_table_answered_and_what_was_taken_back_are_not_his_decisions(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    three.act("fold")
    three.do("Ann", c.TakeBack(1, three.see("Ann").you.take_back))
    three.do("Cy", c.Plan(1, next(plan.id for plan in three.see("Cy").you.plans if plan.label == "Check")))
    three.act("call")
    three.wait(30)  # Bob's turn runs out, and Cy checks in advance
    three.restart()
    three.act("bet")
    three.act("fold")
    assert [choices(three, name) for name in ("Ann", "Bob", "Cy")] == [["call", "fold"], [], ["bet"]]
    three.ready()
    three.play_hand()
    assert not set(own_hand(three, "Ann", 2).untapped) & set(own_hand(three, "Ann").untapped)


def test_a_table_for_money_gives_no_hint(three):
    three.deal()
    with pytest.raises(Forbidden, match="only for practice"):
        three.table.own_turn(three.who("Ann"), 1, three.see("Ann").view.decision.number)


def test_practice_gives_a_hint_for_ones_own_open_decision_and_a_review_at_any_time(data_dir):
    with Evening(data_dir, practice=True) as evening:
        evening.start("Ann", "Bob")
        evening.play_hand()
        evening.deal()
        name = evening.awaited
        view = evening.see(name).view
        asked, other = view.decision.number, "Ann" if name == "Bob" else "Bob"
        assert evening.table.own_turn(evening.who(name), 2, asked)[1].for_screens() == view
        assert own_hand(evening, name)
        for who, hand, decision in (
            (other, 2, asked),
            ("TV", 2, asked),
            (name, 1, asked),
            (name, 2, asked + 1),
        ):
            with pytest.raises(TooLate):
                evening.table.own_turn(evening.who(who), hand, decision)


def test_a_tournament_with_an_entry_is_played_for_money(data_dir):
    with Contest(data_dir) as contest:
        contest.begin("Ann", "Bob")
        contest.deal()
        contest.play_out()
        assert own_hand(contest, "Ann").rules.currency == CHIPS
        contest.ready()
        who, decision = contest.who(contest.awaited), contest.see(contest.awaited).view.decision
        with pytest.raises(Refused):
            own_hand(contest, "Ann")
        with pytest.raises(Forbidden):
            contest.table.own_turn(who, 2, decision.number)
