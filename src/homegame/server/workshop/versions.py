"""Putting a file in the place of another, or removing it, without losing or breaking anything."""

import hashlib
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from homegame.errors import BadInput
from homegame.files import read_text, write_text
from homegame.night.errors import Refused, StoreError, TooLate
from homegame.rules.catalogue import Catalogue
from homegame.rules.files.source import MOST_BYTES
from homegame.rules.problems import Problem

PREVIOUS = "previous"
"""The folder, beside a file, that keeps its earlier versions."""


def version_of(path: Path) -> str:
    """It changes when the file does, whoever changes it."""
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
    except OSError as error:
        raise StoreError(f"Cannot read {path.name}: {error.strerror or error}.") from error


def require_harmless(data: Path, path: Path, text: str | None) -> None:
    """Refuse `text` for `path`, or with None its removal, if a file that loads now would then not load."""
    try:
        with TemporaryDirectory() as scratch:
            problems = _new_problems(data, Path(scratch), path, text)
    except OSError as error:
        raise StoreError(f"Cannot save {path.name}: {error.strerror or error}.") from error
    if problems:
        deed = "Removing" if text is None else "Saving"
        raise Refused(f"{deed} this would break {Path(problems[0].file).name}: {problems[0].cause}.")


def _new_problems(data: Path, scratch: Path, path: Path, text: str | None) -> list[Problem]:
    for own in Catalogue(data).own_files():
        copy = scratch / own.relative_to(data)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(BadInput):  # a file that cannot be read is broken already
            copy.write_bytes(read_text(own, MOST_BYTES).encode())
    broken = {problem.file for problem in Catalogue(scratch).problems()}
    if text is None:
        (scratch / path.relative_to(data)).unlink(missing_ok=True)
    else:
        write_text(scratch / path.relative_to(data), text)
    return [problem for problem in Catalogue(scratch).problems() if problem.file not in broken]


def supersede(old: Path, version: str, path: Path, text: str) -> None:
    """Write `path` in the place of `old` (itself, or a shipped file), if `old` is still at `version`."""
    _require_version(old, version, "saved")
    write(path, text)


def write(path: Path, text: str) -> None:
    try:
        if path.exists():
            _keep_previous(path)
        write_text(path, text)
    except OSError as error:
        raise StoreError(f"Cannot save {path.name}: {error.strerror or error}.") from error


def retire(path: Path, version: str) -> None:
    """Leave only its copy among the earlier versions."""
    _require_version(path, version, "removed")
    try:
        _keep_previous(path)
        path.unlink()
    except OSError as error:
        raise StoreError(f"Cannot remove {path.name}: {error.strerror or error}.") from error


def _require_version(path: Path, version: str, deed: str) -> None:
    if version_of(path) != version:
        raise TooLate(f"The file has been changed since you opened it, so nothing was {deed}.")


def _keep_previous(path: Path) -> None:
    folder = path.parent / PREVIOUS
    folder.mkdir(exist_ok=True)
    names = (folder / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    shutil.copy2(path, next(name for name in names if not name.exists()))
