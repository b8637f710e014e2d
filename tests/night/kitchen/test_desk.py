"""A tournament with real chips: its clock, its steps, and its way into the books."""

import shutil
from contextlib import ExitStack, suppress
from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from homegame.errors import HomegameError
from homegame.night.club import Club
from homegame.night.commands import MoveClock
from homegame.night.errors import CannotSave, NotFound, TooLate
from homegame.night.kitchen import commands as say
from homegame.night.kitchen.desk import FORGOTTEN_SECONDS
from homegame.night.storage import backups
from homegame.tournament.knockouts import Knockout
from homegame.tournament.levels import Level
from homegame.tournament.plan import Offer, Plan
from homegame.tournament.tournament import Part
from proofs.manual_clock import ManualClock

ANN, BOB, CY, DEE = range(4)
PLAN = Plan(
    entry=2000,
    chips=1000,
    levels=(Level(10, 5, 10), Level(10, 10, 20, break_minutes=5), Level(10, 25, 50)),
    prizes=(70, 30),
    bounty=500,
    rebuy=Offer(1000, 1000, until=2),
    add_on=Offer(500, 2000, until=2),
    late_entry=1,
)


def out(player, *by):
    return say.KnockOut((Knockout(player, by=by),))


class Kitchen:
    def __init__(self, stack, folder):
        self.stack, self.folder, self.clock = stack, folder, ManualClock()
        self.club = stack.enter_context(Club(folder, clock=self.clock))

    def tell(self, *commands):
        for command in commands:
            self.club.desk.apply(say.Request(self.view.version, command), "$")

    def begin(self, plan=PLAN):
        self.tell(say.SetUp(plan), *map(say.Enter, ("Ann", "Bob", "Cy")), say.Start())

    def play_out(self):
        """Ann wins, and Bob is second."""
        self.tell(out(CY, ANN), out(BOB, ANN), say.Finish())

    def after_a_kill(self):
        copy = self.folder.with_name(f"{self.folder.name}-killed")
        shutil.copytree(self.folder, copy, ignore=shutil.ignore_patterns("*-shm", "*.lock"))
        return Kitchen(self.stack, copy)

    @property
    def view(self):
        return self.club.desk.view()

    @property
    def board(self):
        return self.view.tournament.board

    @property
    def time_left(self):
        return self.board.level.number, self.board.ends_at - self.view.now

    @property
    def results(self):
        return [dict(night.results) for night in self.club.books.nights()]


@pytest.fixture
def kitchen(data_dir):
    with ExitStack() as stack:
        yield Kitchen(stack, data_dir)


def test_all_that_was_bought_and_won_reaches_the_ledger_the_standings_and_the_tab(kitchen):
    kitchen.begin()
    kitchen.tell(say.Enter("Dee"), out(BOB, ANN), say.Rebuy(BOB))
    kitchen.clock.advance(1200)
    kitchen.tell(say.AddOn(CY), out(DEE, ANN, CY), out(BOB, CY))
    assert (kitchen.board.on_break, kitchen.board.prizes, kitchen.results) == (True, [6650, 2850], [])
    kitchen.tell(say.Deal((Part(CY, 2000, 4000), Part(ANN, 5000, 5500))))

    nets = {"Ann": 5500 + 1250 - 2500, "Cy": 4000 + 1250 - 3000, "Dee": -2500, "Bob": -4000}
    assert kitchen.results == [nets]
    assert [placing.name for placing in kitchen.club.desk.ledger().tournaments[0].places] == [
        *("Ann", "Cy", "Bob", "Dee")
    ]
    assert {each.name: each.total for each in kitchen.club.books.standings()[0].players} == nets


def test_the_last_knock_out_ends_it_unless_somebody_may_rebuy(kitchen):
    kitchen.begin()
    kitchen.tell(out(CY, ANN), out(BOB, ANN))
    assert not kitchen.board.over
    kitchen.tell(say.Rebuy(BOB))
    kitchen.clock.advance(1500)
    kitchen.tell(out(ANN, BOB))
    assert (kitchen.board.over, kitchen.view.news) == (True, "Bob knocked Ann out. Bob wins.")


