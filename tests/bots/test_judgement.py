"""Plain cases in which any decent player does the same thing."""

from collections import Counter

import numpy as np
import pytest

from homegame.bots.outlook import Outlook
from homegame.bots.policies import make_policy
from homegame.bots.reading import read
from homegame.bots.simple import CallPolicy
from homegame.bots.temper import TEMPERS
from homegame.bots.worlds import Setting
from homegame.cards import parse_cards
from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.ranking.compiled.masks import cards_of, rank_mask
from homegame.rules.catalogue import load_game

both_players = pytest.mark.parametrize("policy", ["bot", "steady"])


def asked(game, topic, mine, theirs="", middle="", when=lambda view: True):
    """Two players call along until seat 0 is asked about `topic`."""
    hand = Hand(load_game(game), [5000, 5000], deck=Deck.arranged(mine, theirs, middle=middle))
    while not (hand.decision.seat == 0 and hand.decision.topic == topic and when(hand.view(0))):
        hand.answer(CallPolicy().answer(hand.decision))
    return hand


def on_the_river(mine, game="holdem", bet=None):
    """Seat 0 is to act last on K-9-5-3-J. He has checked, and faces `bet` if there is one."""
    hand = asked(game, "bet", mine, "Tc Td", "Ks 9s 5d 3s Jh", lambda view: view.round == 4)
    if bet:
        hand.answer(hand.decision.choose("check"))
        hand.answer(hand.decision.choose("bet", bet))
    return hand


def answer(policy, hand, seed=0):
    return make_policy(policy, seed).decide(hand.rules, hand.view(0))


def choices(policy, hand, times=20):
    return Counter(answer(policy, hand, seed).choice for seed in range(times))


def setting(hand):
    return Setting(hand.rules, hand.view(0), 0, np.random.default_rng(0))


def share(hand):
    outlook = Outlook(setting(hand), TEMPERS["hard"])
    return outlook.mean_shares([outlook.hand])[0]


@both_players
def test_the_best_hand_bets_and_raises(policy):
    assert choices(policy, on_the_river("As Qs"))["bet"] >= 10  # the bot may check, in order to raise
    assert choices(policy, on_the_river("As Qs", bet=50)) == {"raise": 20}


@both_players
def test_a_hopeless_hand_never_calls(policy):
    assert "call" not in choices(policy, on_the_river("4c 2d", bet=50))


def test_the_bot_bluffs_sometimes_and_steady_never():
    hand = on_the_river("4c 2d", "nl-holdem")
    assert 3 <= choices("bot", hand, 40)["bet"] <= 30
    assert choices("steady", hand) == {"check": 20}


def test_a_middling_hand_calls_a_small_bet_and_folds_to_a_huge_one():
    assert choices("bot", on_the_river("9c 8d", "nl-holdem", bet=25))["fold"] == 0
    assert choices("bot", on_the_river("5c 4d", "nl-holdem", bet=4000)) == {"fold": 20}


def test_a_rivals_bet_makes_the_bot_think_less_of_its_hand():
    assert share(on_the_river("9c 8d", bet=50)) < share(on_the_river("9c 8d")) - 0.1


def test_before_any_betting_the_bots_share_is_the_known_equity():
    hand = Hand(load_game("holdem"), [5000, 5000], deck=Deck.arranged("", "As Ah"))
    view = hand.view(1)
    outlook = Outlook(
        Setting(hand.rules, view, 1, np.random.default_rng(0)),
        TEMPERS["hard"]._replace(holdings=2000, worlds=8000),
    )
    assert outlook.mean_shares([outlook.hand])[0] == pytest.approx(0.852, abs=0.02)


@both_players
@pytest.mark.parametrize(
    ("game", "topic", "mine", "goes"),
    [
        ("five-card-draw", "draw", "As Js 8s 6s 3s", ""),
        ("2-7-single-draw", "draw", "7s 4d 3c 2h Ks", "Ks"),
        ("canadian-draw", "draw", "As 2d 3c 4h Ks", "Ks"),
        ("crazy-pineapple", "discard", "As Ah 2c", "2c"),
        ("anaconda", "pass", "Ks Kh Kd Kc 9s Jd 7h", "9s Jd 7h"),
    ],
)
def test_it_lets_the_right_cards_go(policy, game, topic, mine, goes):
    hand = asked(game, topic, mine, middle="Kd 9c 7h" if topic == "discard" else "")
    assert sorted(answer(policy, hand).cards) == sorted(parse_cards(goes))


@both_players
def test_it_stacks_its_best_five(policy):
    hand = asked("playback", "stack", "Ks 9d Kh Qd 2c Qs Kd")
    assert set(answer(policy, hand).cards) == set(parse_cards("Ks Kh Kd Qd Qs"))


