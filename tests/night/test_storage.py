import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from evening import Evening

from homegame.night import capacity
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.errors import CannotSave, StoreError
from homegame.night.storage import database
from homegame.night.storage.seals import seal, unseal
from homegame.night.table import RETRY_SECONDS
from proofs.long_night import prove

HOUR = 3600


def everything(evening):
    return [evening.see(name) for name in ("Ann", "Bob", "Cy", "TV")], evening.table.ledger()


def reworded(sealed, old, new):
    """A value as another version might have stored it: different, but not damaged."""
    return seal(unseal(sealed).replace(old.encode(), new.encode()))


def edit(folder, script):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
        connection.create_function("reworded", 3, reworded)
        connection.executescript(script)


def crashed_copy(evening, folder):
    """The files as a kill would leave them: the latest changes are only in the log."""
    shutil.copytree(evening.folder, folder, ignore=shutil.ignore_patterns("*-shm", "*.lock"))
    return folder


@contextmanager
def read_only(evening):
    connection = evening.club._store.connection
    connection.execute("PRAGMA query_only = ON")
    yield
    connection.execute("PRAGMA query_only = OFF")


def test_every_commit_waits_for_the_disk(evening):
    connection = evening.club._store.connection
    assert [
        connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
    ] == ["wal", 2]


@pytest.mark.parametrize("game", ["holdem", "anaconda"])
def test_a_restart_at_any_moment_changes_nothing(three, game):
    three.do("Ann", c.Call(1, game))
    while three.public.hand == 1:
        before = everything(three)
        three.restart(downtime=HOUR)
        assert everything(three) == before
        three.act() if three.table.phase == "playing" else three.ready()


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
    three.restart(downtime=48 * HOUR)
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


def test_receipts_do_not_pile_up(three, monkeypatch):
    monkeypatch.setattr(capacity, "RECEIPTS", 8)
    for number in range(20):
        three.do("Bob", c.Say(str(number)))
    assert len(three.club._store.receipts(three.table.night)) == 8


def test_last_weeks_night_is_not_carried_into_this_one(three):
    three.play_hand()
    three.restart(downtime=7 * 24 * HOUR)
    assert (three.club.tables, three.table.ended, three.table.ledger().hands) == ([], True, 1)


def test_when_nothing_can_be_saved_play_pauses_at_every_step_and_loses_nothing(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    while three.table.phase == "playing":
        before, command = everything(three), three.command_for(name := three.awaited)
        with read_only(three):
            with pytest.raises(CannotSave, match="read-only"):
                three.do(name, command, id="tap")
            three.wait(60)
            assert three.see("Bob").status.startswith("Play is paused. Cannot save")
            assert [snapshot.view for snapshot in everything(three)[0]] == [each.view for each in before[0]]
            assert three.table.ledger() == before[1]
        three.wait(RETRY_SECONDS)
        assert three.public.paused is None and three.table.due_in() > 10
        assert three.do(name, command, id="tap")
    after = everything(three)
    three.restart()
    assert everything(three) == after


def test_a_timeout_that_cannot_be_saved_does_not_happen(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    with read_only(three):
        three.wait(300)
        assert (three.awaited, bool(three.public.paused)) == ("Ann", True)


def test_a_full_disk_pauses_play_until_there_is_room(three):
    connection = three.club._store.connection
    connection.execute("PRAGMA max_page_count = 1")  # no more pages than it has
    with pytest.raises(CannotSave, match="the disk is full"):
        for _ in range(20):
            three.play_hand("stud-hilo")
    three.wait(10 * RETRY_SECONDS)
    assert "the disk is full" in three.public.paused
    connection.execute("PRAGMA max_page_count = 1000000")
    three.wait(RETRY_SECONDS)
    three.play_hand()
    after = everything(three)
    three.restart()
    assert everything(three) == after and three.public.paused is None


def test_a_second_server_on_the_folder_is_turned_away(three, data_dir):
    code = "import sys; from homegame.night.club import Club; Club(sys.argv[1])"
    second = subprocess.run(
        [sys.executable, "-c", code, data_dir], capture_output=True, text=True, check=False
    )
    assert "Another homegame is already running" in second.stderr
    with pytest.raises(StoreError, match="already running"):
        Club(data_dir)
    three.play_hand()


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="it is a file"):
        Club(tmp_path / "file")


def assert_refused_untouched(folder, message):
    def files():
        kept = (folder / "homegame.db", folder / "homegame.db-wal")
        return [path.read_bytes() if path.exists() else b"" for path in kept]

    before = files()
    for _ in range(2):  # the second attempt finds the lock released
        with pytest.raises(StoreError, match=message):
            Club(folder)
    assert files() == before


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"",
        lambda data: b"Dear diary" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-100],
        lambda data: data[:8192] + b"\xff" * 4096 + data[12288:],
        lambda data: data.replace(b'"players"', b'"players!'),
        lambda data: data.replace(b'"amount":2000', b'"amount":3000'),
    ],
    ids=["empty", "text", "half", "clipped", "a page of noise", "bad JSON", "one digit"],
)
def test_a_damaged_database_is_refused_and_left_as_it_was(three, data_dir, harm):
    three.play_hand()
    three.club.close()
    path = data_dir / database.FILE_NAME
    path.write_bytes(harm(path.read_bytes()))
    assert_refused_untouched(data_dir, "is damaged")


