import subprocess
import sys

import pytest

from homegame.night import capacity
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.errors import NotFound, Refused, StoreError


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


def test_the_host_token_outlives_a_restart(evening):
    token = evening.club.new_host_token()
    evening.restart()
    assert evening.club.new_host_token() != token
    assert evening.club.is_host_token(token) and not evening.club.is_host_token(token[:-1])


@pytest.mark.parametrize("link", ["", "x" * 22, "' OR 1=1 --", "\ud800"])
def test_a_wrong_link_leads_nowhere(evening, link):
    with pytest.raises(NotFound):
        evening.club.enter(link)


def test_only_so_many_tables_are_open_at_once(evening, monkeypatch):
    monkeypatch.setattr(capacity, "OPEN_TABLES", 1)
    with pytest.raises(Refused, match="open already"):
        evening.club.create_table()
    evening.do("Ann", c.EndNight())
    assert evening.club.create_table().link != evening.link
