from games.stacked import Table

from homegame.engine.events import Wagered


def test_7_27_lets_a_player_who_declined_take_later_and_ends_with_the_bet_after_nobody_takes():
    table = Table("7-27", "7c Kd", "Ts 9h 7d Qc").until("take").do("A decline, B take")
    table.until("take").do("A decline, B take").until("declare")
    assert (table.hand.rounds, table.held("B"), table.held("A", "low")) == (4, "26½", "7½")
    table = Table("7-27", "3c 2d Ah", "Ts 9h").until("take").do("A decline, B take")
    assert table.until("take").do("A take").cards("A") == "3c / 2d Ah"


def test_7_27_gives_ins_the_win_only_at_equal_distance():
    assert Table("7-27", "6c Kd", "7s Qh").declare("low", "low").winners() == {"low": "B"}
    assert Table("7-27", "6c Kd", "5s 3h").declare("low", "low").winners() == {"low": "A"}


def test_7_27_gives_five_ace_ace_the_whole_pot_whatever_was_declared():
    table = Table("7-27", "5c Ad Ah", "4s 3h").until("take").do("A take")
    assert table.declare("high", "low").winners() == {"takes all": "A"}


def test_mexican_7_27_deals_each_card_down_and_the_taker_shows_one_of_two():
    table = Table("mexican-7-27", "7c Kd 2s", "Ts 9h").do("A show Kd, B show 9h")
    assert table.choices["bet"] == (5, 25)
    assert table.until("take").do("A take, A show 7c").cards("A") == "2s / Kd 7c"


def test_one_eyed_7_27_takes_points_away_for_two_of_the_jacks():
    table = Table("one-eyed-7-27", "8c Js", "7s Jd")
    assert table.declare("low", "low").winners() == {"low": "A"}
    assert (table.held("A", "low"), table.held("B", "low")) == ("7", "7½")


def test_under_10_drops_matching_cards_and_needs_a_low_under_ten():
    table = Table("under-10", "Ks Kd As 8c", "Qs Qd Js Ac", middle="Kc 2d 3h 4s 5c")
    assert table.cards("A") == "Ks Kd As 8c /"
    assert table.until("bet", round=2).cards("A") == "As 8c / Kd Ks"
    assert (table.held("A", "low"), table.held("B"), table.winners()) == (
        "9",
        "41",
        {"high": "B", "low": "A"},
    )
    assert Table("under-10", "Ks Kd As 9c", "Qs Qd Js Ac", middle="Kc 2d 3h 4s 5c").winners() == {"high": "B"}


def test_under_10_ends_at_once_for_an_empty_hand_and_other_pots_go_by_the_totals():
    hands = ("Ks Kd 7s 7d", "Qs Qd Js Jd", "2s 2d As 3d")
    table = Table("under-10", *hands, middle="Kc 7h Qc Jc 2c", stacks=[10, 500, 500]).do("B bet 50, C call")
    assert (table.winners(0), table.winners(1)) == ({"takes all": "A"}, {"high": "B", "low": "C"})
    assert table.hand.rounds == 2


def test_match_the_pot_pays_between_takes_outside_and_doubles_the_post():
    table = Table("match-the-pot", "2c Kd 8s", "3c Qd As", "4c Jd Js", "7c 8d", "9c 9d")
    assert table.choices == {"pass": 0, "wager": (5, 50)}
    table.do("A wager 20, B wager 10, C wager 15")
    results = [(wager.outcome, wager.won) for wager in table.events(Wagered)[:5]]
    assert results == [("between", 20), ("outside", -10), ("post", -30), ("no room", 0), ("no room", 0)]
    assert table.net() == [24, -6, -26, 4, 4]  # nobody bets again, and the 70c left is shared


def test_match_the_pot_ends_when_the_pot_is_empty():
    table = Table("match-the-pot", "2c Ad 8s", "").do("A wager 20")
    assert (table.hand.over, table.net()) == (True, [10, -10])


def test_match_the_pot_holds_a_bet_to_half_the_players_chips_and_to_five_dollars():
    assert Table("match-the-pot", "2c Ad", "", "", stacks=[40, 500, 500]).choices["wager"] == (5, 15)
    table = Table("match-the-pot", "2c Ac 2d", "3c Kc 3d", "4c Qc 4d", "5c Jc")
    assert (table.do("A wager 40, B wager 120, C wager 360").pot, table.choices["wager"]) == (1080, (5, 500))
