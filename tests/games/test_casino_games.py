from games.stacked import Table


def test_holdem_has_blinds_and_no_ante_and_doubles_the_bet_from_the_turn():
    table = Table("holdem", "2c 7d", "3c 8d", "4c 9d", middle="As Ks Qs Js Ts")
    assert (table.pot, table.turn) == (35, "C")
    assert [table.until("bet", round).choices["bet"] for round in (2, 3, 4)] == [(25, 25), (50, 50), (50, 50)]
    assert table.winners() == {"high": "ABC"}


def test_omaha_8_takes_exactly_two_from_the_hand_anew_for_each_side():
    table = Table("omaha-8", "As 2d Kc Kd", "Qs 9d 9c Th", middle="Ks 3s 4s 8s Jd")
    assert (table.held("A"), table.held("A", "low")) == ("three kings", "8-4-3-2-A")
    assert (table.held("B", "low"), table.winners()) == (None, {"high": "A", "low": "A"})


def test_razz_is_brought_in_by_the_highest_card_with_aces_low_and_spades_first():
    table = Table("razz", "2c 3c Ac 4c 5c 9d 9h", "2d 3d Kh 4d 6h 7s 8s", "2h 3h Ks Qd Jd Td Ts")
    assert (table.turn, table.choices) == ("C", {"bring-in": 10, "complete": (25, 25)})
    assert table.winners() == {"low": "A"}


def test_stud_is_brought_in_by_the_lowest_card_with_aces_high_and_clubs_first():
    table = Table("stud", "9s 9d Ac 5h", "Ts Td 2d 6h", "Js Jd 2c 7h")
    assert table.turn == "C"
    assert table.until("bet", round=2).turn == "A"


def test_stud_8_gives_the_high_everything_unless_a_low_is_eight_or_better():
    high = "Ks Kd Kc Qs Qd Jc Th"
    assert Table("stud-8", high, "As 2d 3c 4h 9s 9d Js").winners() == {"high": "A"}
    assert Table("stud-8", high, "As 2d 3c 4h 8s 9d Js").winners() == {"high": "A", "low": "B"}


def test_nl_holdem_lets_a_player_bet_all_his_chips():
    table = Table("nl-holdem", "Ks Kd", "As Ad", middle="2c 7d 9h Jc 3s", stacks=[800, 2000])
    assert table.choices["raise"] == (50, 2000)
    assert table.do("B raise 2000, A call").net() == [-800, 800]


def test_pl_omaha_is_high_only_and_bets_up_to_the_pot():
    table = Table("pl-omaha", "As 2d 3c 4h", "Ks Kd Qc Jh", "9s 9d Tc Th", middle="Kc 6d 7h 8s 8c")
    assert table.choices["raise"] == (50, 85)
    assert table.winners() == {"high": "B"}


def test_crazy_pineapple_discards_one_of_three_after_the_flops_bet():
    table = Table("crazy-pineapple", "As Ad Ac", "Ks Kd 2c", middle="Kc 7d 9h Js 3s").until("discard")
    assert table.hand.rounds == 2
    assert table.do("A discard Ac, B discard 2c").winners() == {"high": "B"}


def test_2_7_single_draw_counts_aces_high_and_straights_against_you():
    table = Table("2-7-single-draw", "As 2d 3c 4h 5s", "2c 3d 4s 5h 6c", "Ks Qd Jc Th 8s")
    assert table.choices["raise"] == (50, 10_000)
    assert table.winners() == {"low": "C"}


def test_2_7_triple_draw_draws_three_times_with_the_big_bet_after_the_second():
    table, bets = Table("2-7-triple-draw", "7s 5d 4c 3h Ks Qs Js 2d", "7c 6d 4s 3d 2c"), []
    for card in ("Ks", "Qs", "Js"):
        bets.append(table.until("draw").do(f"A draw {card}, B stand").choices["bet"][0])
    assert (bets, table.winners()) == ([25, 50, 50], {"low": "A"})
