"""Several seats on one phone."""

import pytest
from msgspec.structs import replace

from homegame.night import commands as c
from homegame.night.errors import Forbidden, NameTaken, Refused

ANN, BOB, CY, DI = range(4)


@pytest.fixture
def shared(three):
    """Di has no phone, and plays on Bob's."""
    three.do("Bob", c.Sit("Di", share=True))
    return three


def do_as(evening, phone, player, command):
    evening.table.apply(replace(evening.who(phone), player=player), c.Request(f"{player}", command))


def deal(evening, game="holdem"):
    evening.do("Ann", c.Call(1, game))
    evening.do("Ann", c.MoveOn(1, "reading"))


def shows(evening, phone):
    """Whose cards the phone is sent."""
    view = evening.see(phone).view
    return None if view.seat is None else view.seats[view.seat].name


def borrow(evening, phone, name):
    evening.do(phone, c.AskForSeat(name, share=True))
    return next(request.number for request in evening.see(phone).you.requests if request.own)


def test_a_shared_phone_is_sent_only_what_the_tv_is_until_a_seat_is_uncovered(shared):
    shared.do("Ann", c.Configure(live_odds=True))
    deal(shared)
    covered = shared.see("Bob")
    assert (covered.you.shared, covered.you.player, covered.view) == ([BOB, DI], None, shared.see("TV").view)
    assert shared.table.odds_question(shared.who("Bob")) is None
    assert shared.seat("Di").connected and shared.seat("Di").plays_on == "Bob's phone"
    for player, name in ((DI, "Di"), (BOB, "Bob"), (None, None)):
        shared.do("Bob", c.Uncover(player))
        assert shows(shared, "Bob") == name


@pytest.mark.parametrize("phone", ["Ann", "Cy", "a stranger"])
def test_no_other_phone_can_uncover_a_seat_or_speak_for_it(shared, phone):
    with pytest.raises(Forbidden):
        shared.do(phone, c.Uncover(DI))
    with pytest.raises(Forbidden):
        do_as(shared, phone, DI, c.Leave())


def test_the_cover_falls_at_the_deal_after_a_turn_and_when_the_phone_wakes(shared):
    shared.do("Bob", c.Uncover(DI))
    deal(shared)
    assert (shows(shared, "Bob"), shared.awaited) == (None, "Di")
    shared.do("Bob", c.Uncover(DI))
    shared.do("Bob", shared.command_for("Bob"))
    assert shows(shared, "Bob") is None
    shared.do("Bob", c.Uncover(DI))
    shared.table.connect(shared.who("Bob"))
    assert shows(shared, "Bob") is None
    shared.do("Bob", c.Uncover(DI))
    shared.restart()
    assert shows(shared, "Bob") is None


def test_past_hands_hold_the_cards_of_the_uncovered_seat_alone(shared):
    deal(shared)
    shared.do("Ann", c.EndNight(now=True))
    assert shared.replay("Bob", 1) == shared.replay("TV", 1)
    shared.do("Bob", c.Uncover(DI))
    view = shared.replay("Bob", 1).steps[-1].view
    assert view.seats[view.seat].name == "Di"


def test_each_seat_rebuys_and_votes_for_itself_under_the_cover(shared):
    with pytest.raises(Forbidden, match="Tap your name"):
        shared.do("Bob", c.Rebuy(500, 2000))
    do_as(shared, "Bob", DI, c.Rebuy(500, 2000))
    assert (shared.seat("Di").chips, shared.seat("Bob").chips) == (2500, 2000)
    deal(shared)
    shared.do("Ann", c.Misdeal(1))
    number = shared.public.ballot.number
    do_as(shared, "Bob", DI, c.Vote(number, go_on=True))
    do_as(shared, "Bob", BOB, c.Vote(number, go_on=False))
    assert (shared.public.ballot.go_on, shared.public.ballot.stop) == ([DI], [ANN, BOB])
    assert shows(shared, "Bob") is None


def test_in_a_sealed_decision_the_turn_clock_starts_anew_when_the_phone_is_passed(shared):
    deal(shared, "anaconda")
    while sum(seat.turn is not None for seat in shared.public.seats) == 1:
        name = shared.awaited
        phone = "Bob" if name == "Di" else name
        shared.do(phone, c.Uncover(shared.seat(name).player))
        shared.do(phone, shared.command_for(phone))
    shared.do("Ann", c.Configure(turn_seconds=30))
    shared.wait(25)
    shared.do("Bob", c.Uncover(BOB))
    shared.do("Bob", shared.command_for("Bob"))
    assert shared.seat("Di").turn.deadline == shared.seat("Cy").turn.deadline + 25


