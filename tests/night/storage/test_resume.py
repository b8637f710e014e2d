import pytest
from evening import Evening, bob_wins

from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused
from proofs.long_night import prove
from tests.night.storage.mishaps import crashed_copy, edit, everything

HOUR = 3600


@pytest.mark.parametrize("game", ["holdem", "anaconda"])
def test_a_restart_at_any_moment_changes_nothing(three, game):
    three.do("Ann", c.Call(1, game))
    while three.public.hand == 1:
        before = everything(three)
        three.restart(downtime=HOUR)
        assert everything(three) == before
        three.act() if three.table.phase == "playing" else three.ready()


def test_a_host_whom_the_first_release_removed_resumes_without_his_powers(three):
    three.table.change(lambda night: setattr(night.player(0), "standing", "removed"))
    three.restart()
    with pytest.raises(Forbidden):
        three.do("Ann", c.EndNight())


def test_after_a_crash_the_cards_to_come_are_the_same(three, tmp_path):
    three.deal("stud-hilo")
    three.act()
    with Evening(crashed_copy(three, tmp_path / "copy"), link=three.link) as resumed:
        for evening in (three, resumed):
            evening.play_out()
        assert resumed.see("Bob").view == three.see("Bob").view


def test_downtime_runs_out_no_clock(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    three.wait(10)
    three.act()
    three.restart(downtime=17 * HOUR)
    assert (three.table.due_in(), three.public.deadline - three.see().now) == (30, 890)


def test_a_vote_survives_a_restart(three):
    three.deal()
    three.wait(900)
    three.do("Ann", c.Vote(three.public.ballot.number, True))
    three.restart(downtime=HOUR)
    assert (three.public.ballot.go_on, three.table.due_in()) == ([0], 30)


def test_a_request_sent_again_after_a_restart_counts_once(three):
    three.do("Ann", c.Correct(1, 2, 100, "pizza"), id="tap")
    three.restart()
    assert not three.do("Ann", c.Correct(1, 2, 100, "pizza"), id="tap")
    assert three.row("Cy").net == 100


def test_last_weeks_night_is_not_carried_into_this_one(three):
    three.play_hand()
    three.restart(downtime=7 * 24 * HOUR)
    assert (three.club.tables, three.table.ended, three.table.ledger().hands) == ([], True, 1)


@pytest.mark.parametrize("noticed", ["at the start", "by the server", "at a tap"])
def test_a_hand_left_open_for_a_week_is_void_and_its_night_is_over(three, noticed):
    bob_wins(three)
    owed = three.table.ledger().payments
    three.deal("stud-hilo")
    three.act("bet", 50)
    three.clock.advance(7 * 24 * HOUR)
    if noticed == "at the start":
        three.restart()
    elif noticed == "by the server":
        assert three.club.look_around() == [three.table]
    else:
        with pytest.raises(Refused, match="night is over"):
            three.act()
    ledger = three.table.ledger()
    assert (three.club.tables, ledger.ended, ledger.hands) == ([], True, 1)
    assert ledger.payments == owed != []
    assert "Hand 2 was never finished" in three.news


def test_only_people_keep_a_night_open(three):
    three.do("Ann", c.Configure(game="holdem"))
    three.clock.advance(17 * HOUR)
    three.do("Bob", c.Say("Still here"))
    version = three.table.version
    three.wait(17 * HOUR)
    assert three.club.look_around() == [] and three.table.version > version
    three.wait(2 * HOUR)
    assert three.club.look_around() == [three.table] and three.table.ended


def test_a_table_that_was_laid_days_ahead_waits(evening):
    evening.sit("Ann", "Bob")
    evening.restart(downtime=72 * HOUR)
    evening.do("Ann", c.Start())
    assert evening.club.look_around() == [] and evening.table.phase == "calling"


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM moves WHERE position = 0",
        "DELETE FROM moves WHERE position > 0",
        "UPDATE moves SET events = reworded(events, 'dealt', 'conjured')",
        """UPDATE rules SET rules = reworded(rules, '"ante":10', '"ante":15')""",
    ],
)
def test_a_hand_that_cannot_be_rebuilt_is_void_and_the_chips_go_back(three, data_dir, harm):
    three.deal("stud-hilo")
    three.act("bet", 50)
    three.club.close()
    edit(data_dir, harm)
    three.restart()
    assert "Hand 1 could not be resumed" in three.news
    assert [seat.chips for seat in three.public.seats] == [2000] * 3
    three.play_hand()
    assert [hand.number for hand in three.table.past_hands()] == [2]


def test_the_long_night_proof_runs():
    costs = prove(hands=10, sample=1)
    early, late = costs["memory, blocks"]
    assert late < 1.25 * early and min(costs["file, MB"]) > 0
