"""The file that a Mac's host double-clicks, and the order in which run.py installs. pip is a stand-in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run

MAC = run.ROOT / "start-on-mac.command"
posix = pytest.mark.skipif(os.name == "nt", reason="it is a shell script")


@pytest.fixture
def double_click(tmp_path):
    """In a folder with an awkward name, on a machine whose only Pythons are the given scripts."""
    (folder := tmp_path / "Tom's poker (2)").mkdir()
    (folder / "run.py").write_text("print('The table is open.')")
    (programs := tmp_path / "bin").mkdir()
    (programs / "dirname").symlink_to(shutil.which("dirname"))

    def start(pythons):
        for name, script in pythons.items():
            (programs / name).write_text(f"#!/bin/sh\n{script}\n")
            (programs / name).chmod(0o755)
        command = [shutil.copy(MAC, folder)]
        done = subprocess.run(
            command, cwd=tmp_path, env={"PATH": str(programs)}, capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    return start


@posix
def test_the_macs_file_passes_over_an_old_python_for_a_newer(double_click):
    pythons = {"python3": "exit 1", "python3.12": f'exec "{sys.executable}" "$@"'}
    assert double_click(pythons) == (0, "The table is open.\n")


@posix
@pytest.mark.parametrize("pythons", [{}, {"python3": "exit 1"}])
def test_with_no_python_that_will_do_it_says_what_to_install(double_click, pythons):
    code, said = double_click(pythons)
    assert (code, "https://www.python.org/downloads/" in said) == (1, True)


def test_the_windows_file_has_the_line_endings_that_its_labels_need():
    text = (run.ROOT / "start-on-windows.bat").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n") > 0


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The commands that were waited for, and those that were left running."""
    waited, left = [], []
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "NUMBA_FOLDER", tmp_path / run.PLAY / "with-numba")
    monkeypatch.setattr(run.venv, "create", lambda folder, **_: folder.mkdir())
    monkeypatch.setattr(run, "succeeds", lambda *command: waited.append(command) or True)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: left.append(command))
    return waited, left


def asks_for_numba(commands):
    return any(word.startswith("numba") for command in commands for word in command)


@pytest.mark.parametrize("arguments", [[], ["serve"], ["--tunnel"]])
def test_a_table_does_not_wait_for_numba_which_is_fetched_once(machine, arguments):
    waited, left = machine
    run.set_up_play(arguments)
    assert not asks_for_numba(waited)
    assert "--no-deps" in waited[-1]
    [fetching] = left
    run.main(fetching[2:])
    assert asks_for_numba(waited)
    assert Path(os.environ["PYTHONPATH"].split(os.pathsep)[0]).is_dir()
    waited.clear()
    run.set_up_play(arguments)
    assert (waited, left) == ([], [fetching])


def test_any_other_command_waits_for_numba_and_a_failed_download_leaves_nothing(machine, monkeypatch):
    waited, left = machine
    monkeypatch.setattr(
        run, "succeeds", lambda *command: waited.append(command) or not asks_for_numba([command])
    )
    run.set_up_play(["odds"])
    assert (asks_for_numba(waited), left) == (True, [])
    assert [path.name for path in run.NUMBA_FOLDER.parent.iterdir()] == ["made-from.txt"]
