import pytest

from homegame.bots.simple import RandomPolicy
from homegame.engine.events import Dealt
from homegame.night import commands as c
from homegame.night.storage.state import Cue
from homegame.night.views.beats import Beats


@pytest.mark.parametrize("game", ["guts", "night-baseball", "screw-your-neighbor"])
def test_beats_that_are_kept_are_those_that_would_be_made_afresh(three, game):
    night, kept, policy, made = three.table._night, Beats(), RandomPolicy(1), 0
    for move in range(40):
        three.ready()
        three.deal(game)
        if three.table.phase == "playing":
            name = three.awaited
            three.act(policy=policy)
            if move % 7 == 0 and (number := three.see(name).you.take_back) is not None:
                three.do(name, c.TakeBack(three.public.hand, number))
        three.clock.advance(1)
        for seat in (None, 0, 2):
            beats = kept.due(night, seat, night.now)
            assert beats == Beats().due(night, seat, night.now)
            made += len(beats)
    assert made > 50


def test_a_beat_is_not_kept_for_another_hand_that_has_the_same_event_at_its_place(three):
    night, kept, beats = three.table._night, Beats(), []
    for _ in range(2):
        three.deal("holdem")
        last = max(index for index, event in enumerate(night.hand.events) if isinstance(event, Dealt))
        night.state.cues = [Cue(last, 1e6)]
        beats.append(kept.due(night, 0, night.now))
        assert beats[-1] == Beats().due(night, 0, night.now)
        three.play_out()
        three.ready()
    assert beats[0] != beats[1]
