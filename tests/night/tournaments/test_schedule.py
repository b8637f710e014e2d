"""The clock and the blinds."""

import pytest
from contest import THREE

from homegame.night import commands as c
from homegame.night.errors import TooLate
from homegame.night.table import MARK_SECONDS


def blinds(evening):
    return evening.table.rules().stakes.blinds


def posted(evening):
    """Who has the small blind and who the big."""
    evening.deal("nl-holdem")
    seats = sorted((seat for seat in evening.see().view.seats if seat.bet), key=lambda seat: seat.bet)
    return [seat.name for seat in seats]


def test_a_new_level_starts_with_the_next_hand(evening):
    evening.begin(*THREE)
    evening.deal()
    evening.jump(600)
    assert (evening.board.level.number, blinds(evening)) == (2, (10, 20))
    assert "Level 2 from the next hand: blinds 20 and 40." in evening.news
    evening.play_hand()
    assert blinds(evening) == (20, 40)


def test_a_game_that_has_been_called_but_not_dealt_takes_the_new_level(evening):
    evening.begin(*THREE)
    evening.do("Ann", c.MoveClock(1, False))
    with pytest.raises(TooLate):
        evening.do("Ann", c.MoveClock(1, False))
    assert (evening.table.phase, blinds(evening)) == ("reading", (20, 40))


def test_a_pause_stops_the_clock(evening):
    evening.begin(*THREE)
    evening.jump(100)
    evening.do("Ann", c.Pause())
    evening.jump(5000)
    evening.do("Ann", c.Pause(False))
    assert (evening.board.level.number, evening.time_left) == (1, 500)


def test_a_kill_in_mid_level_resumes_the_hand_with_the_same_time_left(evening):
    evening.begin(*THREE, "Di", bounty=100)
    evening.bust("Ann", "Di")
    evening.jump(700)
    evening.wait(MARK_SECONDS + 2)
    before, left = evening.see("Bob"), evening.time_left
    evening.restart(downtime=3600)
    after = evening.see("Bob")
    assert (after.view, after.table.tournament) == (before.view, before.table.tournament)
    assert evening.board.level.number == 2 and 0 <= evening.time_left - left <= MARK_SECONDS


def test_a_restart_while_an_all_in_is_run_out_loses_no_knock_out(evening):
    evening.begin(*THREE)
    evening.showdown("Ann", "Bob")
    evening.restart(downtime=60)
    evening.ready()
    assert evening.places == {"Ann": None, "Cy": None, "Bob": 3}


@pytest.mark.parametrize("minutes", [1, 7])
def test_a_break_waits_for_the_hand_however_long_that_takes_and_is_then_whole(evening, minutes):
    evening.begin(*THREE)
    evening.deal()
    evening.do("Ann", c.MoveClock(1, False))
    evening.do("Ann", c.MoveClock(2, False))
    for _ in range(6 * minutes):
        evening.jump(10)
    evening.shove(evening.lineup[0])
    evening.ready()
    assert (evening.table.phase, evening.board.on_break, evening.time_left) == ("waiting", True, 300)
    evening.jump(300)
    assert (evening.table.phase, blinds(evening)) == ("playing", (50, 100))


@pytest.mark.parametrize("game", ["nl-holdem", None], ids=["one game", "dealer's choice"])
@pytest.mark.parametrize("falls", ["small blind", "big blind", "button"])
def test_going_heads_up_the_button_has_the_small_blind_and_nobody_the_big_twice(evening, game, falls):
    evening.begin(*THREE, game=game)
    small, big = posted(evening)
    (button,) = set(THREE) - {small, big}
    loser, due = {
        "small blind": (small, [big, button]),
        "big blind": (big, [small, button]),
        "button": (button, [big, small]),
    }[falls]
    evening.bust(due[0], loser)
    assert posted(evening) == due
    assert evening.dealer == evening.awaited == due[0]
    evening.shove(due[1])
    evening.ready()
    assert posted(evening) == due[::-1]
