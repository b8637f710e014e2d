import pytest

from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate


def ask(evening, phone="new phone", seat="Bob"):
    evening.do(phone, c.AskForSeat(seat))
    return evening.see(phone).you.requests[0].number


def holds_cards(evening, phone):
    return evening.see(phone).view.seat is not None


def has_history(evening, phone, hand=1):
    return evening.table.hand_record(evening.who(phone), hand).seat is not None


def test_a_request_is_shown_to_the_asker_the_host_and_the_seats_phone_alone(three):
    number = ask(three, seat="bob")
    (request,) = three.see("Ann").you.requests
    assert (request.number, request.name, request.own, request.present) == (number, "Bob", False, True)
    assert three.see("Bob").you.claims == [request]
    assert three.see("new phone").you.requests[0].own
    for other in ("Cy", "TV"):
        assert three.see(other).you.requests == three.see(other).you.claims == []


def test_the_host_cannot_take_the_live_cards_of_a_phone_that_is_here(three):
    three.deal()
    number = ask(three)
    with pytest.raises(Refused, match="Bob's phone is here"):
        three.do("Ann", c.GiveSeat(number))
    assert holds_cards(three, "Bob") and not holds_cards(three, "new phone")
    assert three.see("Ann").you.requests[0].number == number


def test_between_hands_the_seat_moves_without_its_history_and_the_old_phone_is_told(three):
    three.deal()
    three.act()
    three.act("fold")
    three.play_out()
    three.do("Ann", c.GiveSeat(ask(three)))
    three.restart()
    assert three.see("new phone").view == three.see("TV").view
    assert not has_history(three, "new phone")
    assert three.see("Bob").you.notice.startswith("The host gave Bob's seat to a new phone.")
    three.do("Ann", c.MoveOn(1, "showdown"))
    three.do("new phone", c.Call(2, "holdem"))
    assert holds_cards(three, "new phone")


def test_the_seat_of_a_phone_that_is_away_moves_with_the_hand_in_play_and_no_earlier_one(three):
    three.play_hand()
    three.deal()
    view = three.see("Bob").view
    three.disconnect("Bob")
    number = ask(three)
    three.do("Ann", c.GiveSeat(number))
    assert three.see("new phone").view == view
    assert not holds_cards(three, "Bob") and not has_history(three, "new phone")
    with pytest.raises(TooLate):
        three.do("Ann", c.GiveSeat(number))


@pytest.mark.parametrize(("name", "consent"), [("Bob", c.YieldSeat), ("Ann", c.GiveSeat)])
def test_with_its_phones_consent_a_seat_moves_at_once_and_whole(three, name, consent):
    three.play_hand()
    three.deal()
    three.do(name, consent(ask(three, seat=name)))
    assert holds_cards(three, "new phone") and has_history(three, "new phone")
    assert not holds_cards(three, name)
    assert three.see("new phone").you.host == (name == "Ann")


@pytest.mark.parametrize("name", ["Ann", "Cy", "new phone"])
def test_nobody_can_consent_for_another(three, name):
    with pytest.raises(Forbidden):
        three.do(name, c.YieldSeat(ask(three)))


@pytest.mark.parametrize(("name", "answer"), [("Ann", c.GiveSeat), ("Bob", c.YieldSeat)])
def test_a_request_that_is_turned_down_gives_nothing_and_says_so(three, name, answer):
    three.do(name, answer(ask(three, "stranger"), allow=False))
    you = three.see("stranger").you
    assert (you.role, you.requests) == ("spectator", [])
    assert "turned down your request" in you.notice
    three.sit("stranger")
    assert three.see("stranger").you.notice is None


def test_a_seated_player_cannot_ask_for_a_second_seat(three):
    with pytest.raises(Refused, match="already at this table"):
        three.do("Cy", c.AskForSeat("Bob"))
