import pytest
from evening import FIRST_SEAT_WINS

from homegame import wire
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.play import runout, timers


@pytest.fixture
def all_in(three):
    """Bob's aces are called by Cy and Ann before the flop, and Cy is asked whether he will muck."""
    three.decks = [FIRST_SEAT_WINS]
    three.deal("nl-holdem")
    three.act("call")
    three.act("raise", 2000)
    three.act("call")
    three.act("call")
    return three


def seen(view):
    return sum(map(bool, view.board)), sum(all(seat.down) for seat in view.seats if seat.down)


def test_an_all_in_comes_street_by_street_and_then_hand_by_hand(all_in):
    beats, now = all_in.see().runout, all_in.see().now
    assert [seen(beat.view) for beat in beats] == [(0, 0), (3, 0), (4, 0), (5, 0), (5, 1)]
    assert [beat.until - now for beat in beats] == pytest.approx(
        [runout.CUE_SECONDS * n for n in range(1, 6)]
    )
    all_in.wait(2 * runout.CUE_SECONDS + 0.1)
    assert [seen(beat.view) for beat in all_in.see().runout] == [(4, 0), (5, 0), (5, 1)]


def test_no_beat_tells_the_result_or_a_mucked_card_however_soon_the_hand_ends(all_in):
    all_in.act("muck")
    all_in.act("show")
    for name in ("TV", "Ann", "Bob"):
        snapshot = all_in.see(name)
        assert (snapshot.table.phase, len(snapshot.runout)) == ("showdown", 7)
        for beat in snapshot.runout:
            assert (beat.view.settlement, beat.view.decision, beat.view.pot) == (None, None, 6000)
            assert not any(seat.stack or seat.awaited for seat in beat.view.seats)
        assert not any(word in wire.encode(snapshot.runout) for word in (b" win", b"7c", b"2d"))


def test_the_clocks_start_when_the_cards_have_been_seen(all_in):
    assert all_in.seat("Cy").turn.deadline == all_in.see().runout[-1].until + timers.MUCK_SECONDS
    all_in.play_out()
    assert all_in.public.deadline == all_in.see().runout[-1].until + timers.SHOWDOWN_SECONDS


def test_a_hand_with_betting_left_is_not_held_up(three):
    three.deal()
    while three.table.phase == "playing":
        three.act()
        assert three.see().runout == ()


def test_past_hands_name_a_winner_who_took_less_than_he_put_in(evening):
    evening.sit("Ann", "Bob")
    evening.sit("Cy", buy_in=1900)
    evening.do("Ann", c.Start())
    evening.decks = [Deck.arranged("Ks Kd", "As Ad", "Qs Qd", middle="2c 7d 9h 3s 4c")]
    evening.deal("nl-holdem")
    evening.act("raise", 2000)
    evening.play_out()
    (hand,) = evening.table.past_hands()
    assert (hand.winners, hand.results[0]) == (["Bob", "Cy"], ("Bob", -1800))
