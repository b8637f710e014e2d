"""`homegame ledger` and `homegame backup`, always beside a table that is running."""

import json
from pathlib import Path
from threading import Event, Thread

import pytest
from evening import Evening

from homegame.night import commands as c
from homegame.night.money import reports
from homegame.night.money.ledger import Count, count_chips


@pytest.fixture
def owing(three):
    three.do("Ann", c.Correct(1, 2, 150, "[bold]pizza"))
    return three


def test_ledger_shows_the_latest_night(owing, cli):
    owing.club.create_table()
    code, out, _ = cli("ledger")
    assert code == 0 and "Bob pays Cy $1.50" in out and "[bold]pizza" in out


def test_ledger_gives_the_same_text_and_csv_as_the_table(owing, cli):
    ledger = owing.table.ledger()
    assert cli("ledger", "--text").out == reports.as_text(ledger)
    assert cli("ledger", 1, "--csv").out == reports.as_csv(ledger)
    assert json.loads(cli("ledger", "--json").out)["payments"] == [
        {"payer": "Bob", "payee": "Cy", "amount": 150}
    ]


def test_ledger_lists_nights_and_standings(owing, cli):
    owing.club.books.record("tap", count_chips([Count("Cy", 100, 300), Count("Di", 200, 0)]))
    assert "Kitchen table" in cli("ledger", "--nights").out
    assert "+$3.50" in cli("ledger", "--standings").out
    assert json.loads(cli("ledger", "--standings", "--json").out)[0]["players"][0]["running"] == [150, 350]


@pytest.mark.parametrize(
    ("arguments", "code"), [([7], 1), ([10**30], 1), (["--csv", "--json"], 2), ([1, "--nights"], 2)]
)
def test_ledger_refuses_what_it_cannot_show(owing, cli, arguments, code):
    assert cli("ledger", *arguments)[:2] == (code, "")


@pytest.mark.parametrize("command", ["ledger", "backup"])
def test_a_folder_with_no_nights_gets_a_message_and_stays_empty(cli, data_dir, command):
    code, _, err = cli(command)
    assert code == 1 and str(data_dir) in err and not list(data_dir.iterdir())


def test_a_backup_is_a_data_folder_that_plays_on_in_mid_hand(three, cli):
    three.club.library.add_game('name = "Ours"\nextends = "razz"', three.club.catalogue.house())
    three.deal("ours")
    three.act()
    copy = Path(cli("backup").out.strip())
    assert sorted(path.name for path in copy.iterdir()) == ["games", "homegame.db"]
    with Evening(copy, link=three.link) as restored:
        assert restored.see("Bob").view == three.see("Bob").view
        restored.play_out()
        assert restored.club.catalogue.game("ours").name == "Ours"


def test_backups_taken_during_play_are_whole(three, cli, tmp_path):
    done = Event()

    def play():
        while not done.is_set():
            three.play_hand()

    player = Thread(target=play)
    player.start()
    try:
        copies = [Path(cli("backup", tmp_path).out.strip()) for _ in range(5)]
    finally:
        done.set()
        player.join()
    for copy in copies:
        with Evening(copy, link=three.link) as restored:
            assert sum(row.net for row in restored.table.ledger().rows) == 0 and "void" not in restored.news


def test_a_backup_never_overwrites_and_a_failed_one_leaves_nothing(three, cli, tmp_path, data_dir):
    target = tmp_path / "night #1 100%.db"
    assert cli("backup", target).code == 0
    before = target.read_bytes()
    three.play_hand()
    assert "exists already" in cli("backup", target).err and target.read_bytes() == before
    assert "among the files" in cli("backup", data_dir / "games/copy").err
    three.club.close()
    (data_dir / "homegame.db").write_text("noise")
    assert "damaged" in cli("backup", tmp_path).err and list(tmp_path.iterdir()) == [target]
