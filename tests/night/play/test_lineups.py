"""More players than the game seats, and changes of seats."""

from collections import Counter
from itertools import pairwise

import pytest

from homegame.night import commands as c
from homegame.night.errors import TooLate

TEN = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def names(players):
    return [TEN[player] for player in players]


def around(evening):
    return [seat.name for seat in evening.public.seats]


def deal(evening):
    if evening.table.phase == "reading":
        evening.do("Ann", c.MoveOn(evening.public.hand, "reading"))


def fold_round(evening):
    """Play a hand with blinds as quickly as can be, and return who posted the big one."""
    deal(evening)
    poster = max(evening.see().view.seats, key=lambda seat: seat.bet).name
    while evening.table.phase == "playing":
        evening.act("fold")
    evening.do("Ann", c.MoveOn(evening.public.hand, "showdown"))
    return poster


def test_the_dealer_sits_out_a_game_that_seats_too_few_and_then_those_on_his_right(evening):
    evening.start(*TEN)
    assert not next(game for game in evening.table.picker().games if game.id == "baseball").refusal
    evening.do("Ann", c.Call(1, "baseball"))
    assert names(evening.public.left_out) == ["Ann", "Jo", "Ivy"]
    deal(evening)
    evening.restart()
    table = evening.public
    assert (names(table.lineup), evening.dealer) == (list(TEN[1:8]), "Ann")
    assert table.why_left_out == "Baseball seats 7, so Ann, who deals, sits this hand out with Jo and Ivy."
    assert table.why_left_out in evening.news
    assert evening.see("Jo").status == "Baseball seats 7, so on the dealer's right you sit this hand out."
    assert evening.see("Jo").view == evening.see("TV").view
    evening.play_out()
    evening.ready()
    assert (evening.dealer, evening.public.left_out) == ("Bob", [])


def test_in_a_rotation_everybody_sits_out_as_often_and_posts_the_big_blind_in_turn(evening):
    evening.do("Ann", c.Configure(rotation="horse"))
    evening.start(*TEN)
    out, posters = Counter(), []
    for _ in TEN:
        assert len(evening.public.lineup) == 8
        out.update(names(evening.public.left_out))
        posters.append(fold_round(evening))
    assert out == dict.fromkeys(TEN, 2)
    assert posters == [*TEN[2:], *TEN[:2]]


def test_a_surprise_is_a_game_that_seats_everybody(evening):
    evening.start(*TEN)
    evening.do("Ann", c.Call(1))
    assert len(evening.public.lineup) == 10


def test_the_deal_goes_round_the_seats_as_the_host_has_arranged_them(three):
    three.do("Ann", c.Arrange((0, 2, 1)))
    three.play_hand()
    assert (around(three), three.dealer) == (["Ann", "Cy", "Bob"], "Cy")


def test_a_hand_on_the_table_keeps_its_seats_and_a_latecomer_follows_the_new_order(three):
    three.deal()
    three.do("Ann", c.Arrange((2, 1, 0)))
    three.sit("Di")
    three.restart()
    assert around(three) == ["Ann", "Bob", "Cy", "Di"]
    three.play_out()
    three.ready()
    assert around(three) == ["Cy", "Bob", "Ann", "Di"]


@pytest.mark.parametrize("order", [(), (0, 1), (0, 1, 1), (0, 1, 2, 3)])
def test_an_arrangement_names_everybody_once(three, order):
    with pytest.raises(TooLate, match="everybody at the table once"):
        three.do("Ann", c.Arrange(order))


def test_however_seats_are_drawn_all_post_the_big_blind_once_before_anyone_posts_it_again(evening):
    evening.do("Ann", c.Configure(game="holdem"))
    evening.start(*TEN[:4])
    posters, orders = [], set()
    for hand in range(24):
        if hand % 3:
            evening.do("Ann", c.DrawSeats())
        orders.add(tuple(around(evening)))
        posters.append(fold_round(evening))
    assert len(orders) > 4
    assert all(len(set(posters[first : first + 4])) == 4 for first in range(0, 24, 4))
    assert all(one != next_one for one, next_one in pairwise(posters))