def test_those_who_go_out_together_are_placed_by_their_chips(kitchen):
    kitchen.begin(replace(PLAN, rebuy=None))
    kitchen.tell(say.KnockOut((Knockout(BOB, 400, (ANN,)), Knockout(CY, 900, (ANN,)))))
    assert [(each.name, each.prize) for each in kitchen.board.entrants] == [
        *(("Ann", 4200), ("Cy", 1800), ("Bob", 0))
    ]


def test_the_clock_runs_only_in_play_and_not_while_paused(kitchen):
    kitchen.tell(say.SetUp(PLAN), say.Enter("Ann"), say.Enter("Bob"))
    kitchen.clock.advance(900)
    kitchen.tell(say.Start())
    kitchen.clock.advance(700)
    kitchen.tell(say.Pause(True))
    kitchen.clock.advance(900)
    kitchen.tell(out(BOB, ANN), say.Undo())
    assert (kitchen.time_left, kitchen.view.ticking) == ((2, 500), False)
    kitchen.tell(say.Pause(False))
    kitchen.clock.advance(20)
    assert kitchen.time_left == (2, 480)


def test_a_killed_server_resumes_with_the_time_that_was_left_and_can_still_undo(kitchen):
    kitchen.begin()
    kitchen.tell(out(CY, BOB))
    kitchen.clock.advance(745)
    kitchen.club.look_around()
    again = kitchen.after_a_kill()
    assert again.view == kitchen.view
    again.clock.advance(5)
    again.tell(say.Undo())
    assert (again.time_left, again.board.left) == ((2, 450), 3)


def test_a_backup_holds_it(kitchen, tmp_path):
    kitchen.begin()
    backup = backups.back_up(kitchen.folder, tmp_path / "backup", kitchen.clock.date())
    assert Kitchen(kitchen.stack, backup).view == kitchen.view


def test_a_forgotten_clock_pauses_itself_and_lets_the_laptop_sleep(kitchen):
    kitchen.begin()
    pulses = []
    for seconds in (600, FORGOTTEN_SECONDS, 600):
        kitchen.clock.advance(seconds)
        kitchen.club.look_around()
        pulses.append(kitchen.club.desk.pulse)
    assert pulses[0] != pulses[1] == pulses[2]
    assert kitchen.view.paused


def test_undoing_a_skipped_level_gives_back_its_time(kitchen):
    kitchen.begin()
    kitchen.clock.advance(100)
    kitchen.tell(MoveClock(1, False))
    kitchen.clock.advance(10)
    assert kitchen.time_left == (2, 590)
    kitchen.tell(say.Undo())
    assert kitchen.time_left == (1, 490)


def test_the_result_counts_once_through_an_undo_a_kill_and_the_next_tournament(kitchen):
    kitchen.begin()
    kitchen.play_out()
    kitchen.tell(say.Undo())
    assert kitchen.results == []
    kitchen.tell(say.Undo(), out(ANN, BOB), say.Finish(), say.PutAway(), say.Undo())
    again = kitchen.after_a_kill()
    first = {"Bob": 2700, "Ann": -200, "Cy": -2500}
    assert again.results == [first]
    again.tell(say.PutAway(), say.SetUp(PLAN))
    assert not again.view.may_undo
    again.begin()
    again.play_out()
    assert again.results == [{"Ann": 3200, "Bob": -700, "Cy": -2500}, first]


def test_one_that_is_called_off_leaves_nothing_in_the_books_and_can_be_brought_back(kitchen):
    kitchen.begin()
    kitchen.clock.advance(60)
    kitchen.tell(say.PutAway())
    kitchen.clock.advance(60)
    assert (kitchen.view.tournament, kitchen.results) == (None, [])
    kitchen.tell(say.Undo())
    assert kitchen.time_left == (1, 540)


def test_a_result_is_dated_by_its_start_and_stays_deleted(kitchen):
    kitchen.begin(replace(PLAN, late_entry=0, rebuy=None))
    kitchen.clock.advance(5 * 3600)
    kitchen.tell(out(CY, ANN), out(BOB, ANN))
    ledger = kitchen.club.desk.ledger()
    assert (ledger.day, kitchen.clock.date().date()) == (date(2026, 1, 9), date(2026, 1, 10))
    kitchen.club.books.forget(ledger.night)
    with pytest.raises(NotFound, match="deleted"):
        kitchen.club.desk.ledger()
    kitchen.tell(say.PutAway(), say.Undo())
    assert kitchen.results == []