def test_a_flat_phones_seat_is_lent_in_mid_hand_and_taken_back_without_anyones_leave(three):
    three.play_hand()
    three.deal()
    three.disconnect("Cy")
    three.do("Ann", c.GiveSeat(borrow(three, "Bob", "Cy")))
    three.restart()
    assert shows(three, "Bob") is None
    three.do("Bob", c.Uncover(CY))
    assert shows(three, "Bob") == "Cy"
    assert three.replay("Bob", 1) == three.replay("TV", 1)
    three.connect("Cy")
    assert (shows(three, "Cy"), three.see("Cy").you.lent) == (None, CY)
    three.do("Cy", c.EndLoan(CY))
    assert shows(three, "Cy") == "Cy" and three.replay("Cy", 1) != three.replay("TV", 1)
    assert shows(three, "Bob") is None, "Cy may still be holding Bob's phone"
    three.do("Bob", c.Uncover(BOB))
    assert (shows(three, "Bob"), three.see("Bob").you.shared) == ("Bob", [])


@pytest.mark.parametrize("in_a_hand", [True, False])
def test_only_a_phone_that_is_here_can_lend_its_seat(three, in_a_hand):
    if in_a_hand:
        three.deal()
    number = borrow(three, "Ann", "Cy")
    with pytest.raises(Refused, match="only that phone can lend"):
        three.do("Ann", c.GiveSeat(number))
    assert three.see("Cy").you.claims[0].borrower == "Ann's phone"
    three.do("Cy", c.YieldSeat(number))
    assert three.see("Ann").you.shared == [ANN, CY]


def test_the_host_cannot_take_a_guests_or_a_borrowed_seats_live_cards(shared):
    shared.disconnect("Cy")
    shared.do("Ann", c.GiveSeat(borrow(shared, "Bob", "Cy")))
    deal(shared)
    for name in ("Cy", "Di"):
        with pytest.raises(Refused, match="phone is here"):
            shared.do("Ann", c.GiveSeat(borrow(shared, "Ann", name)))


def test_a_borrower_can_give_a_seat_back_but_not_away(three):
    three.do("Ann", c.YieldSeat(borrow(three, "Bob", "Ann")))
    three.do("new phone", c.AskForSeat("Ann"))
    assert not three.see("Bob").you.host and not three.see("Bob").you.claims
    with pytest.raises(Forbidden):
        three.do("Bob", c.YieldSeat(three.see("new phone").you.requests[0].number))
    with pytest.raises(Forbidden):
        three.do("Cy", c.EndLoan(ANN))
    three.do("Bob", c.EndLoan(ANN))
    assert three.see("Ann").you.player == ANN


def test_a_guest_moves_to_a_phone_of_his_own_when_the_shared_one_agrees(shared):
    deal(shared)
    shared.do("Di", c.AskForSeat("Di"))
    shared.do("Bob", c.YieldSeat(shared.see("Bob").you.claims[0].number))
    assert (shows(shared, "Di"), shows(shared, "Bob"), shared.see("Bob").you.shared) == ("Di", None, [BOB])


@pytest.mark.parametrize("command", [c.Sit, c.AskForSeat])
def test_a_guest_who_has_left_needs_no_cover_until_he_is_back_with_his_chips(shared, command):
    do_as(shared, "Bob", DI, c.Leave())
    shared.do("Bob", c.Uncover(BOB))
    deal(shared)
    assert shows(shared, "Bob") == "Bob"
    shared.do("Bob", command("di", share=True))
    assert shows(shared, "Bob") is None and shared.row("Di").bought_in == 2000


def test_adding_a_guest_takes_nobodys_seat_and_undoes_no_removal(shared):
    with pytest.raises(NameTaken):
        shared.do("Bob", c.Sit("Cy", share=True))
    shared.do("Ann", c.Remove(DI))
    shared.do("Ann", c.Remove(CY))
    for phone, name in (("Bob", "Di"), ("Cy", "Ed")):
        with pytest.raises(Forbidden, match="removed"):
            shared.do(phone, c.Sit(name, share=True))
