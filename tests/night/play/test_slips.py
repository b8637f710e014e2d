import pytest

from homegame.bots.simple import CallPolicy
from homegame.engine.events import Revealed
from homegame.errors import StaleAnswer
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.play.slips import GRACE_SECONDS, TAKE_BACKS_A_HAND
from homegame.night.play.vote import MOTION_SECONDS


@pytest.fixture
def dealt(three):
    """Hold'em. Ann has dealt and is first to act."""
    three.deal()
    return three


def take_back(evening, name):
    evening.do(name, c.TakeBack(evening.public.hand, evening.see(name).you.take_back))


def agree(evening, name, agrees=True):
    evening.do(name, c.Vote(evening.public.ballot.number, go_on=not agrees))


def stacks(evening):
    return [seat.stack for seat in evening.see().view.seats]


def test_a_take_back_is_announced_survives_a_restart_and_stays_in_the_history(dealt):
    before = stacks(dealt)
    dealt.act("call")
    assert [bool(dealt.see(name).you.take_back) for name in ("Ann", "Bob", "TV")] == [True, False, False]
    take_back(dealt, "Ann")
    dealt.restart()
    assert (dealt.awaited, stacks(dealt)) == ("Ann", before)
    assert "Taken back: Ann calls" in dealt.news
    dealt.play_out()
    assert dealt.table.past_hands()[0].rewinds == 1
    assert "Taken back: Ann calls" in " ".join(
        line for step in dealt.replay("TV", 1).steps for line in step.lines
    )


def test_no_late_tap_lands_on_the_decision_that_is_asked_again(dealt):
    dealt.do("Ann", fold := dealt.command_for("Ann", "fold"))
    bobs = dealt.command_for("Bob", "fold")
    take_back(dealt, "Ann")
    with pytest.raises(StaleAnswer):
        dealt.do("Ann", fold)
    dealt.act("call")
    with pytest.raises(StaleAnswer):
        dealt.do("Bob", bobs)
    with pytest.raises(TooLate):
        dealt.do("Ann", c.TakeBack(1, fold.decision))


def test_a_bot_leaves_a_moment_and_its_answer_in_flight_is_dropped(evening):
    evening.start("Ann", bots=1)
    evening.deal()
    evening.act("call")
    [turn] = evening.table.bot_turns()
    assert turn.wait == GRACE_SECONDS
    take_back(evening, "Ann")
    evening.act("raise", evening.see("Ann").view.decision.find("raise").amount.least)
    assert not evening.table.answer_for_bot(turn, CallPolicy().answer(turn.view.decision))


def test_a_player_has_only_so_many_take_backs_in_a_hand(dealt):
    for _ in range(TAKE_BACKS_A_HAND):
        dealt.act("call")
        take_back(dealt, "Ann")
    dealt.do("Ann", call := dealt.command_for("Ann", "call"))
    assert dealt.see("Ann").you.take_back is None
    with pytest.raises(Refused, match="the most"):
        dealt.do("Ann", c.TakeBack(1, call.decision))


def test_what_the_turn_clock_did_for_a_player_stands(dealt):
    dealt.do("Ann", c.Configure(turn_seconds=10))
    dealt.wait(10)
    assert (dealt.awaited, dealt.see("Ann").you.take_back) == ("Bob", None)


def test_the_fold_that_ends_a_hand_is_unbooked_when_taken_back(dealt):
    ledger = dealt.table.ledger()
    dealt.act("fold")
    dealt.act("fold")
    dealt.do("Cy", c.Ready(1))
    dealt.restart()
    take_back(dealt, "Bob")
    dealt.restart()
    assert (dealt.awaited, dealt.table.ledger(), dealt.table.past_hands()) == ("Bob", ledger, [])
    dealt.play_out()
    assert [hand.number for hand in dealt.table.past_hands()] == [1]


@pytest.mark.parametrize("leaves", ["before", "after"])
def test_a_finished_hand_stands_once_money_has_moved(dealt, leaves):
    dealt.act("fold")
    if leaves == "before":
        dealt.do("Ann", c.Leave())
    dealt.act("fold")
    if leaves == "after":
        dealt.do("Cy", c.Leave())
    assert (dealt.table.phase, dealt.see("Bob").you.take_back) == ("showdown", None)


def test_most_of_the_live_players_can_wind_a_hand_back_to_the_last_card(dealt):
    with pytest.raises(Refused, match="Nobody has moved"):
        dealt.do("Ann", c.WindBack(1))
    for _ in range(3):
        dealt.act()
    flop = dealt.see().view
    dealt.act("bet", dealt.see("Bob").view.decision.find("bet").amount.least)
    dealt.act("fold")
    with pytest.raises(Forbidden):
        dealt.do("Bob", c.WindBack(1))
    dealt.do("Ann", c.WindBack(1))
    with pytest.raises(Forbidden):
        agree(dealt, "Cy")
    dealt.restart()
    agree(dealt, "Bob")
    assert dealt.see().view == flop
    assert "2 of 2 agreed to wind the hand back" in dealt.news


@pytest.mark.parametrize("noes", [(), ("Bob", "Cy")])
def test_a_motion_fails_on_silence_as_on_a_no(dealt, noes):
    view = dealt.see().view
    dealt.do("Ann", c.Misdeal(1))
    for name in noes:
        agree(dealt, name, False)
    dealt.wait(0 if noes else MOTION_SECONDS)
    assert (dealt.public.ballot, dealt.see().view) == (None, view)
    assert "1 of 3 agreed to call a misdeal, which is too few" in dealt.news


def test_a_misdeal_returns_every_cent_shows_no_card_and_leaves_the_deal_where_it_was(dealt):
    for _ in range(3):
        dealt.act()
    dealt.do("Ann", c.Misdeal(1))
    agree(dealt, "Cy")
    dealt.restart()
    assert dealt.see().status == "Misdeal. Every cent goes back."
    assert [row.net for row in dealt.table.ledger().rows] == [0, 0, 0]
    assert dealt.table.past_hands()[0].misdeal
    assert not any(
        isinstance(event, Revealed) for event in dealt.table.hand_record(dealt.who("TV"), 1).events
    )
    assert not any(any(seat.down) for seat in dealt.replay("TV", 1).steps[-1].view.seats)
    dealt.ready()
    assert (dealt.table.phase, dealt.dealer) == ("calling", "Ann")


def test_a_misdeal_moves_on_neither_the_blinds_nor_the_rotation(evening):
    evening.do("Ann", c.Configure(rotation="horse"))
    evening.start("Ann", "Bob", "Cy")
    evening.deal()
    first = evening.public
    for hand in range(1, 10):
        evening.do("Ann", c.Misdeal(hand))
        agree(evening, "Bob")
        evening.ready()
        assert (evening.public.lineup, evening.public.game) == (first.lineup, first.game)


def test_bots_abstain_so_a_host_alone_with_them_needs_no_vote(evening):
    evening.start("Ann", bots=2)
    evening.deal()
    evening.do("Ann", c.Misdeal(1))
    assert evening.see().view.settlement.misdeal


def test_a_showdown_that_has_begun_cannot_be_called_a_misdeal(dealt):
    while not any(seat.awaited == "muck" for seat in dealt.see().view.seats):
        dealt.act()
    assert dealt.public.motions == []
    with pytest.raises(Refused, match="showdown has begun"):
        dealt.do("Ann", c.Misdeal(1))
