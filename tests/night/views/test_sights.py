from random import Random

import pytest

from homegame.bots.simple import RandomPolicy
from homegame.night import commands as c
from homegame.night.views.sights import Sights


@pytest.mark.parametrize("game", ["holdem", "anaconda", "guts"])
def test_sights_that_are_kept_are_those_that_would_be_made_afresh(three, game):
    night, policy, chance, done = three.table._night, RandomPolicy(1), Random(1), set()
    kept = Sights(night)
    for _ in range(120):
        name, hand = chance.choice(["Ann", "Bob", "Cy"]), three.public.hand
        you = three.see(name).you
        if you.take_back is not None and chance.random() < 0.5:
            three.do(name, c.TakeBack(hand, you.take_back))
            three.act(policy=policy)  # so the hand may be as long as it was, and yet another
            done.add("take back")
        elif you.showable:
            three.do(name, c.Show(hand, you.showable[:1]))
            done.add("show")
        elif three.table.phase == "playing":
            three.act(policy=policy)
        elif three.table.phase == "showdown":
            three.ready()
        else:
            three.deal(game)
        kept.note_change()
        for seat in (None, 0, 1, 2):
            assert kept.of(seat) == Sights(night).of(seat)
    assert done == {"take back", "show"}


def test_chat_does_not_have_the_hand_looked_at_again(three):
    three.deal()
    sights = Sights(three.table._night)
    before = sights.of(0)
    three.do("Bob", c.Say("Nice hand"))
    sights.note_change()
    assert sights.of(0) is before


def test_a_resumed_hand_leaves_the_screens_when_it_is_cleared(three):
    three.deal()
    three.play_out()
    three.connected.clear()
    three.restart()
    assert three.see("Ann").showdown
    three.do("Ann", c.MoveOn(1, "showdown"))
    assert three.see("Ann").view is None
