from random import Random

import pytest
from engine.playing import act, check_until, deal, offered
from msgspec.structs import replace

from homegame import Hand, IllegalAnswer, load_game
from homegame.bots.simple import RandomPolicy
from homegame.engine.betting import limits
from homegame.rules.extras import straddled

DEEP = [5000] * 3


def test_a_home_bet_runs_from_5c_to_50c_in_5c_steps():
    hand = deal("wild-draw", DEEP)
    assert offered(hand) == ("A", {"check": 0, "fold": 0, "bet": (5, 50)})
    with pytest.raises(IllegalAnswer, match="from 5c to 50c in steps of 5c"):
        act(hand, "A bet 12")


def test_a_home_raise_is_at_least_the_last_one_and_three_is_the_cap():
    hand = act(deal("wild-draw", DEEP), "A bet 20")
    assert offered(hand) == ("B", {"fold": 0, "call": 20, "raise": (40, 70)})
    act(hand, "B raise 50, C raise 80, A raise 130")
    assert offered(hand) == ("B", {"fold": 0, "call": 80})


def test_a_short_all_in_at_home_stakes_may_be_raised_only_by_those_yet_to_act():
    hand = act(deal("wild-draw", [5000, 43, 5000]), "A bet 30, B raise 33")
    assert offered(hand) == ("C", {"fold": 0, "call": 33, "raise": (63, 83)})
    assert offered(act(hand, "C call")) == ("A", {"fold": 0, "call": 3})


def test_a_fixed_limit_all_in_under_half_a_bet_does_not_reopen_and_may_be_completed():
    hand = act(deal("holdem", [5000, 37, 5000]), "C call, A call, B check, A check, B bet 12")
    assert offered(hand) == ("C", {"fold": 0, "call": 12, "complete": (25, 25)})
    assert offered(act(hand, "C call")) == ("A", {"fold": 0, "call": 12})


def test_a_fixed_limit_all_in_of_half_a_bet_counts_as_a_full_one():
    hand = act(deal("holdem", [5000, 38, 5000]), "C call, A call, B check, A check, B bet 13, C call")
    assert offered(hand) == ("A", {"fold": 0, "call": 13, "raise": (38, 38)})


def test_a_hand_of_limit_holdem_costs_at_most_24_big_blinds():
    hand = deal("holdem", DEEP)
    while not hand.over:
        hand.answer(hand.decision.choose(hand.decision.choices[-1].id))
    assert {seat.stake for seat in hand.view(None).seats} == {24 * 25}


def test_no_limit_short_all_ins_reopen_when_together_they_make_a_full_raise():
    hand = deal("nl-holdem", [5000, 5000, 5000, 5000, 140, 175], blinds=(10, 25))
    act(hand, "C raise 100, D call, E raise 140, F raise 175, A fold, B fold")
    assert offered(hand) == ("C", {"fold": 0, "call": 75, "raise": (250, 5000)})


def test_the_pot_limit_is_the_pot_after_calling():
    hand = deal("pl-omaha", DEEP, blinds=(10, 25))
    assert offered(hand) == ("C", {"fold": 0, "call": 25, "raise": (50, 85)})
    assert offered(act(hand, "C raise 85")) == ("A", {"fold": 0, "call": 75, "raise": (145, 280)})


def test_nobody_is_asked_when_the_blinds_leave_nothing_to_play_for():
    hand = deal("holdem", [7, 5000], "As Ad", "2c 7d", middle="Kh Qc 9s 4d 3h")
    assert check_until(hand, "bet").stacks == (14, 4993)


def test_the_bring_in_acts_again_only_if_raised():
    cards = ("As Ad 2c Kc", "Ks Kd 9c 3c", "Qs Qd 8c 3d")
    hand = deal("stud", DEEP, *cards)
    assert offered(hand) == ("A", {"bring-in": 10, "complete": (25, 25)})
    assert act(hand.copy(), "A bring-in, B call, C call").rounds == 2
    act(hand, "A bring-in, B complete, C call")
    assert offered(hand) == ("A", {"fold": 0, "call": 15, "raise": (50, 50)})


def test_the_bring_in_passes_on_from_a_player_whom_the_ante_put_all_in():
    hand = deal("stud", [5, 5000, 5000], "As Ad 2c", "Ks Kd 9c", "Qs Qd 8c")
    assert offered(hand) == ("B", {"bring-in": 10, "complete": (25, 25)})


def test_after_a_big_bet_on_an_open_pair_all_raises_are_big():
    hand = deal("stud", DEEP, "As Ad 2c 2d", "Ks Kd 9c 3c", "Qs Qd 8c 3d")
    act(hand, "A bring-in, B call, C call, A bet 25")
    assert offered(hand)[1]["raise"] == (50, 75)
    assert offered(act(hand, "B raise 75"))[1]["raise"] == (125, 125)


def test_a_lone_ante_is_dead_money():
    hand = deal(
        "nl-holdem", [5000, 55, 5000], "2c 7d", "As Ad", "Ks Kd", middle="Kh 9c 4d 3h Ac", lone_ante=30
    )
    check_until(act(hand, "C raise 100, A fold"))
    assert hand.stacks == (4990, 90, 4975)


def test_a_player_who_cannot_cover_a_match_pays_what_he_has_and_can_win_it_back():
    hand = deal("baseball", [15, 5000, 5000], "As Ad 3c 9c 9d Ac Ah", "Ks Kd 8c", "Qs Qd 7c")
    assert offered(hand) == ("A", {"fold": 0, "pay": 5})
    assert check_until(act(hand, "A pay")).stacks[0] == 35


@pytest.mark.parametrize("change", [{}, {"check_raise": False}, {"raises": 1}, {"bring_in": 30}])
def test_turns_that_are_remembered_are_those_that_would_be_worked_out(monkeypatch, change):
    fixed = replace(load_game("holdem").stakes, **change)
    games = ("holdem", "stud", "razz", "jacks-or-better", "night-baseball", "anaconda")
    every = [replace(load_game(game), stakes=fixed) for game in games]

    def events():
        for rules in (*every, straddled(every[0])):
            for seed in range(40):
                hand = Hand(rules, Random(seed).sample(range(100, 200 + 20 * seed), 4), seed=seed)
                hand.play([RandomPolicy(seed).answer] * 4)
                yield hand.events

    remembered = list(events())
    monkeypatch.setattr(limits, "is_usual", lambda state, round: False)
    assert remembered == list(events())
