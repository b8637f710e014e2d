"""What every test can rely on: a data folder of its own, repeatable property tests, and the case files."""

import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from homegame.cli import main

TESTS = Path(__file__).parent

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _shared_data_dir(tmp_path_factory):
    """Keeps fixtures that outlive one test away from the real data folder too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOMEGAME_DATA", str(tmp_path_factory.mktemp("data")))
        patch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # nor does any test ask the real machine to stay awake
        yield


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """The empty folder that homegame takes for its data folder in this test, in subprocesses too."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("HOMEGAME_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def cases():
    """The folder of model-labelled showdowns and betting records."""
    return TESTS / "cases"


@pytest.fixture(scope="session")
def wsop():
    """The folder of real World Series hands, which lies beside the checkout or nowhere."""
    folder = TESTS.parent.parent / "shared" / "cases" / "wsop"
    if not folder.is_dir():
        pytest.skip("the World Series hands are not part of this repository, and none lie beside it")
    return folder


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs `homegame` in this process: `cli("games", "--json")` gives its exit code and both streams."""
    monkeypatch.setenv("HOMEGAME_DEBUG", "1")

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as exited:
            main([str(argument) for argument in arguments])
        return Outcome(exited.value.code, *capsys.readouterr())

    return run
