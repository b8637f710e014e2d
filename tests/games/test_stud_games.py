from games.stacked import Table

from homegame.engine.events import Shared


def test_stud_hilo_going_both_and_tying_the_low_loses_everything():
    table = Table("stud-hilo", "As 2s 3s 4s 6s Kd Kh", "Ad 2d 3h 4c 6c Qd Qh", "9c 9d Tc Jd 5h 7c 2h")
    assert table.declare("both", "low", "high").winners() == {"high": "C", "low": "B"}


def test_stud_hilo_shares_one_last_card_among_eight():
    table = Table("stud-hilo", *[""] * 8).until("declare")
    assert len(table.events(Shared)) == 1
    assert {(len(seat.down), len(seat.up)) for seat in table.hand.view(None).seats} == {(2, 4)}


def test_stud_hilo_6_is_one_down_four_up_and_one_down():
    table = Table("stud-hilo-6", "Ks Kd 2c 7h 9s Kh", "As 2d 3c 4h Qs 6d").until("declare")
    assert table.cards("A") == "Ks Kh / Kd 2c 7h 9s"
    assert table.declare("high", "low").held("B", "low") == "6-4-3-2-A"


def test_stud_hilo_5_gives_a_side_that_nobody_claims_to_the_other():
    table = Table("stud-hilo-5", "Ks Kd Kc 7h 9s", "8s 2d 3c 4h 6d")
    assert table.declare("low", "low").net() == [-10, 10]


def test_mexican_stud_deals_every_card_down_and_the_player_picks_what_to_show():
    table = Table("mexican-stud", "As Ad 2c 7h", "Ks Kd 3c 8h").do("A show 2c")
    assert table.hand.view(1).seats[0].up == ()
    table.do("B show Ks, B check, A check, A show As, B show 8h")
    assert (table.cards("A"), table.cards("B")) == ("Ad 7h / 2c As", "Kd 3c / Ks 8h")


def test_buy_stud_sells_one_replacement_with_no_bet_after_it():
    table = Table("buy-stud", "As Ks Qs Js 2d 7c 8h Ts", "9c 9d 9h 2c 4d 5h Kd")
    table.until("draw").do("A draw 2d, B stand")
    assert (table.cards("A"), table.pot, table.hand.decision.topic) == (
        "As Ks 8h / Qs Js 7c Ts",
        70,
        "declare",
    )
    assert table.net() == [10, -10]


def test_low_hole_wild_lets_the_last_card_spoil_a_wild_pair():
    kept = Table("low-hole-wild", "5s 5d Kc Kd 9h Jc Qh", "")
    spoilt = Table("low-hole-wild", "5s 5d Kc Kd 9h Jc 2h", "")
    assert kept.held("A") == "four kings"
    assert spoilt.held("A") == "a full house, kings over fives"


def test_kings_and_little_ones_counts_ace_king_king_down_as_three_wild_cards():
    table = Table("kings-and-little-ones", "As Ks 9c 9d 2h 5c Kd", "")
    assert table.held("A") == "five nines"


def test_kings_and_little_ones_adds_nothing_to_three_kings_down():
    table = Table("kings-and-little-ones", "Kh Ks 9c Qd 2h 5s Kd", "")
    assert table.held("A") == "four queens"


def test_chicago_gives_half_to_the_highest_spade_in_the_hole_not_the_one_showing():
    table = Table("chicago", "2s Ad As Ac 7h 8d 9c", "3s 4d 6c Jh Qd Kc 2h")
    assert table.winners() == {"high": "A", "low": "B"}


def test_chicago_goes_all_to_the_high_when_no_spade_is_down():
    assert Table("chicago", "2c Ad As Ac 7h 8d 9c", "3d 4d 6s Jh Qd Kc 2h").winners() == {"high": "A"}


def test_high_heart_must_be_declared_to_win_its_half():
    table = Table("high-heart", "Ah Ad As Ac 7s 8d 9c", "3h 4d 6c Js Qd Kc 2s")
    assert table.declare("high", "low").winners() == {"high": "A", "low": "B"}


def test_english_stud_offers_the_second_replacement_only_to_those_who_took_the_first():
    table = Table("english-stud", "As 2d 3c Kh Qs 4d 6h", "9s 9d 9c 5h 7s")
    table.until("draw").do("A draw Kh, B stand").until("draw").do("A draw Qs")
    assert (table.hand.decision.topic, table.cards("A")) == ("bet", "As 2d / 3c 4d 6h")
    table.declare("low", "high")
    assert table.hand.decision.topic == "bet"
    assert table.winners() == {"high": "B", "low": "A"}


