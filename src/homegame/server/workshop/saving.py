"""Putting a game or house in the place of another, without losing or breaking anything."""

import hashlib
import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from homegame.files import write_text
from homegame.night.errors import Refused, StoreError, TooLate
from homegame.rules.catalogue import Catalogue

PREVIOUS = "previous"
"""The folder, beside a file, that keeps its earlier versions."""


def version_of(path: Path) -> str:
    """It changes when the file does, whoever changes it."""
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
    except OSError as error:
        raise StoreError(f"Cannot read {path.name}: {error.strerror or error}.") from error


def require_harmless(data: Path, path: Path, text: str) -> None:
    """Refuse `text` for `path` if a file of the data folder that loads now would then not load."""
    with TemporaryDirectory() as scratch:
        for own in Catalogue(data).own_files():
            if own.is_file():
                copy = scratch / own.relative_to(data)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(own, copy)
        broken = {problem.file for problem in Catalogue(scratch).problems()}
        write_text(scratch / path.relative_to(data), text)
        for problem in Catalogue(scratch).problems():
            if problem.file not in broken:
                raise Refused(f"Saving this would break {Path(problem.file).name}: {problem.cause}.")


def supersede(old: Path, version: str, path: Path, text: str) -> None:
    """Write `path` in the place of `old` (itself, or a shipped file), if `old` is still at `version`."""
    if version_of(old) != version:
        raise TooLate("The file has been changed since you opened it, so nothing was saved.")
    try:
        if path.exists():
            _keep_previous(path)
        write_text(path, text)
    except OSError as error:
        raise StoreError(f"Cannot save {path.name}: {error.strerror or error}.") from error


def _keep_previous(path: Path) -> None:
    folder = path.parent / PREVIOUS
    folder.mkdir(exist_ok=True)
    names = (folder / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    shutil.copy2(path, next(name for name in names if not name.exists()))