@both_players
@pytest.mark.parametrize(
    ("mine", "claim"),
    [("Ks Kh Kd Qc Qs 9d Jh", "high"), ("As 2d 3c 4h 6s Kd 9h", "low"), ("As 2s 3s 4s 5s Kd 9h", "both")],
)
def test_it_declares_the_side_that_it_can_win(policy, mine, claim):
    hand = asked("stud-hilo", "declare", mine, "Tc Td 8c 7d Js Th 2h")
    assert answer(policy, hand).choice == claim


@both_players
@pytest.mark.parametrize(("mine", "choice"), [("3c 4d", "decline"), ("Kc 2d", "take")])
def test_it_stands_on_seven_and_takes_a_card_on_two_and_a_half(policy, mine, choice):
    assert answer(policy, asked("7-27", "take", mine, "2c 5d")).choice == choice


@both_players
@pytest.mark.parametrize(("mine", "choice"), [("2c Ad", "wager"), ("5c 9d", "pass")])
def test_it_wagers_only_on_a_wide_gap(policy, mine, choice):
    assert answer(policy, asked("match-the-pot", "wager", mine)).choice == choice


@both_players
@pytest.mark.parametrize(("offered", "choice"), [("3h", "keep"), ("Qd", "pass")])
def test_it_pays_a_penny_to_pass_a_bad_card(policy, offered, choice):
    hand = asked("penny-to-pass", "keep", "2c 4d", middle=offered)
    assert answer(policy, hand).choice == choice


@pytest.mark.parametrize(("mine", "choice"), [("9c 9d 3h", "pay"), ("Jc 5d 3h", "fold")])
def test_the_bot_matches_the_pot_only_with_a_hand_that_can_win(mine, choice):
    hand = asked("baseball", "pay", f"{mine[:5]} 2s 7h Kd 3h", "Qc 8d 9s Th As Ad")
    assert answer("bot", hand).choice == choice


def test_the_bot_keeps_the_hole_card_that_makes_two_wild():
    hand = asked("own-hole-card", "show", "8c 8d Kh", when=lambda view: view.round == 1)
    assert answer("bot", hand).cards == parse_cards("Kh")


@pytest.mark.parametrize(("price", "choice"), [(5, "bid"), (2000, "pass")])
def test_the_bot_bids_for_a_card_that_it_needs_but_not_at_any_price(price, choice):
    hand = Hand(load_game("auction"), [5000, 5000], deck=Deck.arranged("Kc Kd", "7c Ks"))
    while hand.decision.seat == 0:
        hand.answer(hand.decision.harmless())
    hand.answer(hand.decision.choose("sell", price, "Ks"))
    assert answer("bot", hand).choice == choice


def test_nobody_is_imagined_to_hide_a_rank_that_he_must_have_dropped():
    hand = asked("under-10", "bet", "2c 3d 9h Ks", middle="7d", when=lambda view: view.round == 2)
    assert not (read(hand.rules, hand.view(0), TEMPERS["hard"]).ranges[1].hidden & rank_mask(5)).any()


def test_a_rival_who_declares_high_is_likelier_to_hold_a_pair_than_one_who_declares_low():
    def paired(claim):
        hand = asked("canadian-draw", "declare", "Kd 9c 8d 7s 5h", "Ac 2c 3d 4h 6s")
        hand.answer(hand.decision.choose("high"))
        hand.answer(hand.decision.choose(claim))
        view = hand.view(hand.decision.seat)
        held, up = read(hand.rules, view, TEMPERS["hard"]).ranges[1], {c.rank for c in view.seats[1].up}
        return held.belief @ [cards_of(hole)[0].rank in up for hole in held.hidden.tolist()]

    assert paired("high") > 2 * paired("low")


@both_players
@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6, 7])
def test_it_stays_out_of_a_contest_with_the_worst_hand_at_any_table(policy, seats):
    hand = Hand(load_game("three-five-seven"), [5000] * seats, deck=Deck.arranged("2c 4d 6h"))
    assert answer(policy, hand).choice == "out"


@both_players
@pytest.mark.parametrize(("had", "choice"), [("2d", "keep"), ("9d", "swap")])
def test_it_keeps_a_low_card_if_its_neighbour_has_taken_a_lower(policy, had, choice):
    hand = Hand(load_game("screw-your-neighbor"), [5000] * 3, deck=Deck.arranged("3c", had))
    hand.answer(hand.decision.choose("swap"))
    assert make_policy(policy).decide(hand.rules, hand.view(1)).choice == choice
