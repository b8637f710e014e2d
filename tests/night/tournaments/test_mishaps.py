"""People who go away or make slips while a tournament is played."""

import pytest
from contest import THREE
from msgspec.structs import replace

from homegame.night import commands as c
from homegame.night.errors import Refused, TooLate
from homegame.night.play.timers import ABSENT_SECONDS
from homegame.tournament.plan import Offer


def chips(evening):
    return {seat.name: seat.chips for seat in evening.public.seats}


@pytest.mark.parametrize("going", [("Cy", c.SitOut()), ("Cy", c.Leave()), ("Ann", c.Remove(2))], ids=str)
def test_whoever_goes_is_dealt_in_posts_and_folds_and_cashes_nothing_out(evening, going):
    evening.begin(*THREE)
    evening.do(*going)
    for _ in range(3):
        evening.deal()
        evening.play_out()
        assert evening.see().view.seats[evening.lineup.index("Cy")].folded
        evening.ready()
    assert chips(evening)["Cy"] == 1000 - 10 - 20
    assert (evening.row("Cy").cashed_out, evening.row("Cy").net) == (0, 0)


def test_whoever_left_comes_back_to_his_chips_and_pays_nothing_more(evening):
    evening.begin(*THREE)
    evening.do("Cy", c.Leave())
    evening.play_hand()
    evening.sit("Cy")
    assert (sum(chips(evening).values()), evening.row("Cy").bought_in) == (3000, 1000)
    assert evening.seat("Cy").standing == "in"


def test_a_player_who_was_removed_keeps_the_prize_for_his_place(evening):
    evening.begin(*THREE)
    evening.do("Ann", c.Remove(2))
    evening.bust("Ann", "Bob")
    evening.do("Ann", c.EndNight(now=True))
    assert evening.places["Cy"] == 2 and evening.nets["Cy"] > -100


def test_a_phone_that_has_gone_is_not_waited_for_even_with_no_turn_clock(evening):
    evening.begin(*THREE)
    evening.deal()
    evening.disconnect(gone := evening.awaited)
    evening.wait(ABSENT_SECONDS)
    assert evening.see().view.seats[evening.lineup.index(gone)].folded


def test_a_fold_that_ended_a_hand_can_be_taken_back_but_not_a_call_that_lost_everything(evening):
    evening.begin("Ann", "Bob")
    evening.deal()
    evening.stack_the_deck({"Ann": "As Ad", "Bob": "Ks Kd"}, "2c 7h 9c 4h 3s")
    first = evening.awaited
    evening.act("fold")
    evening.do(first, c.TakeBack(1, evening.see(first).you.take_back))
    assert (evening.table.phase, evening.tournament.stacks) == ("playing", [1000, 1000])
    evening.act("raise", 1000)
    caller, call = evening.awaited, evening.command_for(evening.awaited, "call")
    evening.do(caller, call)
    with pytest.raises(TooLate):
        evening.do(caller, c.TakeBack(1, call.decision))


@pytest.mark.parametrize("game", ["nl-holdem", None], ids=["one game", "dealer's choice"])
def test_a_misdeal_gives_every_chip_back_and_moves_no_blind(evening, game):
    evening.begin(*THREE, game=game)
    evening.play_hand("nl-holdem")
    evening.deal("nl-holdem")
    before = evening.lineup, chips(evening)
    evening.act("raise", 100)
    evening.do("Ann", c.Misdeal(2))
    assert evening.see("Bob").status.endswith("give every chip back?")
    evening.do("Bob", c.Vote(evening.public.ballot.number, go_on=False))
    assert evening.see("Bob").status == "Misdeal. Every chip goes back."
    evening.ready()
    evening.deal("nl-holdem")
    assert (evening.lineup, chips(evening)) == before


def test_a_guest_on_a_shared_phone_enters_goes_out_and_rebuys_for_himself(evening):
    evening.set_up("Ann", "Bob", rebuy=Offer(1000, 1000, 1))
    evening.do("Bob", c.Sit("Cy", share=True))
    evening.do("Ann", c.Start())
    evening.hold(Ann=2000, Cy=20)
    evening.do("Ann", c.MoveOn(1, "reading"))
    evening.stack_the_deck({"Ann": "As Ad", "Cy": "Ks Kd"}, "2c 7h 9c 4h 3s")
    evening.act("call")
    evening.do("Bob", c.Uncover(1))
    evening.act("fold")
    evening.do("Ann", c.MoveOn(1, "showdown"))
    assert evening.tournament.deciding == [2]
    evening.table.apply(replace(evening.who("Bob"), player=2), c.Request("rebuy", c.BuyBackIn(0)))
    assert [evening.row(name).bought_in for name in THREE] == [1000, 1000, 2000]
    assert evening.see("Bob").you.player is None


def test_the_dealer_must_call_a_game_that_seats_everyone_who_is_left(evening):
    evening.begin("Ann", bots=9, game=None)
    with pytest.raises(Refused, match="10 are left"):
        evening.do("Ann", c.Call(1, "razz"))
