"""When to take another card, in the games that are won by getting near a number."""

import numpy as np
import pytest

from homegame import Deck, Hand, load_game
from homegame.bots.outlook import Outlook
from homegame.bots.policies import make_policy
from homegame.bots.reading import read
from homegame.bots.simple import CallPolicy
from homegame.bots.stopping import Stops, Totals
from homegame.bots.targets import Count
from homegame.bots.temper import TEMPERS
from homegame.bots.worlds import Setting
from homegame.cards import DECK, parse_cards
from homegame.ranking.compiled.masks import mask_of


def masks(cards):
    return np.array([mask_of(parse_cards(cards))])


def takers(*hands, game="7-27"):
    """With every card known."""
    unseen = mask_of(DECK) & ~int(masks(" ".join(hands))[0])
    stops = Stops(load_game(game), unseen, {seat: (masks(h), np.ones(1)) for seat, h in enumerate(hands)})
    return [hand for seat, hand in enumerate(hands) if stops.takes(seat, masks(hand))[0]]


def after_taking(first, second, takes):
    """Two players check along, each taking so many cards and then declining, until the first's next turn."""
    hand = Hand(load_game("7-27"), [5000, 5000], deck=Deck.arranged(first, second))
    while any(takes) or hand.decision.seat == 1:
        decision = hand.decision
        if decision.topic == "take" and takes[decision.seat]:
            takes[decision.seat] -= 1
            hand.answer(decision.choose("take"))
        else:
            hand.answer(CallPolicy().answer(decision))
    return hand


def until(hand, wanted):
    while not wanted(hand.decision):
        hand.answer(CallPolicy().answer(hand.decision))
    return hand.view(hand.decision.seat)


def test_twenty_two_stands_when_it_is_alone_on_its_side():
    assert "Tc Td 2h" not in takers("4c 5d", "Tc Td 2h")


def test_whoever_lies_between_two_others_takes_a_card():
    assert takers("3c 4d", "9c 6d", "Tc Td 6h") == ["9c 6d"]


def test_seven_draws_for_the_whole_pot_against_a_bust_but_not_where_another_would_take_the_low():
    assert takers("3c 4d", "Tc Td 5h 9s") == ["3c 4d"]
    assert "3c 4d" not in takers("3c 4d", "Tc Td 5h 9s", "4h 4s", "9c 9d 9h")


def test_a_bust_stands():
    assert "Tc Td 8h Ks" not in takers("Tc Td 8h Ks", "3c 4d", "9c 9d 8h Kd")


@pytest.mark.parametrize(
    "cards", ["3c 4d", "9c 8d", "Ac 6d", "Tc 9d 7h", "Tc 9d 5h", "Tc Td 9h", "Ac Td 6h", "Jh 8c", "Ac Ad 5h"]
)
def test_a_total_stands_for_the_cards_that_make_it(cards):
    rules = load_game("one-eyed-7-27")
    totals = Totals.of(rules)
    assert totals.usual[totals.of_hands(masks(cards))[0]] == Count.of(rules).wants_card(parse_cards(cards))


def test_the_bot_does_not_risk_a_bust_for_a_half_that_it_has():
    hand = after_taking("Tc Td 2h", "4c 3d", [1, 0])
    view = until(hand, lambda decision: decision.topic == "take")
    assert {make_policy("bot", seed).decide(hand.rules, view).choice for seed in range(5)} == {"decline"}


def test_fifteen_is_worth_half_the_pot_against_a_high_hand_for_it_need_not_draw():
    hand = after_taking("9c 6d", "6c Td 9h", [0, 1])
    outlook = Outlook(Setting(hand.rules, hand.view(0), 0, np.random.default_rng(0)), TEMPERS["hard"])
    assert outlook.mean_shares([outlook.hand])[0] >= 0.49


def test_the_round_after_which_nobody_took_a_card_is_known_to_be_the_last():
    hand, futures = after_taking("Tc Td 2h", "4c 3d", [1, 0]), []
    for round in (2, 3):
        view = until(hand, lambda decision, round=round: decision.topic == "bet" and hand.rounds == round)
        future = read(hand.rules, view, TEMPERS["hard"]).scene.future
        assert Setting(hand.rules, view, view.seat, np.random.default_rng(0)).future == future
        futures.append((future.takes, bool(future.bets)))
    assert futures == [(True, True), (False, False)]
