"""`odds`, against poker-equity, against the engine, and in spots that can be counted on the fingers."""

import json

import poker_equity
import pytest

from homegame.errors import BadInput
from homegame.odds.equity import odds
from homegame.rules.catalogue import Catalogue, load_game

STUD = ["Ah 2h 3s", "Ks Kd Qc", "7c 8c 9c", "4d 5d 6s"]
HORSE = [
    ("holdem", "holdem", ["Ah Kh", "Qs Qd", "7c 8c", "2d 2s"]),
    ("omaha-8", "omaha_hi_lo", ["Ah 2h Ks Qd", "As 3s 4d 5c", "Jc Jd Th 9h"]),
    ("razz", "razz", STUD),
    ("stud", "stud", STUD),
    ("stud-8", "stud_hi_lo", STUD),
]


def equity(game, *hands, **more):
    return [hand.share.value for hand in odds(load_game(game), hands, **{"seed": 1, **more}).hands]


@pytest.mark.parametrize(("game", "variant", "hands"), HORSE)
def test_sampled_odds_agree_with_poker_equity_within_the_margins(game, variant, hands):
    ours = odds(load_game(game), hands, dead="Js", trials=400_000, seed=1)
    packed = [hand.replace(" ", "") for hand in hands]
    theirs = poker_equity.chunk_from_text(variant, packed, dead="Js", samples=100_000, seed=1, threads=1)
    for hand, peer in zip(ours.hands, theirs["players"], strict=True):
        assert abs(hand.share.value - peer["equity"]) <= hand.share.margin + 1.96 * peer["std_error"]


@pytest.mark.parametrize(
    ("game", "variant", "hands", "board"),
    [
        (*HORSE[0], "2h 7h Qc"),
        (*HORSE[1], "3h 8c Td"),
        *((game, variant, ["Ah 2h 3s 9h Kh", "7c 7d 4c 5c 6d"], "") for game, variant, _ in HORSE[2:]),
    ],
)
def test_exact_odds_equal_poker_equitys(game, variant, hands, board):
    ours = odds(load_game(game), hands, board=board)
    theirs = poker_equity.exact_from_text(variant, [hand.replace(" ", "") for hand in hands], board)
    assert ours.exact
    for hand, peer in zip(ours.hands, theirs["players"], strict=True):
        assert (hand.share.value, hand.scoop.value) == pytest.approx((peer["equity"], peer["scoop"]))
        assert hand.share.margin == 0


@pytest.mark.parametrize(
    "game", [game for game in Catalogue().games() if load_game(game.id).has_odds], ids=lambda g: g.id
)
def test_a_full_table_of_unknown_hands_shares_one_pot(game):
    result = odds(load_game(game.id), [], seats=game.seats, trials=1500, seed=1)
    assert sum(hand.share.value for hand in result.hands) == pytest.approx(1)
    assert all(abs(hand.share.value - 1 / game.seats) < 3 * hand.share.margin for hand in result.hands)


def test_listing_and_sampling_agree_in_an_invented_game(invented):
    if invented.game.board:
        spot = {"hands": ["As 2d 7h / Jh", "Kc Kd 4c / 5c"], "board": "?? 3c ?? 9s"}
    else:
        spot = {"hands": ["As 2d / 7h Jh 4h 9d", "Kc Kd / 4c 5c 6s 8s"]}
    exact, sampled = odds(invented, **spot), odds(invented, **spot, trials=20_000, seed=1)
    assert exact.exact and not sampled.exact
    assert abs(exact.hands[0].share.value - sampled.hands[0].share.value) <= 2 * sampled.hands[0].share.margin


def test_the_margin_covers_the_true_share_nineteen_times_in_twenty():
    rules, spot = load_game("omaha-8"), {"hands": HORSE[1][2], "board": "3h 8c Td"}
    true = odds(rules, **spot).hands[0].share.value
    runs = [odds(rules, **spot, trials=500, seed=seed).hands[0].share for seed in range(300)]
    assert sum(abs(run.value - true) <= run.margin for run in runs) / 300 == pytest.approx(0.95, abs=0.035)


@pytest.mark.parametrize("game", ["holdem", "baseball", "fiery-cross"])
def test_a_seed_gives_exactly_that_many_trials_and_one_result_on_any_number_of_threads(game):
    results = [odds(load_game(game), ["As Ks"], seats=4, trials=50_001, seed=7, threads=n) for n in (1, 2, 5)]
    assert results[0] == results[1] == results[2]
    assert results[0].trials == 50_001
    assert results[0] != odds(load_game(game), ["As Ks"], seats=4, trials=50_001, seed=8)


def test_running_out_of_time_gives_the_deals_done_so_far():
    result = odds(load_game("holdem"), ["As Ks"], trials=10**11, threads=1, seconds=1e-9)
    assert 0 < result.trials < 100_000


def test_dead_cards_cannot_come():
    spot = {"board": "2c 7d 9h 3s"}
    assert equity("holdem", "As Ad", "Ks Kd", **spot)[1] == pytest.approx(2 / 44)
    assert equity("holdem", "As Ad", "Ks Kd", **spot, dead="Kc")[1] == pytest.approx(1 / 43)


def test_eight_stud_players_share_the_last_card():
    result = odds(load_game("stud"), ["As Ks / Qs Js 2d 3d"], seats=8, board="Ts", trials=500, seed=1)
    assert result.hands[0].share.value == 1
    assert "shared" in odds(load_game("stud"), [], seats=8, trials=1).notes[0]


