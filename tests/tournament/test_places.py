"""A tournament's record: who may buy what, the clock, places and bounties."""

import pytest
from engine.playing import act, check_until, deal
from msgspec.structs import replace

from homegame import BadInput, wire
from homegame.tournament.knockouts import Knockout, knockouts
from homegame.tournament.levels import Level
from homegame.tournament.plan import BadPlan, Offer, Plan
from homegame.tournament.tournament import NotAllowed, Tournament

LEVELS = (Level(10, 5, 10), Level(10, 10, 20, break_minutes=5), Level(10, 25, 50))
PLAN = Plan(entry=1000, chips=1000, levels=LEVELS, prizes=(50, 30, 20), bounty=101)
MINUTE = 60


def begun(players=4, **changes):
    tournament = Tournament(replace(PLAN, **changes))
    for player in range(players):
        tournament.enter(player, 0)
    tournament.start(0)
    return tournament


def results(tournament):
    return {each.player: (each.place, each.prize, each.bounties) for each in tournament.standings()}


def all_in(stacks):
    hand = deal("nl-holdem", stacks, "2c 7d", "3c 8d", "As Ah", middle="Ks Qh 9c 5s 4d")
    return check_until(act(hand, f"C raise {stacks[2]}"))


def test_two_out_on_one_hand_are_placed_by_their_chips_at_its_start():
    tournament = begun(3)
    tournament.knock_out(knockouts(all_in([400, 600, 2000]), range(3)))
    tournament.finish()
    assert results(tournament) == {2: (1, 1500, 303), 1: (2, 900, 0), 0: (3, 600, 0)}


def test_equal_stacks_that_go_out_together_share_those_prizes():
    tournament = begun(3)
    tournament.knock_out(knockouts(all_in([500, 500, 2000]), range(3)))
    tournament.finish()
    assert results(tournament) == {2: (1, 1500, 303), 0: (2, 750, 0), 1: (2, 750, 0)}


def test_a_bounty_goes_to_the_winner_of_the_last_pot_that_its_owner_was_in():
    hand = deal("nl-holdem", [100, 500, 900], "As Ah", "2c 7d", "Kd Kh", middle="Js Qh 9c 5s 4d")
    assert knockouts(check_until(act(hand, "C raise 900")), "ABC") == (Knockout("B", 500, ("C",)),)


def test_the_bounty_of_a_split_pot_goes_to_the_high_half():
    hand = deal(
        "omaha-8", [25, 500, 500], "9c 9d Tc Td", "As 2h Jc Jd", "Kd Kh Qc Qd", middle="Ks 8h 7c 3s 3d"
    )
    assert knockouts(check_until(hand), "ABC") == (Knockout("A", 25, ("C",)),)


def test_a_rebuy_brings_a_player_back_with_a_new_bounty_and_those_below_keep_their_order():
    tournament = begun(rebuy=Offer(500, 800, until=2))
    tournament.knock_out([Knockout(0, by=(1, 2))])
    tournament.knock_out([Knockout(3, by=(1,))])
    assert tournament.rebuy(0, 24 * MINUTE).price == 601
    assert (tournament.pool, tournament.chips_in_play, tournament.left) == (4500, 4800, [0, 1, 2])
    assert results(tournament) == {0: (None, 0, 0), 1: (None, 0, 152), 2: (None, 0, 50), 3: (4, 0, 0)}
    with pytest.raises(NotAllowed, match="no rebuys now"):
        tournament.rebuy(3, 25 * MINUTE)
    tournament.knock_out([Knockout(0)])
    with pytest.raises(NotAllowed, match="each may have 1"):
        tournament.rebuy(0, 0)


def test_the_add_on_and_late_entry_keep_to_their_levels():
    tournament = begun(add_on=Offer(500, 800, until=2), late_entry=1)
    times = [minute * MINUTE for minute in (9, 10, 24, 25)]
    assert [tournament.may_add_on(0, time) for time in times] == [False, True, True, False]
    assert [tournament.takes_entries(time) for time in times] == [True, False, False, False]


def test_it_cannot_start_with_more_prizes_than_players_unless_more_may_come():
    with pytest.raises(BadPlan, match="more prizes"):
        begun(2)
    assert begun(2, late_entry=1).prizes == [1250, 750]


def test_a_deal_places_by_chips_and_must_come_to_the_prizes_left():
    tournament = begun(3)
    tournament.knock_out([Knockout(1, by=(0,))])
    before = wire.encode(tournament)
    with pytest.raises(BadInput, match="less than the prizes left"):
        tournament.agree({0: 1000, 2: 2000}, {0: 1000, 2: 1000})
    assert wire.encode(tournament) == before
    tournament.agree({0: 1000, 2: 2000}, {0: 1100, 2: 1300})
    assert results(tournament) == {2: (1, 1300, 101), 0: (2, 1100, 202), 1: (3, 600, 0)}


def test_the_clock_moves_a_level_or_break_at_a_time():
    tournament, seen = begun(), []
    for move in [tournament.move_on] * 3 + [tournament.move_back] * 4:
        move(100)
        moment = tournament.moment(100)
        assert tournament.elapsed(100) == moment.began
        seen.append(moment.level + moment.on_break / 2)
    assert seen == [2, 2.5, 3, 2.5, 2, 1, 1]


def test_editing_levels_keeps_the_place_on_the_clock_and_prices_cannot_change():
    tournament, now = begun(), 13 * MINUTE
    tournament.revise(replace(PLAN, levels=(Level(30, 5, 10), Level(8, 10, 20))), now)
    moment = tournament.moment(now)
    assert (moment.level, moment.ends - tournament.elapsed(now)) == (2, 5 * MINUTE)
    with pytest.raises(NotAllowed, match="cannot change"):
        tournament.revise(replace(PLAN, entry=1), now)
