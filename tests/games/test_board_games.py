from games.stacked import Table
from msgspec.structs import replace

from homegame import Hand, load_game
from homegame.engine.events import Turned


def test_cincinnati_moves_the_opening_round_the_table_and_plays_any_five_of_ten():
    table = Table("cincinnati", "2c 7d 9h Jc Kd", "", "", middle="As Ks Qs Js Ts")
    assert [table.until("bet", round).turn for round in (1, 2, 3)] == ["A", "B", "C"]
    assert table.do("C check, A check, B fold").turn == "A"  # the fourth seat of three
    assert table.held("A") == "a royal flush"


def test_twin_beds_takes_both_cards_of_one_pile_and_exactly_three_from_the_hand():
    table = Table("twin-beds", "As Ad Ac Ah 2c", "", middle="Ks Kd 3c 4d 9h Ts Jc 7d")
    assert (table.held("A"), table.held("A", "low")) == ("a full house, aces over kings", "a pair of aces")
    assert [turned.places for turned in table.events(Turned)] == [
        (1,),
        (3,),
        (5,),
        (7,),
        (2,),
        (4,),
        (6,),
        (8,),
    ]


def test_fiery_cross_plays_one_arm_for_high_and_the_other_for_low_but_never_a_corner():
    table = Table("fiery-cross", "Ks Kd As 2d", "9c 9d Th Jc", middle="Kc 3h Kh 4s 6c")
    assert table.declare("both", "high").winners() == {"both": "A"}
    assert (table.held("A"), table.held("A", "low")) == ("four kings", "6-4-3-2-A")
    assert Table("fiery-cross", "Ks Kd 9s 2d", "", middle="Kc Kh 3h 4s 6c").held("A") == "three kings"


def test_fiery_bingo_sells_cards_after_the_deal_and_again_before_the_fourth_cards_bet():
    table = Table("fiery-bingo", "2c 4d 6h 8s As Ad Ac Ah", "3c 5d 7h 9s")
    assert table.do("A draw 2c 4d 6h 8s").pot == 20 + 50
    assert table.do("B draw 3c 5d 7h").pot == 70 + 75
    table.until("draw")
    assert (len(table.events(Turned)), table.hand.rounds, table.cards("A")) == (4, 4, "As Ad Ac Ah /")


def test_fiery_bingo_offers_all_four_to_a_player_who_cannot_afford_three():
    assert Table("fiery-bingo", "2c 4d 6h 8s", "", stacks=[60, 500]).do("A draw:all 2c 4d 6h 8s").pot == 70


def test_tic_tac_holdem_announces_its_rows_and_plays_a_diagonal():
    table = Table("tic-tac-holdem", "As Ks", "2h 2s", middle="7c 8d Qs 2c 4d 9h 5c Ts Js")
    assert table.held("A") == "a royal flush"
    assert [turned.announce for turned in table.events(Turned)] == ["", "Tic", "Tac", "Hold'em!"]
    assert table.hand.view(None).layout == ((3, 4, 5), (1, 9, 2), (6, 7, 8))


def openers(rules, folding):
    """Who is first asked in each round at a table of six, where these seats fold at once."""
    hand, first = Hand(rules, [5000] * 6, seed=0), {}
    while decision := hand.decision:
        first.setdefault(hand.rounds, decision.seat)
        hand.answer(decision.choose("fold") if decision.seat in folding else decision.harmless())
    return list(first.values())


def test_cincinnati_counts_every_seat_dealt_in_and_the_next_live_one_stands_in():
    assert openers(load_game("cincinnati"), {0}) == [0, 1, 2, 3, 4]
    assert openers(load_game("cincinnati"), {1, 4, 5}) == [0, 2, 2, 3, 0]


def test_a_hand_stored_when_only_live_seats_were_counted_plays_on_as_it_began():
    assert openers(replace(load_game("cincinnati"), counts_folded_seats=False), {0}) == [0, 2, 3, 4, 5]
