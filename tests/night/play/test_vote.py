import pytest

from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.play import timers

MINUTE = 60


def vote(evening, **votes):
    number = evening.public.ballot.number
    for name, go_on in votes.items():
        evening.do(name, c.Vote(number, go_on))


@pytest.fixture
def overdue(three):
    """Ann has folded, Bob and Cy have 10c and 25c in, and the hand has run 15 minutes."""
    three.deal()
    three.act("fold")
    three.wait(15 * MINUTE)
    return three


def test_play_stops_for_a_vote_after_fifteen_minutes(three):
    three.deal()
    three.wait(15 * MINUTE - 1)
    assert three.public.ballot is None
    three.wait(1)
    assert three.see("Ann").status == "Time is up. Play on, or stop and share the pot?"
    with pytest.raises(Refused, match="vote"):
        three.act()


def test_only_live_players_vote_and_only_once(three):
    three.deal()
    three.sit("Di")
    three.wait(15 * MINUTE)
    with pytest.raises(Forbidden):
        vote(three, Di=True)
    vote(three, Ann=True)
    with pytest.raises(TooLate):
        vote(three, Ann=True)
    assert three.public.ballot.go_on == [three.id("Ann")]


def test_half_is_enough_for_five_more_minutes_and_another_vote(overdue):
    assert overdue.id("Ann") not in overdue.public.ballot.voters
    first = overdue.public.ballot.number
    vote(overdue, Bob=False, Cy=True)
    overdue.act()
    overdue.wait(5 * MINUTE - 1)
    assert overdue.public.ballot is None
    overdue.wait(1)
    with pytest.raises(TooLate):
        overdue.do("Bob", c.Vote(first, True))
    assert overdue.public.ballot.number > first


def test_silence_counts_as_stop_and_the_pot_is_shared(overdue):
    overdue.wait(29)
    assert overdue.table.phase == "playing"
    overdue.wait(1)
    assert overdue.see().view.settlement.pots[0].shares[0].amounts == (10, 10)
    assert "0 of 2 voted to go on" in overdue.news


def test_a_majority_to_stop_ends_the_vote_at_once(three):
    three.deal("stud-hilo")
    three.wait(15 * MINUTE)
    vote(three, Ann=False, Bob=False)
    assert three.table.phase == "showdown"


def test_bots_abstain_and_wait_for_the_vote(evening):
    evening.start("Ann", bots=3)
    evening.deal()
    (turn,) = evening.table.bot_turns()
    evening.wait(15 * MINUTE)
    assert (evening.public.ballot.voters, evening.table.bot_turns()) == ([0], [])
    assert not evening.table.answer_for_bot(turn, None)
    vote(evening, Ann=True)
    assert evening.table.answer_for_bot(turn, None)
    assert not evening.table.answer_for_bot(turn, None)


def test_a_hand_between_bots_is_played_out(evening):
    evening.start("Ann", bots=2)
    evening.deal()
    evening.act("fold")
    evening.wait(16 * MINUTE)
    assert (evening.table.phase, evening.public.ballot) == ("playing", None)


def to_the_muck(evening, seconds):
    evening.decks = [Deck.arranged("As Ad", "7c 2d", "8c 2h", middle="Ah Kd 9s 4c Jh")]
    evening.deal()
    evening.wait(seconds)
    while evening.see(evening.awaited).view.decision.topic != "muck":
        evening.act()


def test_there_is_no_vote_once_the_showdown_has_begun(three):
    to_the_muck(three, 15 * MINUTE - 1)
    three.wait(2)
    assert three.public.ballot is None
    three.play_out()
    assert three.row("Bob").net == 50


def test_a_beaten_player_who_says_nothing_mucks(three):
    to_the_muck(three, 0)
    three.wait(timers.MUCK_SECONDS)
    assert three.see().view.seats[1].mucked


def test_a_house_with_no_clock_has_no_vote(three):
    three.do("Ann", c.Configure(house="casino"))
    three.deal()
    assert three.table.due_in() is None
