from contextlib import suppress
from random import Random

import pytest

from homegame.night import capacity
from homegame.night import commands as c
from homegame.night.errors import Refused

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")


def big_blind(evening):
    """Who has posted the most, as the engine tells it."""
    return evening.seat(max(evening.see().view.seats, key=lambda seat: seat.bet).name)


def assert_moved_on_one(table, last, poster):
    dealt = [seat for seat in table.seats if seat.player in table.lineup]
    others = [seat for seat in dealt if seat.name != last.name]
    assert poster == min(others, key=lambda seat: (seat.chair - last.chair - 1) % capacity.SEATS)
    assert table.dealer == dealt[dealt.index(poster) - min(2, len(dealt) - 1)].player


@pytest.mark.parametrize("seed", range(4))
def test_the_big_blind_moves_on_exactly_one_player_whoever_comes_or_goes(evening, seed):
    chance, last, sizes = Random(seed), None, []
    evening.do("Ann", c.Configure(game="holdem"))
    evening.start(*NAMES[:3])
    while len(sizes) < 40:
        table = evening.public
        if table.phase == "playing":
            poster = big_blind(evening)
            if last:
                assert_moved_on_one(table, last, poster)
            last = poster
            sizes.append(len(table.lineup))
            while evening.table.phase == "playing":
                evening.act("fold")
        elif table.phase != "waiting" and chance.random() < 0.4:
            evening.do("Ann", c.MoveOn(table.hand, table.phase))
        else:
            name = chance.choice(NAMES)
            evening.connect(name)
            with suppress(Refused):
                evening.do(name, chance.choice([c.Sit(name), c.Sit(name), c.Leave(), c.SitOut()]))
    assert {2, 3} <= set(sizes)


def test_under_a_rotation_the_blinds_move_on_across_a_restart_as_three_become_two(evening):
    evening.do("Ann", c.Configure(rotation="horse"))
    evening.start("Ann", "Bob", "Cy")
    evening.deal()
    assert big_blind(evening).name == "Cy"
    evening.play_out()
    evening.do("Ann", c.Leave())
    evening.restart()
    evening.ready()
    assert (big_blind(evening).name, evening.dealer) == ("Bob", "Cy")


def test_at_dealers_choice_the_caller_deals_wherever_the_blinds_fall(three):
    three.play_hand()
    three.do("Ann", c.Leave())
    three.deal()
    assert (three.dealer, big_blind(three).name) == ("Bob", "Cy")
