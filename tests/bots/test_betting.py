"""The solved betting: the solver against a known answer, its rounds against the engine's, and its play."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from homegame import Deck, Hand, load_game
from homegame.bots import reading
from homegame.bots.betting import solution
from homegame.bots.betting.choice import weigh_bets
from homegame.bots.betting.round import Round
from homegame.bots.betting.tree import STAY
from homegame.bots.policies import make_policy
from homegame.bots.simple import CallPolicy
from homegame.bots.temper import TEMPERS
from homegame.bots.worlds import Setting
from homegame.cards import parse_cards
from homegame.ranking.compiled.masks import mask_of
from homegame.ranking.compiled.regrets import minimise_regret
from proofs.invariants import any_answer


def played(game, moves, *cards, middle="", stacks=(5000, 5000)):
    hand = Hand(load_game(game), stacks, deck=Deck.arranged(*cards, middle=middle))
    for choice, *amount in map(str.split, filter(None, moves.split(","))):
        hand.answer(hand.decision.choose(choice, *map(int, amount)))
    return hand


def choices(hand, policy="bot", times=12):
    view = hand.view(hand.decision.seat)
    return Counter(make_policy(policy, seed).decide(hand.rules, view).choice for seed in range(times))


def range_of(hand, seat):
    return reading.read(hand.rules, hand.view(hand.decision.seat), TEMPERS["hard"]).ranges[seat]


@pytest.mark.parametrize("bet", [0.5, 1, 3])
def test_a_player_with_the_best_hand_or_the_worst_bluffs_and_is_called_as_theory_says(bet):
    """He may bet into a pot of 1, and the other, who holds a middling hand, may call."""
    tree = np.array([[0, 1, 3], [1, 3, 3], [1, 3, 5], [0, 5, 5], [0, 5, 5]])
    pays = np.float32([[0, 0, 0], [0.5, 0.5, 0], [0, 0, 0], [1, 0, 0], [0.5, 0.5 + bet, 0]])
    leads = np.float32([[[1, 1], [-1, -1]], [[0, 0], [0, 0]]])
    edges, priors = np.ascontiguousarray([leads.transpose(0, 2, 1), leads]), np.full((2, 2), 0.5, np.float32)
    play, gains = np.zeros((2, 5, 2), np.float32)
    minimise_regret(tree, pays, 1, edges, priors, 0 * priors, np.zeros((2, 5), np.float32), 400, play, gains)
    assert play[2] == pytest.approx([1, bet / (1 + bet)], abs=0.02)
    assert play[4].mean() == pytest.approx(1 / (1 + bet), abs=0.02)
    assert gains[2] == pytest.approx([1 + bet / (1 + bet), 0], abs=0.05)


@pytest.mark.parametrize(("risk", "worths"), [(10, [1.25, -0.25]), (0.6, [1.25, 0.1])])
def test_later_bets_cost_a_hand_no_more_than_a_part_of_its_share(risk, worths):
    """He checks. One hand has three quarters of a pot of 1 and the other a quarter, with 1 to be bet."""
    tree, pays = np.array([[0, 1, 2], [1, 2, 2]]), np.float32([[0, 0, 0], [0.5, 0.5, 1]])
    leads = np.float32([[[0.5, 0.5], [-0.5, -0.5]]] * 2)
    edges, priors = np.ascontiguousarray([leads.transpose(0, 2, 1), leads]), np.full((2, 2), 0.5, np.float32)
    play, gains = np.zeros((2, 2, 2), np.float32)
    minimise_regret(tree, pays, risk, edges, priors, 0 * priors, 0 * priors, 2, play, gains)
    assert gains[1] == pytest.approx(worths)


@pytest.mark.parametrize("game", ["holdem", "nl-holdem", "pl-omaha", "razz", "fiery-cross", "anaconda"])
def test_the_bot_follows_a_round_as_the_engine_plays_it(game):
    rules, raises = load_game(game), 0
    for seed in range(6):
        hand, random = Hand(rules, [10**9] * 4, seed=seed), Random(seed)
        while decision := hand.decision:
            view, last = hand.view(decision.seat), decision.choices[-1]
            if decision.topic == "bet" and all(each.stack for each in view.seats):
                assert view.streets == hand.view(None).streets
                round = Round.opening(rules, view.streets[-1])
                for move in view.streets[-1].moves:
                    round = round.after(move)
                owed, reach = round.price.level - round.bets[decision.seat], round.reach[decision.seat]
                assert round.pot == view.pot and decision.seat in round.waiting
                if limits := round.price.limits(round.pot + owed):
                    least, most = (min(each or reach, reach) for each in limits)
                    assert (least, most) == (last.amount.least, last.amount.most)
                    raises += 1
                else:
                    assert last.amount is None
            hand.answer(any_answer(decision, random, 0.1))
    assert raises > 10


def test_a_reading_does_not_depend_on_what_was_read_before():
    hand = Hand(load_game("canadian-draw"), [900] * 3, seed=4)
    while hand.rounds < 3:
        range_of(hand, 0)
        hand.answer(CallPolicy().answer(hand.decision))
    kept = range_of(hand, 0)
    reading.forget()
    assert all(map(np.array_equal, kept, range_of(hand, 0)))


RIVER = "call, check, check, check, check, check, check, "
BOARD = "Ks 9s 5d 3h Jh"


def test_the_more_is_bet_the_better_a_hand_it_takes_to_call():
    def calls(bet):
        hands = ("Ac 2d", "3c 2d", "5c 2d", "9c 2d", "Jc 2d", "Kc 2d")
        spots = (played("nl-holdem", f"{RIVER}bet {bet}", mine, "Tc Td", middle=BOARD) for mine in hands)
        return sum(12 - choices(spot)["fold"] for spot in spots)

    assert calls(25) > calls(150) > calls(2000)


@pytest.mark.parametrize(
    ("cards", "calls"), [("As Ah", True), ("Ad 9c", False), ("Kd Qd", False), ("6d 6c", False)]
)
def test_two_hundred_big_blinds_go_in_only_with_the_best_hands(cards, calls):
    hand = played("nl-holdem", "raise 5000", cards, "7c 2d")
    assert choices(hand) == {"call" if calls else "fold": 12}


def test_a_fair_hand_calls_down_someone_who_has_raised_at_every_turn():
    moves = "raise, raise, raise, call, bet, raise, call, check, bet, call, check, bet"
    assert choices(played("holdem", moves, "Ac 9d", "7c 2d", middle=BOARD))["call"] >= 9


def test_the_easier_the_bot_the_more_it_calls_with_a_poor_hand():
    hand = played("nl-holdem", f"{RIVER}bet 50", "Ac 2d", "Tc Td", middle=BOARD)
    assert choices(hand, "bot-easy", 30)["call"] > choices(hand, "bot", 30)["call"]


@pytest.mark.parametrize(("moves", "seat"), [("", 1), ("call", 0), ("raise 75", 0)])
def test_a_hand_is_worth_as_much_to_the_second_to_act_as_to_the_first(moves, seat):
    hand = played("nl-holdem", moves, "As Ah", "Ac Ad")
    setting = Setting(hand.rules, hand.view(seat), seat, np.random.default_rng(0))
    gains = weigh_bets(setting, TEMPERS["hard"], hand.decision).gains
    assert [gain.share for gain in gains.values()] == pytest.approx([0.85] * len(gains), abs=0.04)


def test_a_small_pair_does_not_call_a_player_who_has_shown_that_he_holds_openers():
    assert choices(played("jacks-or-better", "bet 50", "Js Jh 2c 5d 9h", "8s 8h 3c 4d Kh")) == {"fold": 12}


@pytest.mark.parametrize(("cards", "folds"), [("7c 2d", True), ("As Ah", False)])
def test_a_view_that_was_sent_to_a_screen_is_enough_to_play_from(cards, folds):
    hand = played("nl-holdem", "raise 300", cards, "Kc Kd")
    assert (make_policy("bot").decide(hand.rules, hand.view(0).for_screens()).choice == "fold") == folds


def test_a_war_of_least_raises_is_read_to_its_end():
    moves = ", ".join(f"raise {25 * number}" for number in range(2, 12))
    assert not choices(played("nl-holdem", moves, "As Ah", "Ac Ad"), times=3)["fold"]


@pytest.mark.parametrize(("cards", "never"), [("As Ah", "fold"), ("Qh Jh", "raise"), ("Kd Qc", "raise")])
def test_a_fair_hand_does_not_answer_a_fifth_bet_with_a_deep_stack(cards, never):
    hand = played("nl-holdem", "raise 85, raise 260, raise 760, raise 2280", "7c 2d", cards)
    assert never not in choices(hand)


def test_care_does_not_keep_the_best_hand_from_raising_a_large_bet():
    moves = "raise 75, raise 225, call, bet 300, call, check, check, check, bet 700"
    assert choices(played("nl-holdem", moves, "Qh Th", "7c 2d", middle=BOARD)) == {"raise": 12}


def test_a_move_tells_less_of_a_hand_where_a_rival_has_still_to_choose_his_side(monkeypatch):
    def told():
        reading.forget()
        hand = played("stud-hilo-5", "bet 20", "9c 9d", "Kc 4d")
        spot = reading.read(hand.rules, hand.view(1), TEMPERS["hard"]).spot(1)
        _, calls, raises = spot.solution.play[spot.solution.tree.children[spot.node]]
        return (raises / (calls + raises)).std()

    guarded = told()
    monkeypatch.setattr(solution, "conceal", lambda *_: None)
    assert guarded < 0.7 * told()
    reading.forget()


@pytest.mark.parametrize(("game", "cards"), [("short-deck", "As Ah"), ("nl-holdem", "Ks Kh")])
def test_care_does_not_give_the_blinds_to_a_player_who_goes_all_in(game, cards):
    hand = played(game, "", cards, "7c 6d")
    hand.answer(hand.decision.choose("raise", hand.decision.find("raise").amount.most))
    assert choices(hand)["call"] >= 9


@pytest.mark.parametrize(("cards", "then"), [("As Jh", ""), ("8s 8h", "call,call,bet 25,raise 50")])
def test_two_players_who_raise_each_other_do_not_drive_out_a_fair_hand(cards, then):
    moves = f"raise 50,raise 75,raise 100,{then}"
    hand = played("holdem", moves, "", "", cards, middle="7d 4c 2h", stacks=(5000,) * 3)
    assert hand.decision.seat == 2 and choices(hand)["fold"] <= 4


def test_a_tiny_bet_makes_a_player_look_less_reckless_than_a_large_one():
    def suspicion(moves):
        hand = played("five-card-draw", moves)
        return reading.read(hand.rules, hand.view(hand.decision.seat), TEMPERS["hard"]).suspicions[0]

    assert 0 <= suspicion("bet 5") - suspicion("") < (suspicion("bet 50") - suspicion("")) / 2
    assert suspicion("bet 5") < 2 * suspicion("") < suspicion("bet 50")


@pytest.mark.parametrize("game", ["baseball-anaconda", "fiery-cross", "cincinnati"])
def test_a_hand_that_may_check_is_worth_no_less_than_one_that_is_thrown_away(game):
    hand = played(game, "")
    view = hand.view(hand.decision.seat)
    solved = reading.read(hand.rules, view, TEMPERS["hard"]).spot(view.seat).solution
    assert solved.gains[solved.tree.child(0, STAY)].min() > -0.02 * view.pot


@pytest.mark.parametrize("game", ["anaconda", "shotgun", "stud-hilo"])
def test_a_least_bet_does_not_take_a_small_pot_often_enough_to_pay(game):
    """It is a quarter of the pot, so any hand would gain by it if a fifth of the time were enough."""
    rules, answers = load_game(game), Counter()
    for seed in range(25):
        hand = Hand(rules, [5000, 5000], seed=seed)
        hand.answer(hand.decision.choose("bet", 5))
        answers += choices(hand, times=1)
    assert answers["fold"] < 5


def share_of(hand):
    seat = hand.decision.seat
    setting = Setting(hand.rules, hand.view(seat), seat, np.random.default_rng(0))
    return next(iter(weigh_bets(setting, TEMPERS["hard"], hand.decision).gains.values())).share


def test_with_three_draws_to_come_three_good_cards_are_worth_more_than_a_made_jack():
    def share(cards):
        return share_of(played("2-7-triple-draw", "", "Ah As Qh Qd Ac", cards))

    assert share("2c 3d 7h Ks Kd") > share("Jc Td 9h 8s 6d") + 0.05


@pytest.mark.parametrize(
    ("game", "held", "kept"),
    [
        ("2-7-triple-draw", "2c 3d 7h Ks Kd", "2c 3d 7h"),
        ("2-7-triple-draw", "2c 3d 4h 5s 7d", "2c 3d 4h 5s 7d"),
        ("badugi", "Ac 2d 3h Kh", "Ac 2d 3h"),
    ],
)
def test_an_imagined_player_keeps_what_a_real_one_would(game, held, kept):
    hand = played(game, "")
    keeps = reading.read(hand.rules, hand.view(hand.decision.seat), TEMPERS["hard"]).showdowns.keeps
    assert keeps(np.array([mask_of(parse_cards(held))])) == [mask_of(parse_cards(kept))]


def test_before_it_stacks_five_of_its_seven_cards_no_hand_counts_on_going_both_ways():
    hand = played("anaconda", "")
    showdowns = reading.read(hand.rules, hand.view(0), TEMPERS["hard"]).showdowns
    assert not (showdowns.marks[0] > 0).all(axis=0).any()


def test_head_to_head_the_big_blind_seldom_folds_to_a_raise_under_a_limit():
    answers = Counter()
    for seed in range(40):
        hand = Hand(load_game("holdem"), [5000, 5000], seed=seed)
        hand.answer(hand.decision.choose("raise"))
        answers += choices(hand, times=1)
    assert answers["fold"] < 8
