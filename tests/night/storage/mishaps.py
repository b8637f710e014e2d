"""What the tests do to a stored night, and all that must survive it."""

import shutil
import sqlite3
from contextlib import closing

from homegame.night.storage import database
from homegame.night.storage.seals import seal, unseal


def everything(evening):
    return [evening.see(name) for name in ("Ann", "Bob", "Cy", "TV")], evening.table.ledger()


def reworded(sealed, old, new):
    """A value as another version might have stored it: different, but not damaged."""
    return seal(unseal(sealed).replace(old.encode(), new.encode()))


def edit(folder, script):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
        connection.create_function("reworded", 3, reworded)
        connection.executescript(script)


def crashed_copy(evening, folder):
    """The files as a kill would leave them: the latest changes are only in the log."""
    shutil.copytree(evening.folder, folder, ignore=shutil.ignore_patterns("*-shm", "*.lock"))
    return folder
