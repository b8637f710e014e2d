import pytest

from homegame.night import commands as c
from homegame.night.errors import Refused, TooLate
from homegame.night.play import hands


def test_the_host_skips_only_a_player_who_is_away_or_slow(three):
    three.deal()
    three.act()
    skip = c.Skip(1, three.seat("Bob").turn.decision)
    for command in (skip, c.PlayOn(three.id("Bob"))):
        with pytest.raises(Refused, match="Bob is here"):
            three.do("Ann", command)
    three.wait(hands.PATIENCE_SECONDS)
    three.do("Ann", skip)
    with pytest.raises(TooLate):
        three.do("Ann", skip)
    assert three.awaited == "Cy" and "skipped Bob" in three.news


def test_playing_on_for_an_absent_player_keeps_him_in_while_it_is_free(three):
    three.deal("stud-hilo")
    three.disconnect("Bob")
    three.do("Ann", c.PlayOn(three.id("Bob")))
    while three.table.phase == "playing":
        assert three.awaited != "Bob"
        three.act()
    assert not three.see().view.seats[0].folded
