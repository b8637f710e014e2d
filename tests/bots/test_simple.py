from collections import Counter

import pytest

from homegame.bots.policies import make_policy
from homegame.bots.simple import CallPolicy, RandomPolicy
from homegame.cards import parse_cards
from homegame.engine.decisions import Choice, Decision, Pick, Range
from homegame.engine.view import View
from homegame.errors import BadInput, StaleAnswer
from homegame.rules.catalogue import load_game

FIVE = parse_cards("As Kd 7c 4h 2s")
BET = Choice("bet", "", amount=Range(5, 50, 5))
RAISE = Choice("raise", "", amount=Range(20, 60, 5))
FOLD, CHECK, CALL = Choice("fold", ""), Choice("check", ""), Choice("call", "", cost=10)


def asking(topic, *choices):
    return Decision(1, 0, topic, "", tuple(Choice(c, "") if isinstance(c, str) else c for c in choices))


def kinds_taken(decision, times=3000):
    policy = RandomPolicy(1)
    taken = Counter(decision.validate(policy.answer(decision)).choice.partition(":")[0] for _ in range(times))
    return {kind: count / times for kind, count in taken.items()}


@pytest.mark.parametrize(
    ("decision", "choice", "amount"),
    [
        (asking("bet", CHECK, BET, FOLD), "check", None),
        (asking("bet", FOLD, CALL, RAISE), "call", None),
        (
            asking("bet", Choice("bring-in", "", cost=10), Choice("complete", "", amount=Range(25, 25))),
            "bring-in",
            None,
        ),
        (asking("open", CHECK, BET), "bet", 5),
        (asking("open", CHECK), "check", None),
        (asking("pay", FOLD, Choice("pay", "", cost=300)), "pay", None),
        (asking("draw", "stand", Choice("draw", "", cards=Pick(FIVE, 1, 3))), "stand", None),
        (asking("stack", FOLD, Choice("stack", "", cards=Pick(FIVE, 5, 5))), "stack", None),
        (asking("keep", "keep", Choice("pass", "", cost=1)), "keep", None),
        (asking("wager", "pass", Choice("wager", "", amount=Range(5, 20, 5))), "pass", None),
        (asking("auction", "decline", "ask:1"), "decline", None),
        (asking("declare", "low", "high", "both"), "high", None),
    ],
)
def test_call_stays_in_and_does_the_least(decision, choice, amount):
    answer = decision.validate(CallPolicy().answer(decision))
    assert (answer.choice, answer.amount) == (choice, amount)


def test_random_takes_each_kind_equally_often_however_many_choices_it_has():
    sell = Choice("sell", "", amount=Range(5, 500, 5), cards=Pick(FIVE, 1, 1))
    taken = kinds_taken(asking("auction", "decline", sell, "ask:1", "ask:2", "ask:3"))
    assert taken == pytest.approx(dict.fromkeys(["decline", "sell", "ask"], 1 / 3), abs=0.03)


def test_random_folds_only_when_it_costs_something_to_stay():
    assert kinds_taken(asking("bet", CHECK, BET, FOLD)) == pytest.approx({"check": 0.5, "bet": 0.5}, abs=0.03)
    assert kinds_taken(asking("stack", Choice("stack", "", cards=Pick(FIVE, 5, 5)), FOLD)) == {"stack": 1}
    assert kinds_taken(asking("bet", FOLD, CALL, RAISE))["fold"] == pytest.approx(1 / 3, abs=0.03)


def test_random_bets_every_legal_amount():
    policy, decision = RandomPolicy(1), asking("bet", BET)
    assert {policy.answer(decision).amount for _ in range(200)} == set(range(5, 55, 5))


def test_an_unknown_policy_is_refused_with_the_names_there_are():
    with pytest.raises(BadInput, match=r"'shark' is not a policy.*steady"):
        make_policy("shark")


def test_a_seat_with_nothing_to_decide_is_told_so():
    with pytest.raises(StaleAnswer):
        make_policy("CALL").decide(load_game("holdem"), View(seat=0, seats=[]))
