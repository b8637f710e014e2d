"""Declarations, in games small enough to work out by hand. A hand is its high mark and its low mark."""

import numpy as np
import pytest

from homegame.bots.declaring import CLAIMS, Declarations


def marks(*hands):
    return np.array(hands).T


def how_often(hand, own, *rivals, allowed=None):
    seats = dict(enumerate(marks(*each) for each in (own, *rivals)))
    plan = Declarations(seats, dict.fromkeys(seats, CLAIMS) | (allowed or {}))
    made = plan.made(0, marks(*[hand] * 2000), np.random.default_rng(0))
    return dict(zip(CLAIMS, np.bincount(made, minlength=3) / len(made), strict=True))


def test_a_hand_that_is_best_on_both_sides_takes_the_whole_pot():
    assert how_often((9, 9), [(9, 9)], [(5, 5)])["both"] > 0.95


def test_a_hand_that_loses_on_both_sides_goes_where_the_other_will_not():
    assert how_often((1, 1), [(1, 1)], [(5, 5)], allowed={1: ("high",)})["low"] > 0.99


def test_a_beaten_hand_that_must_be_guessed_goes_each_way_equally_often():
    often = how_often((1, 1), [(1, 1)], [(5, 5)], allowed=dict.fromkeys((0, 1), CLAIMS[:2]))
    assert often == pytest.approx({"high": 0.5, "low": 0.5, "both": 0}, abs=0.1)


def test_a_hand_does_not_go_both_into_a_tie():
    assert how_often((9, 5), [(9, 5)], [(1, 5)])["both"] < 0.01


def test_a_side_that_a_hand_does_not_qualify_for_is_never_claimed():
    assert how_often((1, 0), [(1, 0)], [(5, 5)])["high"] == 1


def test_going_both_needs_every_rival_beaten():
    assert how_often((8, 8), [(8, 8)], [(5, 1)], [(1, 9)])["high"] > 0.99
