import pytest

from homegame.night import commands as c
from homegame.night.errors import Refused
from homegame.night.play import timers

MINUTE = 60


def test_the_deal_waits_until_everyone_has_seen_the_rules_card(three):
    three.do("Ann", c.Call(1, "baseball"))
    three.do("Ann", c.Ready(1))
    three.do("Bob", c.Ready(1))
    assert three.see("Bob").status == "Ann calls Baseball. Waiting for Cy to read the rules."
    assert (three.table.rules().game.id, three.see("Cy").view) == ("baseball", None)
    three.do("Cy", c.Ready(1))
    assert three.table.phase == "playing"


@pytest.mark.parametrize("way", ["he drops off", "time passes", "the host moves on"])
def test_an_absent_player_cannot_hold_up_the_deal(three, way):
    three.do("Ann", c.Call(1, "baseball"))
    three.do("Ann", c.Ready(1))
    three.do("Bob", c.Ready(1))
    if way == "he drops off":
        three.disconnect("Cy")
    elif way == "the host moves on":
        three.do("Ann", c.MoveOn(1, "reading"))
    three.wait(timers.READING_SECONDS if way == "time passes" else 0)
    assert len(three.see().view.seats) == 3


def test_an_empty_room_is_dealt_no_hands(three):
    three.do("Ann", c.Call(1, "razz"))
    for name in ("Ann", "Bob", "Cy"):
        three.disconnect(name)
    assert three.table.due_in() is None


def test_the_same_game_again_needs_no_rules_card_unless_someone_is_new(three):
    three.play_hand("razz")
    three.do("Bob", c.Call(2, "razz"))
    assert three.table.phase == "playing"
    three.play_hand()
    three.sit("Di")
    three.do("Cy", c.Call(3, "razz"))
    assert three.table.phase == "reading"


def test_the_showdown_is_explained_to_each_player_and_clears_by_itself(three):
    three.deal()
    three.play_out()
    (winner,) = three.see().view.settlement.pots[0].shares[0].winners
    story = three.see(three.see().view.seats[winner].name).showdown
    assert story[0].lines[0].text.startswith("You win 75c with")
    three.wait(timers.SHOWDOWN_SECONDS)
    assert (three.table.phase, three.public.hand, three.see().view) == ("calling", 2, None)


@pytest.mark.parametrize("finishes", [True, False])
def test_a_showdown_waits_for_someone_who_is_studying_it_but_not_for_ever(three, finishes):
    three.deal()
    three.play_out()
    three.do("Bob", c.Linger(1))
    three.wait(timers.LINGER_SECONDS - 1)
    assert three.table.phase == "showdown"
    three.do("Bob", c.Ready(1)) if finishes else three.wait(1)
    assert three.table.phase == "calling"
    three.do("Bob", c.Linger(1))
    three.deal()
    three.play_out()
    assert three.public.deadline == three.see().now + timers.SHOWDOWN_SECONDS


def test_the_turn_clock_folds_to_a_bet_and_checks_when_it_is_free(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    assert three.seat("Ann").turn.deadline == three.see().now + 30
    three.wait(30)
    three.act()
    three.wait(30)
    assert [seat.folded for seat in three.see().view.seats] == [False, False, True]
    assert any(three.see().view.board)


def test_two_timeouts_running_sit_a_player_out_until_he_comes_back(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal("stud-hilo")
    absent = three.awaited
    while three.table.phase == "playing":
        three.wait(30) if three.awaited == absent else three.act()
    assert (three.seat(absent).standing, three.see().now) == ("out", 60)
    three.do(absent, c.ComeBack())
    assert three.seat(absent).standing == "in"


def test_a_table_that_everyone_has_walked_away_from_comes_to_rest(three):
    three.do("Ann", c.Configure(turn_seconds=10))
    three.wait(60 * MINUTE)
    assert (three.table.phase, three.table.due_in()) == ("waiting", None)


def test_a_dealer_who_does_not_call_deals_the_last_game_again(three):
    three.play_hand("razz")
    three.wait(10 * MINUTE)
    three.do("Ann", c.Configure(turn_seconds=10))
    three.wait(10 * timers.TURNS_TO_CALL - 1)
    assert three.public.game is None
    three.wait(1)
    assert (three.public.game.id, three.dealer) == ("razz", "Bob")


def test_a_pause_stops_play_and_every_clock(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    three.wait(10)
    three.do("Ann", c.Pause())
    three.wait(60 * MINUTE)
    with pytest.raises(Refused, match="paused"):
        three.act()
    three.do("Bob", c.Say("pizza"))
    three.wait(MINUTE)
    three.do("Ann", c.Pause(False))
    assert three.table.due_in() == 20
