"""Near relatives of other games, each by what sets it apart."""

from games.stacked import Table

from homegame.engine import events as e

BOARD = "Ks Qs 7s 4d 2c"


def test_the_iron_cross_makes_its_centres_rank_wild_on_either_arm():
    table = Table("iron-cross", "8d Ac Ad 3h 6s", "Kc Kd Qh Js 2d", middle="Ah Kh 4c 5d 8c")
    assert (table.held("A"), table.held("B")) == ("five aces", "four kings")


def test_the_spit_is_in_every_hand_and_its_rank_is_wild():
    table = Table("spit-in-the-ocean", "6d 9c 9d 2h", "Ac Kd 8h 3s", middle="6c")
    assert table.hand.view(None).wild_ranks == (4,)
    assert (table.held("A"), table.held("B")) == ("four nines", "a pair of aces")


def test_a_hand_takes_only_one_card_from_each_row_of_the_pyramid():
    table = Table("pyramid", "Ac 3d 7h 9s Jc", "Kc 3h 7s 9c Jd", middle="Ad Ah As Kd 5c Kh")
    assert table.declare("high", "high").held("B") == "three kings"
    assert table.held("A") == "two pair, aces and kings"


def test_the_elevators_middle_card_joins_one_floor():
    table = Table("elevator", "Ac 3d 7h 9s", "Kc 3h 7s 9c", middle="Kd Kh Ad 5c Ah Jd As")
    assert (table.declare("high", "high").held("A"), table.held("B")) == ("three aces", "three kings")


def test_tens_twos_and_fours_are_wild_in_dr_pepper():
    assert Table("dr-pepper", "Tc 2d 4h 9s 9c", "").held("A") == "five nines"


def test_only_the_king_with_the_axe_is_wild():
    table = Table("deuces-jacks-axe", "Kd 2d Jh 9s 9c", "Kh 8c 8d 5s 3c")
    assert (table.held("A"), table.held("B")) == ("five nines", "a pair of eights")


def test_in_woolworth_a_five_up_costs_a_nickel_and_a_ten_a_dime():
    table = Table("woolworth", "5d Td 5c", "2c 3d Tc")
    assert (table.turn, table.choices["pay"]) == ("A", 5)
    assert table.do("A pay").choices["pay"] == 10


def test_the_lowest_spade_in_the_hole_takes_half_in_low_chicago():
    table = Table("low-chicago", "As Ac Ad Ah 2s 7c 8d", "3s 4c 9d Jh Qd 6c Kh")
    assert table.winners() == {"high": "A", "low": "B"}


def test_five_card_stud_has_one_hole_card_and_four_to_a_flush_is_nothing():
    table = Table("five-card-stud", "9c 2h 5h 7h Jh", "3d 3s Ad Kc 8s")
    assert (table.winners(), table.cards("A")) == ({"high": "B"}, "9c / 2h 5h 7h Jh")


def test_shotgun_is_bet_three_times_before_its_draw():
    table = Table("shotgun", "Ac Kd 9h", "")
    assert table.cards("A") == "Ac Kd 9h /"
    assert table.until("draw").hand.rounds == 3


def test_pineapple_discards_one_before_the_flop_and_irish_two_after_it():
    for table, turned, count in (Table("pineapple", "", ""), 0, 1), (Table("irish", "", ""), 3, 2):
        view = table.until("discard").hand.view(0)
        assert (sum(map(bool, view.board)), view.decision.choices[0].cards.least) == (turned, count)


def test_lazy_pineapple_plays_two_one_or_none_of_three_cards():
    table = Table("lazy-pineapple", "9c 9d 9h", "As Js 3h", "Kd 5c 6h", middle=BOARD)
    assert [table.held(name) for name in "AB"] == ["a pair of nines", "an ace-high flush"]
    royal = Table("lazy-pineapple", "2c 3d 4h", "", middle="As Ks Qs Js Ts")
    assert royal.held("A") == "a royal flush"


def test_courchevel_shows_one_board_card_before_the_first_bet():
    table = Table("courchevel", "As Js 9s 8s 3s", "", middle=BOARD)
    assert [*map(bool, table.hand.view(None).board)] == [True, False, False, False, False]
    assert table.held("A") == "an ace-high flush"


def test_omaha_eight_at_pot_limit_has_four_cards_and_big_o_five():
    four = Table("pl-omaha-8", "Ac 3d 9h 9c", "Kd Kh Jc Td", middle=BOARD)
    five = Table("big-o", "9h 9c Jd Ac 3d", "Kd Kh Jc Td Th", middle=BOARD)
    for table in four, five:
        assert table.choices["raise"] == (50, 75)
        assert table.winners() == {"high": "B", "low": "A"}


def test_the_wheel_wins_at_ace_to_five_and_is_a_straight_in_london():
    assert Table("a-5-triple-draw", "Ac 2c 3c 4c 5c", "2d 3h 4s 5d 7h").winners() == {"low": "A"}
    assert Table("london-lowball", "Ac 2d 3c 4c 5c Kd Kh", "2h 3h 4s 5d 7h Qs Qd").winners() == {"low": "B"}


def test_super_stud_throws_two_of_four_down_cards_after_the_first_bet():
    table = Table("super-stud", "Ac 2d Kh Ks 3c 4d 7h 9s Jc", "").until("discard")
    assert (table.hand.rounds, table.cards("A")) == (1, "Ac 2d Kh Ks / 3c")
    assert table.do("A discard Kh Ks").held("A", "low") == "7-4-3-2-A"


def test_mississippi_stud_deals_two_up_at_once_and_its_last_card_up():
    table = Table("mississippi-stud", "Ac 2d 3c 4d 7h 9s Jc", "")
    assert table.until("bet", round=2).cards("A") == "Ac 2d / 3c 4d 7h"
    assert len([dealt for dealt in table.until().events(e.Dealt) if dealt.seat == 0 and dealt.card]) == 5