def test_playback_plays_only_the_five_that_were_stacked():
    table = Table("playback", "As Ad Ac 2d 3c 4h 6s", "Ks Kd 9c 8h 7s 2h 3d", "")
    table.until("stack").do("A stack 6s 4h 3c 2d As, B stack Ks Kd 9c 8h 7s, C fold")
    assert table.cards("A") == "4h 3c 2d As / 6s"
    assert table.winners() == {"high": "B", "low": "A"}
    assert (table.hand.rounds, table.cards("A")) == (9, "/ 6s 4h 3c 2d As")


def test_own_hole_card_makes_the_rank_that_stays_down_wild():
    table = Table("own-hole-card", "7s 7d Kc Kd 2h", "As 3d 5c 9h Jd")
    for mine, his in (("7d", "3d"), ("Kc", "5c"), ("Kd", "9h"), ("2h", "Jd")):
        table.until("show").do(f"A show {mine}, B show {his}")
    assert (table.held("A"), table.held("B")) == ("four kings", "a pair of jacks")


def test_up_or_down_turns_up_the_hole_card_to_take_the_next_one_down():
    table = Table("up-or-down", "2c As", "Kd 9h")
    assert table.cards("A") == "2c /"
    table.do("A down, B up")
    assert (table.cards("A"), table.cards("B")) == ("As / 2c", "Kd / 9h")


def test_low_stud_is_opened_and_won_by_the_lowest_hand():
    table = Table("low-stud", "As Ks Ad 2c 3h", "Qs 4d 9c 8h 7d")
    assert table.turn == "B"
    assert table.winners() == {"low": "B"}


def test_baseball_makes_a_three_up_match_the_pot_at_once_or_fold():
    table = Table("baseball", "As Ad 3c", "Ks Kd 3d", "Qs Qd 7c")
    assert (table.choices, table.cards("B")) == ({"fold": 0, "pay": 30}, "Ks Kd /")
    assert table.do("A pay").choices == {"fold": 0, "pay": 60}
    assert table.do("B fold").pot == 60


def test_baseball_deals_an_extra_card_for_a_four_up_or_turned_up_from_the_hole():
    table = Table("baseball", "9s Ad 4c Ah", "4d Kd 7c Kh")
    assert table.cards("A") == "9s Ad Ah / 4c"
    assert [decision.seat for decision in table.hand.decisions] == [0, 1]
    assert table.do("A decline, B show 4d").cards("B") == "Kd Kh / 7c 4d"


def test_baseball_gives_nothing_for_a_four_as_the_seventh_card():
    table = Table("baseball", "9s 9d Ac Ad Ah 7c 4s", "Ks Kd 8c 8d 2h 5c 6s").until("hole", round=4)
    assert (table.cards("A"), table.choices) == ("9s 9d 4s / Ac Ad Ah 7c", {"decline": 0})
    assert table.held("A") == "five aces"


def test_murder_charges_for_a_pair_and_then_lets_its_holder_alone_bet_more():
    table = Table("murder", "2c 3d 8s 8d Kc", "4c 5d Js 9h Qc").until("pay")
    assert table.choices == {"fold": 0, "pay": 20}
    assert table.do("A pay").choices["bet"] == (5, 300)
    assert table.do("A bet 300").choices["raise"] == (350, 350)
    assert table.do("B raise 350").choices["raise"] == (400, 450)
    assert table.do("A call").choices["bet"] == (5, 100)
    assert table.do("A check").choices["bet"] == (5, 50)


def test_murder_never_charges_more_than_three_dollars():
    table = Table("murder", "2c 3d 8s 8d", "4c 5d 7s 9h").do("A bet 50, B raise 100, A raise 150, B call")
    assert (table.pot, table.choices["pay"]) == (320, 300)


def test_follow_the_queen_makes_wild_the_rank_after_the_latest_queen_only():
    table = Table("follow-the-queen", "7s 7d Qc Ks Qd 2c 9h", "5s 5d 7h Ad 5h Ac 8c")
    assert table.hand.view(None).wild_ranks == (5, 10)  # sevens and queens
    assert (table.held("A"), table.held("B")) == ("four sevens", "five aces")
