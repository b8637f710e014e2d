"""What holds for every command: exit codes, no traceback, and text that stays text."""

import os
import subprocess
import sys

import pytest
from rich.table import Table
from rich.text import Text

from homegame.cli import app
from homegame.cli.commands import games, serve
from homegame.cli.terminal import out

SHOWDOWN = ["showdown", "five-card-draw", "Zoë Łęk: As Ks Qs Js Ts", "Bob: 2c 3d 4h 5s 7c"]


def homegame(*arguments, stdout=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "homegame", *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables)


def test_help_describes_every_command(cli):
    code, printed, _ = cli("--help")
    assert code == 0
    listed = [line.split() for line in printed.partition("Commands:")[2].splitlines()]
    assert {words[0] for words in listed if len(words) > 1} >= set(app.command_names())


def test_every_command_is_in_the_reference(request):
    reference = (request.config.rootpath / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in app.command_names() if f"homegame {name}" not in reference] == []


def test_the_version_is_printed(cli):
    code, printed, _ = cli("--version")
    assert (code, printed[:11]) == (0, "homegame 0.")


@pytest.mark.parametrize(("arguments", "port"), [((), 1), (("--port", "9000"), 9000)])
def test_with_no_command_the_table_starts(cli, monkeypatch, arguments, port):
    ports = []

    def command(port: int = 1):
        ports.append(port)

    monkeypatch.setattr(serve, "command", command)
    assert cli(*arguments).code == 0
    assert ports == [port]


@pytest.mark.parametrize("arguments", [["gmaes"], ["games", "--no-such"], ["replay"], ["showdown"]])
def test_a_wrong_call_exits_2_and_prints_no_result(cli, arguments):
    code, printed, message = cli(*arguments)
    assert (code, printed) == (2, "")
    assert "--help" in message


@pytest.mark.parametrize(
    ("error", "code", "message"),
    [
        (KeyboardInterrupt(), 130, ""),
        (PermissionError(13, "Permission denied", "night.db"), 1, "homegame: night.db: Permission denied\n"),
        (ZeroDivisionError("oops"), 1, "homegame: this is a fault in homegame itself (ZeroDivisionError"),
    ],
)
def test_no_failure_ends_in_a_traceback(cli, monkeypatch, error, code, message):
    def command():
        raise error

    monkeypatch.setattr(games, "command", command)
    monkeypatch.delenv("HOMEGAME_DEBUG")
    outcome = cli("games")
    assert outcome.code == code
    assert outcome.err.startswith(message)


@pytest.mark.parametrize("arguments", [SHOWDOWN, ["games", "--json"]])
def test_a_closed_pipe_ends_the_command_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        assert homegame(*arguments, stdout=closed).stderr == b""


def test_a_narrow_encoding_gets_plain_spellings():
    done = homegame(*SHOWDOWN, PYTHONIOENCODING="cp1252")
    printed = done.stdout.decode("cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Zoë ?ek" in printed
    assert "As Ks Qs Js 10s" in printed


@pytest.mark.parametrize("wrap", [str, Text, Table])
def test_markup_and_control_codes_are_never_obeyed(capsys, wrap):
    out.print(wrap("[/bold]:smile:\x1b[2J\x9b\u202eAnn"))
    assert "[/bold]:smile:[2JAnn" in capsys.readouterr().out


def test_the_shell_is_offered_completions():
    asked = {"_HOMEGAME_COMPLETE": "complete_bash", "COMP_WORDS": "homegame sho", "COMP_CWORD": "1"}
    assert homegame(**asked).stdout.split() == [b"showdown"]


def test_help_does_not_wait_for_the_compiled_core_or_the_server():
    imported = homegame("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode().split()
    assert "typer" in imported
    assert not {"numba", "numpy", "uvicorn"} & set(imported)
