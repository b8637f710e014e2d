import pytest
from evening import Evening

from homegame.night.club import Club
from homegame.night.errors import StoreError
from homegame.night.storage import database
from tests.night.storage.mishaps import crashed_copy, edit, everything


def test_every_commit_waits_for_the_disk(evening):
    connection = evening.club._store.connection
    assert [
        connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
    ] == ["wal", 2]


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
    assert (data_dir / f"homegame-format-{len(database.MIGRATIONS) - 1}.db").exists()


def test_an_upgrade_that_fails_leaves_the_old_format(three, data_dir, monkeypatch):
    before = everything(three)
    three.club.close()
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "DROP TABLE entries; no such thing;"])
        with pytest.raises(StoreError):
            Club(data_dir)
    three.restart()
    assert everything(three) == before
