import pytest

from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.play import hands, timers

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


def test_the_turn_clock_folds_to_a_bet_and_checks_when_it_is_free(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    assert three.seat("Ann").turn.deadline == three.see().now + 30
    three.wait(30)
    three.act()
    three.wait(30)
    assert [seat.folded for seat in three.see().view.seats] == [False, False, True]
    assert any(three.see().view.board)


def test_two_timeouts_running_sit_a_player_out_until_he_comes_back(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal("stud-hilo")
    absent = three.awaited
    while three.table.phase == "playing":
        three.wait(30) if three.awaited == absent else three.act()
    assert (three.seat(absent).standing, three.see().now) == ("out", 60)
    three.do(absent, c.ComeBack())
    assert three.seat(absent).standing == "in"


def test_a_table_that_everyone_has_walked_away_from_comes_to_rest(three):
    three.do("Ann", c.Configure(turn_seconds=10))
    three.wait(60 * MINUTE)
    assert (three.table.phase, three.table.due_in()) == ("waiting", None)


def test_a_dealer_who_does_not_call_deals_the_last_game_again(three):
    three.play_hand("razz")
    three.wait(10 * MINUTE)
    three.do("Ann", c.Configure(turn_seconds=10))
    three.wait(10 * timers.TURNS_TO_CALL - 1)
    assert three.public.game is None
    three.wait(1)
    assert (three.public.game.id, three.dealer) == ("razz", "Bob")


def test_the_host_skips_only_a_player_who_is_away_or_slow(three):
    three.deal()
    three.act()
    skip = c.Skip(1, three.seat("Bob").turn.decision)
    for command in (skip, c.PlayOn(three.id("Bob"))):
        with pytest.raises(Refused, match="Bob is here"):
            three.do("Ann", command)
    three.wait(hands.PATIENCE_SECONDS)
    three.do("Ann", skip)
    with pytest.raises(TooLate):
        three.do("Ann", skip)
    assert three.awaited == "Cy" and "skipped Bob" in three.news


def test_playing_on_for_an_absent_player_keeps_him_in_while_it_is_free(three):
    three.deal("stud-hilo")
    three.disconnect("Bob")
    three.do("Ann", c.PlayOn(three.id("Bob")))
    while three.table.phase == "playing":
        assert three.awaited != "Bob"
        three.act()
    assert not three.see().view.seats[0].folded


def test_a_pause_stops_play_and_every_clock(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    three.wait(10)
    three.do("Ann", c.Pause())
    three.wait(60 * MINUTE)
    with pytest.raises(Refused, match="paused"):
        three.act()
    three.do("Bob", c.Say("pizza"))
    three.wait(MINUTE)
    three.do("Ann", c.Pause(False))
    assert three.table.due_in() == 20
