"""A data folder that is deleted in play, and a disk with no room left."""

import shutil
import subprocess
import sys

import pytest
from evening import Evening, bob_wins

from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.errors import CannotSave, StoreError
from homegame.night.storage import database
from tests.night.storage.mishaps import crashed_copy

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="neither can be staged on Windows")


@pytest.mark.parametrize("lost", [".", "homegame.db", "homegame.db-wal"])
def test_a_database_that_is_deleted_in_play_is_written_again_whole(three, data_dir, tmp_path, caplog, lost):
    bob_wins(three)
    shutil.rmtree(data_dir) if lost == "." else (data_dir / lost).unlink()
    three.play_hand()
    assert caplog.text.count("has been written again") == 1
    with pytest.raises(StoreError, match="already running"):
        Club(data_dir)
    with Evening(crashed_copy(three, tmp_path / "copy"), link=three.link) as resumed:
        assert resumed.table.ledger() == three.table.ledger() and resumed.table.ledger().hands == 2


def test_a_database_that_another_has_replaced_pauses_play(three, data_dir):
    path = data_dir / database.FILE_NAME
    path.unlink()
    path.write_text("somebody else's")
    with pytest.raises(CannotSave, match="in its place"):
        three.do("Ann", c.Say("hello"))
    assert three.public.paused and path.read_text() == "somebody else's"


def with_no_room(*arguments):
    """Runs a command in which no file can grow."""
    code = "import resource, sys; from homegame.cli import main; sys.dont_write_bytecode = True; "
    code += "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); sys.exit(main())"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("server", ["stopped", "killed"])
def test_the_ledger_can_be_read_on_a_full_disk(three, data_dir, tmp_path, server):
    bob_wins(three)
    folder = crashed_copy(three, tmp_path / "copy") if server == "killed" else data_dir
    three.club.close()
    shown = with_no_room("ledger", "--json", "--data", folder)
    assert shown.stderr == "" and '"hands": 1' in shown.stdout


def test_a_new_game_on_a_full_disk_says_so_and_leaves_nothing(data_dir):
    assert "File too large" in with_no_room("new", "game", "Mine").stderr
    assert list((data_dir / "games").iterdir()) == []


def test_a_backup_of_the_database_alone_can_be_read_but_is_no_data_folder(three, cli, tmp_path):
    bob_wins(three)
    backup = tmp_path / "friday.db"
    cli("backup", str(backup))
    assert cli("ledger", "--text", "--data", str(backup)) == cli("ledger", "--text")
    assert "it is a file" in cli("games", "--data", str(backup)).err
