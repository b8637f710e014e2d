import pytest
from games.stacked import Table

from homegame.engine.events import Redealt
from homegame.errors import IllegalAnswer

NO_OPENERS = (
    "Ts Td 2c 4d 7h  9s 9d 2d 4h 7c  As 8d 2h 4c 7d",
    "3s 5d 8c Jh Kd  3d 5h 8h Jc Ks  3c 5c 9c Qh Kc",
)


def test_canadian_draw_draws_three_at_most_then_rolls_in_the_stacked_order():
    table = Table("canadian-draw", "As 2d Kc Kh Qs 3c 4h 6d", "9s 9d 9c 5h 7s").until("draw")
    with pytest.raises(IllegalAnswer):
        table.do("A draw 2d Kc Kh Qs")
    table.do("A draw Kc Kh Qs, B stand").until("stack").do("A stack 6d 4h 3c 2d As, B stack 5h 7s 9s 9d 9c")
    assert table.until("declare").cards("A") == "As / 6d 4h 3c 2d"
    assert table.declare("low", "high").winners() == {"high": "B", "low": "A"}


def test_spade_flop_needs_jacks_to_open_and_a_spade_in_the_middle_wins_nothing():
    table = Table("spade-flop", "Ts Td 2c 4d 7h", "Jd Jh 3s 5c 8d", middle="As Jc 9d")
    assert "bet" not in table.choices
    assert table.do("A check, B bet 10, A call").turn == "B"
    assert table.winners() == {"high": "B", "low": "A"}


def test_spade_flop_antes_and_deals_again_and_shows_down_after_three_unopened_deals():
    table = Table("spade-flop", *NO_OPENERS, middle="6c 6d 6h Ac Ad Ah Qc Qd Tc").do("A check, B check")
    assert (table.pot, table.cards("A")) == (40, "9s 9d 2d 4h 7c /")
    table.do("A check, B check, A check, B check")
    assert len(table.events(Redealt)) == 2
    assert table.winners() == {"high": "B", "low": "A"}
    assert table.hand.settlement.payouts == (30, 30)


def test_spade_flop_is_not_dealt_again_when_only_one_player_has_chips():
    table = Table("spade-flop", *NO_OPENERS, stacks=[10, 500]).until()
    assert table.events(Redealt) == []


def test_spade_draw_gives_two_deuces_the_whole_pot():
    assert Table("spade-draw", "2c 2d 5h 7c 9d", "As Ad Ah Kc Kd").winners() == {"takes all": "A"}
    assert Table("spade-draw", "2c 2d 5h 7c 9d", "2s 2h Ah Kc Kd").winners() == {"takes all": "AB"}


def test_wild_draw_ranks_five_of_a_kind_over_a_natural_royal_flush():
    table = Table("wild-draw", "2c 3d 4h 6s 7c", "As Ks Qs Js Ts")
    assert (table.held("A"), table.winners()) == ("five sevens", {"high": "A"})


def test_anaconda_passes_three_two_and_one_to_the_next_live_seat():
    table = Table("anaconda", "As Ad Ac 2c 3c 4c 5c", "", "Ks Kd Kc 6d 7d 8d 9d")
    assert table.choices["bet"] == (5, 25)
    table.do("A check, B fold, C check, A pass As Ad Ac, C pass Ks Kd Kc")
    table.do("A pass 2c 3c, C pass As 6d").do("A pass 6d, C pass Ad")
    assert table.cards("A") == "4c 5c Ks Kd Kc As Ad /"


def baseball_anaconda(mine):
    """Two players who hand back every card that they are passed, and stack."""
    table = Table("baseball-anaconda", "4c 3d As Ad 4h 7c 8d Ah", "Ks Kd Kc Qs Qd 2c 6h").until("pass")
    table.do("A pass 7c 8d 4h, B pass 2c 6h Qd").do("A pass 2c 6h, B pass 4h 7c").do("A pass Qd, B pass 8d")
    return table.until("stack").do(f"A stack {mine}, B stack Ks Kd Kc Qs Qd")


def test_baseball_anaconda_deals_for_a_rolled_four_a_card_that_is_never_rolled_but_counts():
    table = baseball_anaconda("4c As Ad 7c 3d")
    assert table.cards("A") == "As Ad 7c 3d Ah / 4c"
    assert table.held("A") == "four aces"
    assert (table.cards("A"), table.net()) == ("3d Ah / 4c As Ad 7c", [10, -10])


def test_baseball_anaconda_charges_for_a_rolled_three_and_gives_nothing_for_an_unrolled_four():
    table = baseball_anaconda("3d As Ad 7c 4c")
    assert table.choices == {"fold": 0, "pay": 20}
    assert table.until().cards("A") == "4c / 3d As Ad 7c"


def test_itzy_bitzy_is_won_by_two_aces_and_by_ace_deuce():
    table = Table("itzy-bitzy", "As Kd Ad", "Ac 2c", "Ks Kh").until("draw").do("A draw Kd")
    assert table.declare("high", "low", "high").winners() == {"high": "A", "low": "B"}


def test_high_hand_low_spade_forces_a_bet_from_each_of_three_seats():
    table = Table("high-hand-low-spade", "Qh Kh Ah", "2d 2c 9s", "3s 7d Jc")
    assert (table.pot, table.turn, table.choices) == (100, "B", {"call": 25, "raise": (50, 75)})
    assert table.do("B call, C call").turn == "C"
    assert table.choices["call"] == 50
    assert (table.do("C call, A call").turn, table.choices["call"]) == ("A", 75)
    assert table.winners() == {"high": "B", "low": "C"}


def test_high_hand_low_spade_allows_a_first_round_fold_only_to_a_raise():
    assert "fold" in Table("high-hand-low-spade", "", "", "").do("B raise 50").choices


def test_five_card_draw_may_replace_the_whole_hand():
    table = Table("five-card-draw", "2c 4d 6h 8s Tc As Ks Qs Js Ts", "9c 9d 9h 9s 3c")
    assert table.until("draw").do("A draw 2c 4d 6h 8s Tc").winners() == {"high": "A"}


def test_badugi_draws_three_times_and_any_four_suits_beat_the_best_three():
    table = Table("badugi", "As 2d 3c 4c 5c 6c 7c", "Kc Qd Jh Js Ts")
    table.until("draw").do("A draw 4c, B draw Js").until("draw").do("A draw 5c, B stand")
    table.until("draw").do("A draw 6c, B stand")
    assert table.winners() == {"low": "B"}
    assert [table.held(name, "low") for name in "AB"] == ["three cards, 3-2-A", "a badugi, K-Q-J-10"]
