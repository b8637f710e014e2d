"""`homegame serve` and `homegame practice`, as a host runs them."""

import os
import re
import signal
import subprocess
import sys
import webbrowser
from queue import SimpleQueue

import psutil
import pytest
from serving import Phone, ServerProcess

from homegame.night.club import Club
from homegame.rules.catalogue import Catalogue
from homegame.server import addresses
from homegame.server.houses import adopt_house
from homegame.server.machine import adapters
from homegame.server.runner import Server
from proofs.driving import PATIENCE, read_until

LOOPBACK = ("--host", "127.0.0.1", "--port", "0", "--no-browser")


@pytest.fixture
def stop_when_ready(monkeypatch):
    async def return_at_once(_server):
        pass

    monkeypatch.setattr(Server, "main_loop", return_at_once)
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)


def test_the_same_command_resumes_a_killed_hand_and_logs_no_token(data_dir, seat):
    with ServerProcess(data_dir) as server:
        assert server.links.join in server.printed
        assert server.links.code in server.printed
        if sys.platform == "linux":
            assert not any(
                "numpy" in mapped.path for mapped in psutil.Process(server.process.pid).memory_maps()
            )
        party, links = seat(server, "Ann", "Bob"), server.links
        party.deal("anaconda")
        views = [phone.catch_up()["view"] for phone in party.phones]
        server.fetch("/api/nothing", homegame_table=links.key, homegame_owner=server.owner)
        server.kill()
        server.start()
        assert server.links == links
        assert [party.watch(seat=phone.seat).catch_up()["view"] for phone in party.phones] == views
        if sys.platform != "win32":
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(PATIENCE) == 0
            assert server.process.stdout.read().strip().startswith(b"Stopped.")
    assert server.log.read_text() == ""


def test_homegame_alone_serves_the_network_and_opens_the_hosts_page(cli, monkeypatch, stop_when_ready):
    asked, opened = [], SimpleQueue()

    def listen_on_loopback_instead(*address):
        asked.append(address)
        return addresses.listen("127.0.0.1", 0)

    monkeypatch.setattr("homegame.cli.serve_table.listen", listen_on_loopback_instead)
    monkeypatch.setattr(adapters, "network_addresses", lambda: [adapters.Address("192.168.1.20", "Wi-Fi")])
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.put(url) or True)
    code, out, _ = cli()
    assert (code, asked) == (0, [("0.0.0.0", 8000)])
    key = re.search(r"http://192\.168\.1\.20:\d+/table#t=(\S+)", out)[1]
    assert "█▄▄▄█" in out
    page, _, owner = opened.get(timeout=PATIENCE).partition("&owner=")
    assert re.fullmatch(rf"http://127\.0\.0\.1:\d+/table#t={key}", page)
    assert len(owner) > 20
    assert owner not in out


def test_a_taken_port_is_named_and_the_folder_is_untouched(cli, data_dir, stop_when_ready):
    with addresses.listen("127.0.0.1", 0) as taken:
        taken.listen()
        port = taken.getsockname()[1]
        code, _, err = cli("serve", "--host", "127.0.0.1", "--port", port)
    assert code == 1
    assert f"port {port}: it is already in use" in err
    assert list(data_dir.iterdir()) == []


def test_a_second_server_on_the_same_folder_is_refused(cli, data_dir, stop_when_ready):
    with Club(data_dir):
        code, _, err = cli("serve", *LOOPBACK)
    assert (code, "already running" in err) == (1, True)


def test_a_damaged_database_is_reported_and_left_as_it_was(cli, data_dir, stop_when_ready):
    (database := data_dir / "homegame.db").write_bytes(b"not a database " * 500)
    code, _, err = cli("serve", *LOOPBACK)
    assert (code, str(database) in err) == (1, True)
    assert database.read_bytes() == b"not a database " * 500


def test_a_broken_game_file_is_named_and_the_table_starts_without_it(cli, data_dir, stop_when_ready):
    (data_dir / "games").mkdir()
    (data_dir / "games" / "mine.toml").write_text('name = "Mine"\nextends = "razz"\nseets = 4\n')
    code, out, err = cli("serve", *LOOPBACK)
    assert (code, "is open" in out) == (0, True)
    assert re.search(r"mine\.toml.*3.*seats", err)


def test_the_house_flag_changes_a_table_only_before_it_starts(cli, data_dir, stop_when_ready):
    with Club(data_dir) as club:
        club.create_table(title="Fresh")
    assert cli("serve", *LOOPBACK, "--house", "casino").code == 0
    with Club(data_dir) as club:
        assert [table.settings.house for table in club.tables] == ["casino"]
        club.tables[0].change(lambda night: night.begin("waiting"))
    assert "Fresh keeps the house" in cli("serve", *LOOPBACK, "--house", "mixed").err


def test_a_house_file_is_copied_in_and_the_later_edit_wins(tmp_path, data_dir):
    def adopted_name():
        adopted = adopt_house(str(original), data_dir)
        return Catalogue(data_dir).house(adopted).name

    def edit(path, old, new, at):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        os.utime(path, (at, at))

    original, copy = tmp_path / "home.toml", data_dir / "houses" / "my-home.toml"
    original.write_text('name = "Garage"\nextends = "casino"\n')
    assert adopted_name() == "Garage"
    assert Catalogue(data_dir).house("home").name == "Home"
    edit(copy, "Garage", "Shed", at=4e9)
    assert adopted_name() == "Shed"
    edit(original, "Garage", "Attic", at=4.1e9)
    assert adopted_name() == "Attic"
    assert "Shed" in copy.with_suffix(".previous").read_text(encoding="utf-8")


def test_practice_seats_you_at_once_at_any_game_file_and_keeps_nothing(tmp_path, data_dir):
    (game := tmp_path / "mine.toml").write_text('name = "Mine"\nextends = "razz"\n')
    command = [sys.executable, "-m", "homegame", "practice", game, "--bots", "2", "--no-browser"]
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252", "TMPDIR": str(tmp_path)}
    with subprocess.Popen([*command, "--house", "casino"], stdout=subprocess.PIPE, env=narrow) as process:
        try:
            link = re.search(r"http(\S+)/table#t=(\S+)&seat=(\S+)", read_until(process.stdout, "seat="))
            with Phone(f"ws{link[1]}/ws", link[2], seat=link[3]) as phone:
                phone.do("ready", hand=1)
                table = phone.catch_up()["table"]
        finally:
            process.kill()
    assert (table["phase"], table["game"]["name"], table["house"]) == ("playing", "Mine", "Casino")
    assert [seat["bot"] for seat in table["seats"]] == [None, "medium", "medium"]
    assert list(data_dir.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["holdum"], "holdem"),
        (["baseball", "--bots", "7"], "6 bots at most"),
        (["razz", "--name", " "], "empty"),
    ],
)
def test_a_practice_that_cannot_be_says_why(cli, stop_when_ready, arguments, cause):
    code, _, err = cli("practice", *arguments, "--no-browser")
    assert (code, cause in err) == (1, True)


@pytest.mark.parametrize(("flags", "house"), [((), "casino"), (("--house", "home"), "home")])
def test_the_next_start_opens_a_night_like_the_last_unless_a_flag_says_otherwise(
    cli, data_dir, stop_when_ready, flags, house
):
    with Club(data_dir) as club:
        club.create_table(title="Fridays", house="casino").change(lambda night: night.begin("ended"))
    assert "Fridays is open" in cli("serve", *LOOPBACK, *flags).out
    with Club(data_dir) as club:
        assert [table.settings.house for table in club.tables] == [house]
