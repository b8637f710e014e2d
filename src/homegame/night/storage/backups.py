"""A safe copy of a data folder, made while its tables play on."""

import shutil
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from homegame.night.errors import StoreError
from homegame.night.storage import database

_OWN_FILES = ("games", "houses")
_DATABASE_SUFFIXES = (".db", ".sqlite", ".sqlite3")


def back_up(folder: Path, target: Path | None, now: datetime) -> Path:
    """Copy the database and the host's own games and houses into a new data folder, and return it.

    A `target` that is a folder already gets a dated one inside it. One that is named like a database gets
    the database alone. Nothing is ever overwritten, and a copy that fails leaves nothing behind.
    """
    source = folder / database.FILE_NAME
    if not source.is_file():
        raise StoreError(f"There is nothing to back up: {folder} holds no {database.FILE_NAME}.")
    try:
        if target is None or target.is_dir():
            target = _dated(target or folder / "backups", now)
        if target.exists():
            raise StoreError(f"{target} exists already, and a backup never overwrites anything.")
        if any(target.resolve().is_relative_to(folder.resolve() / name) for name in _OWN_FILES):
            raise StoreError(f"{target} lies among the files to be copied. Choose another place.")
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.suffix.lower() in _DATABASE_SUFFIXES:
            database.back_up(source, target)
        else:
            _copy_folder(folder, target)
    except OSError as error:
        raise StoreError(f"Cannot write the backup {target}: {error.strerror or error}.") from error
    return target


def _dated(parent: Path, now: datetime) -> Path:
    name = f"homegame-{now:%Y-%m-%d-%H%M%S}"
    paths = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


def _copy_folder(folder: Path, target: Path) -> None:
    with TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as scratch:
        draft = Path(scratch, "copy")
        draft.mkdir()
        database.back_up(folder / database.FILE_NAME, draft / database.FILE_NAME)
        for name in _OWN_FILES:
            if (folder / name).is_dir():
                shutil.copytree(folder / name, draft / name, ignore_dangling_symlinks=True)
        draft.rename(target)