def test_the_last_down_card_can_change_a_players_wild_card():
    kings = "Kc Kd Qh / Qc Qd Th 9c"  # three wild queens make five kings
    assert odds(load_game("low-hole-wild"), ["As Ah / Ad Ac 7s 8d", kings]).hands[0].high.value == 1
    assert odds(load_game("low-hole-wild"), ["7s 8d 9d / As Ah Ad Ks", kings]).hands[0].high.value == 0


def test_the_card_after_the_last_queen_is_wild_and_a_last_queen_cancels_it():
    fives = "5s 5h Kd / Qc Ks Jh 2s"
    assert equity("follow-the-queen", fives, "As Ah 6s / 5c 6d 9h Ad") == [1, 0]
    assert equity("follow-the-queen", fives, "As Ah 6s / 5c 6d 9h Qs") == [0, 1]


def test_a_four_dealt_up_earns_a_card_unless_it_is_already_there():
    rival = "Ks Kd 2c / 5h 7c Td Jh"
    assert equity("baseball", "As Qd 2d 6s / 4h 7d 8c Jc", rival) == [0, 1]
    # Any ace, or one of the eight wild cards, wins.
    assert equity("baseball", "As Qd 2d / 4h 7d 8c Jc", rival)[0] == pytest.approx(11 / 38, abs=0.005)


def test_a_four_in_the_stack_is_rolled_for_another_card():
    share = equity("baseball-anaconda", "As Qd 4h 7d Jc", "Ks Kd 2c 5h 7c")[0]
    assert share == pytest.approx(11 / 42, abs=0.005)


def test_a_player_who_keeps_five_of_seven_cannot_use_them_all():
    hands = "As 2d 3c / 4h 6s Ah Ad", "Ks Kd 7c / 7h 8s 9d Jc"
    assert equity("stud-hilo", *hands) == [1, 0]
    assert equity("playback", *hands) == [0.5, 0.5]


def test_a_pineapple_player_uses_two_of_his_three_cards():
    assert equity("crazy-pineapple", "As Ks Qs", "9c 9d", board="2s 7s 9h 4d Jc") == [0, 1]


def test_the_first_to_run_out_of_cards_takes_all():
    assert equity("under-10", "2c 2d 3c 3d", "2h 4c 4d 4h", board="2s 3s 4s") == [1, 0]
    assert equity("under-10", "2c 2d 3c 3d", "2h 4c 4d 4h", board="2s 4s 3s") == [0, 1]


def test_going_both_pays_only_with_the_best_of_both():
    hands = ["As 2s 3s 4s 5s", "Kc Kd Kh 9c 9d", "2c 3d 4h 6c 7d"]
    wheel, kings, seven = (hand.declaring for hand in odds(load_game("stud-hilo-5"), hands).hands)
    assert (wheel.high.value, wheel.low.value, wheel.both.value) == (0.5, 0.5, 1)
    assert kings.both.value == seven.low.value == 0


@pytest.mark.parametrize(
    ("game", "hands", "more", "cause"),
    [
        ("match-the-pot", ["As Ks"], {}, "has no showdown"),
        ("holdem", ["As Ks", "As Qd"], {}, "As appears twice"),
        ("holdem", ["As Ks"], {"dead": "Ks"}, "Ks appears twice"),
        ("holdem", ["As Ks", "Qx"], {}, "hand 2: 'Qx' is not a card"),
        ("holdem", ["As Ks Qs"], {}, "hand 1 has 3 cards"),
        ("holdem", ["As / Ks / Qs"], {}, "more than one slash"),
        ("holdem", "As Ks", {}, "as a list"),
        ("holdem", ["As Ks"], {"board": "2c 3c 4c 5c 6c 7c"}, "5 shared cards at most"),
        ("wild-draw", ["As Ks"], {"board": "2c"}, "no board"),
        ("holdem", ["As Ks"], {"seats": 11}, "2 to 10 players"),
        ("holdem", ["As", "Ks", "Qs"], {"seats": 2}, "do not fit"),
        ("holdem", ["As Ks"], {"trials": 0}, "trials"),
        ("holdem", ["As Ks"], {"threads": 0}, "threads"),
        ("chicago", ["As Ks Qs Js Ts"], {}, "which cards are down"),
        ("cincinnati", [], {"seats": 8, "dead": "2c 3c 4c 5c 6c 7c 8c 9c"}, "deck runs out"),
    ],
)
def test_a_spot_that_cannot_arise_is_refused_with_its_cause(game, hands, more, cause):
    with pytest.raises(BadInput, match=cause):
        odds(load_game(game), hands, **more)


def test_the_command_prints_json_for_scripts(cli):
    done = cli("odds", "holdem", "--hand", "AsAd", "--hand", "k♠, k♦", "--board", "2c 7d 9h 3s", "--json")
    result = json.loads(done.out)
    assert result["equity"] == pytest.approx([42 / 44, 2 / 44])
    assert (result["margin"], result["trials"], result["exact"]) == ([0, 0], 44, True)


def test_the_command_shows_people_what_each_declaration_is_worth(cli):
    done = cli("odds", "Fiery Cross", "--hand", "As 2s 3d Kd", "--seats", 3, "--trials", 2000)
    assert done.code == 0
    assert all(words in done.out for words in ("Scoop", "Going both", "unknown", "2,000 deals"))


def test_the_command_tells_a_wrong_call_from_refused_cards(cli):
    assert cli("odds", "holdem").code == 2
    assert cli("odds", "holdem", "--hand", "As As").code == 1