def test_an_ending_that_the_books_cannot_store_does_not_happen(kitchen):
    kitchen.begin()
    kitchen.tell(out(CY, ANN), out(BOB, ANN))
    before, sql = kitchen.view, kitchen.club.books.store.connection
    sql.execute("CREATE TEMP TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'full'); END")
    with pytest.raises(CannotSave):
        kitchen.tell(say.Finish())
    assert kitchen.view == before == kitchen.after_a_kill().view
    sql.execute("DROP TRIGGER full")
    kitchen.tell(say.Finish())
    assert len(kitchen.results) == 1


@pytest.mark.parametrize("command", [say.AddOn(ANN), say.Undo(), MoveClock(2, False), say.PutAway()])
def test_a_request_that_comes_twice_counts_once(kitchen, command):
    kitchen.begin(replace(PLAN, add_on=Offer(500, 2000, until=2, most=3)))
    kitchen.clock.advance(600)
    request = say.Request(kitchen.view.version, command)
    kitchen.club.desk.apply(request, "$")
    once = kitchen.view
    with pytest.raises(TooLate):
        kitchen.club.desk.apply(request, "$")
    assert kitchen.view == once


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (say.Enter(" aNN "), "Ann has entered already"),
        (say.Enter(" "), "name is empty"),
        (say.Rename(BOB, "cy"), "Cy has entered already"),
        (say.Rename(9, "Eve"), "not in this tournament"),
        (say.Withdraw(BOB), "Play has begun"),
        (say.Rebuy(ANN), "for a player who is out"),
        (say.AddOn(ANN), "no add-on now"),
        (out(9), "still in"),
        (out(BOB, BOB), "by another"),
        (out(BOB, ANN, ANN), "once"),
        (say.Finish(), "3 players are still in"),
        (MoveClock(2, False), "moved on"),
        (say.SetUp(replace(PLAN, entry=1)), "cannot change"),
        (say.Deal((Part(ANN, 1, 6000),)), "to each player"),
        (say.Deal(tuple(Part(each, 1, 2001) for each in (ANN, BOB, CY))), "more than the prizes"),
        (say.Deal(tuple(Part(each, 0, 2000) for each in (ANN, BOB, CY))), "every stack"),
        (say.Deal(tuple(Part(each, 1, 2000) for each in (ANN, BOB, CY, CY))), "once"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(kitchen, command, cause):
    kitchen.begin()
    before = kitchen.view
    with pytest.raises(HomegameError, match=cause):
        kitchen.tell(command)
    assert kitchen.view == before


def test_a_name_can_be_mended_and_is_free_again_once_its_owner_withdraws(kitchen):
    kitchen.tell(say.SetUp(PLAN), say.Enter("Ann"), say.Enter("bob"), say.Withdraw(ANN), say.Enter("Ann"))
    kitchen.tell(say.Rename(BOB, "Bob"))
    assert ([each.name for each in kitchen.board.entrants], kitchen.board.pool) == (["Bob", "Ann"], 4000)


def any_command(chance, board):
    one, other = chance.sample(range(len(board.entrants)), 2)
    left = [each.player for each in board.entrants if each.place is None] or [one]
    shares = [sum(board.prizes_left), *[0] * len(left)]
    deal = say.Deal(
        tuple(Part(player, 1 + player, share) for player, share in zip(left, shares, strict=False))
    )
    move = MoveClock(board.level.number, board.on_break, back=chance.random() < 0.5)
    likely = [out(one, other), say.Rebuy(one), say.AddOn(one), move, say.Finish()]
    return chance.choice([*likely, *likely, deal, say.Enter(f"Late {one}")])


@pytest.mark.parametrize("seed", range(3))
def test_every_step_can_be_undone_and_the_books_hold_a_result_just_while_it_is_over(kitchen, seed):
    chance = Random(seed)
    kitchen.begin()
    history = [kitchen.view.tournament]
    for _ in range(80):
        if len(history) > 1 and (kitchen.board.over or chance.random() < 0.2):
            kitchen.tell(say.Undo())
            history.pop()
            assert kitchen.view.tournament == history[-1]
        else:
            with suppress(HomegameError):
                kitchen.tell(any_command(chance, kitchen.board))
                history.append(kitchen.view.tournament)
        nets = {each.name: each.prize + each.bounties - each.paid for each in kitchen.board.entrants}
        assert kitchen.results == [nets] * kitchen.board.over
