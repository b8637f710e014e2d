"""Games whose halves have their own ranking, cards or qualifier."""

from games.stacked import Table

from homegame import explain, load_game
from homegame.engine.text.explanation import explain_view

TWO_BOARDS = "As Ks 2d 9h 9d 4c 7c 5h Qs Jd"
"""In the order that they come: As Ks 2d 7c Qs on top, and 9h 9d 4c 5h Jd below."""


def told(table):
    hand = table.until().hand
    return [line.text for story in explain(hand.settlement, hand.rules, "ABC") for line in story.lines]


def test_each_board_takes_half_and_no_hand_mixes_them():
    table = Table("double-board-holdem", "3s 4s", "9c Ah", middle=TWO_BOARDS)
    assert table.winners() == {"high": "A", "low": "B"}
    assert (table.held("B"), table.held("B", "low")) == ("a pair of aces", "three nines")
    assert told(table)[0].startswith("A wins the top board half, 25c, with an ace-high flush")


def test_a_beaten_hand_is_told_board_by_board():
    table = Table("double-board-holdem", "3s 4s", "9c Ah", "8c 6d", middle=TWO_BOARDS)
    view = table.until().hand.view(2)
    (line,) = explain_view(view, table.hand.rules)[0].losers
    assert line.text.endswith("ace high for the top board, and a pair of nines for the bottom board.")
    assert [(board.name, board.places[0]) for board in view.boards] == [("top board", 1), ("bottom board", 6)]


def test_a_bomb_pot_antes_two_big_blinds_and_is_first_bet_on_the_flops():
    table = Table("double-board-omaha", "3s 8h 8d Tc", "9c 3d 3h 6c", "Ad 2c 6d Th", middle=TWO_BOARDS)
    assert (table.pot, table.turn, table.choices["bet"]) == (150, "A", (25, 150))
    assert sum(map(bool, table.hand.view(None).board)) == 6
    assert table.winners() == {"high": "C", "low": "B"}
    assert load_game("double-board-omaha", "casino").stakes.ante == 600


def test_drawmaha_plays_two_cards_with_the_board_and_all_five_without_it():
    table = Table("drawmaha", "7c 7d 7h 2s 3d", "As Ah 4c 9d Jh", middle="Ad Kc 8s Qh 5c")
    assert table.until("draw").hand.rounds == 2
    assert table.winners() == {"high": "B", "low": "A"}
    assert (table.held("A"), table.held("A", "low")) == ("a pair of sevens", "three sevens")


def test_the_board_is_no_help_to_the_low_of_the_five_held():
    table = Table("drawmaha-2-7", "2c 3d Kh Ks Qd", "9s 8h 4d 3h 2h", middle="4c 5d 7s Kd Jc")
    assert table.winners() == {"high": "A", "low": "B"}


def test_an_ace_is_high_in_both_halves_of_badeucy_and_low_in_both_of_badacey():
    hands = "Ac 2d 3h 4s 6c", "2c 3d 4h 5s 7c"
    assert Table("badeucy", *hands).winners() == {"high": "B", "low": "B"}
    assert Table("badacey", *hands).winners() == {"high": "A", "low": "A"}


def test_razzdugi_is_brought_in_as_razz_and_its_first_half_has_the_odd_cent():
    table = Table("razzdugi", "Ac 2c 3c 4c 5c 6c 7c", "Ad 2h Ks 3s 9c Qd Jh", "Th Td Ts 8h 8d 8s Kh")
    assert table.turn == "B"
    first, second = table.until().hand.settlement.pots[0].shares
    assert (first.winners, second.winners, first.amount - second.amount) == ((0,), (1,), 1)


def test_archie_needs_nines_for_high_and_a_lone_winner_takes_all():
    assert Table("archie", "9c 9d 2h 3s 4c", "8c 8d Ah Ks Qc").winners() == {"high": "A"}
    assert Table("archie", "2c 3d 4h 5s 8h", "8c 8d Ah Ks Qc").winners() == {"low": "A"}


def test_with_no_winner_of_either_half_the_players_share_the_pot():
    table = Table("archie", "7c 7d 2h 3s 4c", "8c 8d Ah Ks Qc")
    assert table.net() == [0, 0]
    assert told(table) == ["Nobody qualifies, so A and B share 50c equally."]


def test_high_only_takes_the_qualifier_away_with_the_low():
    assert Table("archie", "7c 7d 2h 3s 4c", "8c 8d Ah Ks Qc", high_only=True).winners() == {"high": "B"}


def test_two_boards_can_be_declared_for_by_their_names():
    table = Table("double-board-holdem", "3s 4s", "9c Ah", middle=TWO_BOARDS, declare=True).until("declare")
    assert [choice.label for choice in table.hand.decision.choices] == ["Top board", "Bottom board", "Both"]
    assert table.declare("low", "high").winners() == {"high": "B", "low": "A"}


def test_in_soko_four_to_a_flush_beats_aces_and_speaks_first():
    table = Table("soko", "9c 2h 5h 7h Jh", "3d As Ad Kc 8s")
    assert table.until("bet", round=4).turn == "A"
    assert (table.winners(), table.held("A")) == ({"high": "A"}, "four to a flush, jack high")


def test_five_and_a_half_is_hit_exactly_and_no_holding_takes_all():
    table = Table("5-21", "5c Kd", "6c Qd", "Ts As").declare("low", "low", "high")
    assert (table.winners(), table.held("A", "low")) == ({"high": "C", "low": "A"}, "5½")
    assert table.hand.view(None).sides == ("21", "5½")
    assert not table.hand.rules.game.takes_all