def test_the_loss_of_any_page_is_either_noticed_or_harmless(three, tmp_path):
    def seen(evening):
        return (
            evening.see("Bob").view,
            evening.table.ledger(),
            evening.replay("Bob", 1).steps,
        )

    three.play_hand("stud-hilo")
    three.deal()
    before = seen(three)
    three.club.close()
    data = (three.folder / database.FILE_NAME).read_bytes()
    for start in range(0, len(data), 4096):
        (folder := tmp_path / str(start)).mkdir()
        (folder / database.FILE_NAME).write_bytes(data[:start] + bytes(4096) + data[start + 4096 :])
        try:
            damaged = Evening(folder, link=three.link)
        except StoreError:
            assert_refused_untouched(folder, "is damaged")
        else:
            with damaged:
                assert seen(damaged) == before


def test_a_database_from_a_newer_version_is_refused_and_left_as_it_was(three, tmp_path):
    three.club._store.connection.execute("PRAGMA user_version = 99")
    assert_refused_untouched(crashed_copy(three, tmp_path / "copy"), r"newer homegame \(format 99")


def test_another_programs_database_is_left_alone(data_dir):
    edit(data_dir, "CREATE TABLE recipes (name)")
    assert_refused_untouched(data_dir, "not a homegame database")


def test_a_log_without_its_database_is_not_thrown_away(three, tmp_path):
    (crashed_copy(three, tmp_path / "copy") / database.FILE_NAME).unlink()
    assert_refused_untouched(tmp_path / "copy", "is missing")


def test_a_ledger_that_disagrees_with_the_chips_is_not_shown(three, data_dir):
    three.play_hand()
    edit(data_dir, "DELETE FROM hands")
    with pytest.raises(StoreError, match="damaged"):
        three.table.ledger()


def test_an_older_format_is_read_as_it_is_and_upgraded_with_a_copy_kept(three, data_dir, monkeypatch, cli):
    three.deal()
    before = everything(three)
    three.club.close()
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "CREATE TABLE later (x);"])
    assert cli("ledger").code == 0 and not list(data_dir.glob("*format*"))
    three.restart()
    assert everything(three) == before
    edit(data_dir, "SELECT * FROM later")
    assert (data_dir / "homegame-format-1.db").exists()


def test_an_upgrade_that_fails_leaves_the_old_format(three, data_dir, monkeypatch):
    before = everything(three)
    three.club.close()
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "DROP TABLE entries; no such thing;"])
        with pytest.raises(StoreError):
            Club(data_dir)
    three.restart()
    assert everything(three) == before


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
