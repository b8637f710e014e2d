"""The SQLite file: opening it safely, its format and version, and copying it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from homegame.night.errors import CannotRead, CannotSave, StoreError
from homegame.night.people.typed import likeness
from homegame.night.storage import seals

FILE_NAME = "homegame.db"
APPLICATION_ID = int.from_bytes(b"HmGm")

MIGRATIONS = [
    """
    CREATE TABLE nights (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, ended INTEGER NOT NULL,
        link TEXT UNIQUE, tv_link TEXT UNIQUE, receipt TEXT UNIQUE, state BLOB NOT NULL);
    CREATE TABLE entries (id INTEGER PRIMARY KEY, night INTEGER NOT NULL, entry BLOB NOT NULL);
    CREATE INDEX entries_by_night ON entries (night);
    CREATE TABLE rules (id INTEGER PRIMARY KEY, rules BLOB NOT NULL);
    CREATE TABLE houses (id INTEGER PRIMARY KEY, house BLOB NOT NULL);
    CREATE TABLE hands (
        night INTEGER NOT NULL, number INTEGER NOT NULL, summary BLOB NOT NULL, events BLOB NOT NULL,
        PRIMARY KEY (night, number));
    CREATE TABLE moves (
        night INTEGER NOT NULL, position INTEGER NOT NULL, events BLOB NOT NULL,
        PRIMARY KEY (night, position)) WITHOUT ROWID;
    CREATE TABLE proposals (
        night INTEGER NOT NULL, number INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (night, number));
    CREATE TABLE receipts (
        night INTEGER NOT NULL, slot INTEGER NOT NULL, digest TEXT NOT NULL,
        PRIMARY KEY (night, slot)) WITHOUT ROWID;
    CREATE TABLE host_tokens (id INTEGER PRIMARY KEY, digest TEXT NOT NULL);
    """,
    """
    CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, person BLOB NOT NULL);
    CREATE TABLE attendance (
        night INTEGER NOT NULL, player INTEGER NOT NULL, person INTEGER NOT NULL,
        PRIMARY KEY (night, player)) WITHOUT ROWID;
    CREATE TABLE payments (
        id INTEGER PRIMARY KEY, receipt TEXT NOT NULL UNIQUE, payer INTEGER NOT NULL, payee INTEGER NOT NULL,
        undone INTEGER NOT NULL, payment BLOB NOT NULL);
    CREATE TABLE plans (currency TEXT PRIMARY KEY, debts BLOB NOT NULL);
    CREATE TABLE club (link BLOB NOT NULL);
    CREATE TABLE debuts (
        card INTEGER NOT NULL, night INTEGER NOT NULL, player INTEGER NOT NULL,
        PRIMARY KEY (card, night, player)) WITHOUT ROWID;
    CREATE TABLE settled (night INTEGER PRIMARY KEY, state BLOB NOT NULL);

    -- Format 1 told people apart by name. Each becomes a record, spelt as on his latest night.
    CREATE TEMP TABLE sat AS
        SELECT night, player, name, dense_rank() OVER (ORDER BY likeness(name)) AS person,
            row_number() OVER (PARTITION BY likeness(name) ORDER BY day DESC, night DESC) = 1 AS latest
        FROM (
            SELECT nights.id AS night, seat.key AS player, json_extract(seat.value, '$.name') AS name,
                json_extract(unsealed(state), '$.day') AS day
            FROM nights, json_each(unsealed(state), '$.players') AS seat
            WHERE kind != 'practice' AND json_extract(seat.value, '$.bot') IS NULL);
    INSERT INTO people SELECT person, sealed(json_object('id', person, 'name', name)) FROM sat WHERE latest;
    INSERT INTO attendance SELECT night, player, person FROM sat;
    DROP TABLE sat;
    -- It had no tab, so its nights were paid on the night.
    INSERT INTO settled SELECT id, state FROM nights WHERE kind != 'practice';
    """,
    """
    CREATE TABLE setups (likeness TEXT PRIMARY KEY, setup BLOB NOT NULL);
    CREATE TABLE kitchen_steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL);
    """,
]
"""Script n takes a database from format n to n + 1. Released scripts never change; a new format adds one.

They may call the functions in `_FOR_SCRIPTS`.
"""

_FOR_SCRIPTS: dict[str, Callable[[Any], str | bytes]] = {
    "likeness": likeness,
    "sealed": lambda text: seals.seal(text.encode()),
    "unsealed": lambda value: (seals.unseal(value) or b"").decode(),
}

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_PERM: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder is read-only or out of reach",
    sqlite3.SQLITE_IOERR: "the disk is full or not answering",
    sqlite3.SQLITE_BUSY: "another program is holding the database",
}
_LEAST_PAGE = 512
_PATIENCE_SECONDS = 0.25
"""How long a write waits for another program. Every other write waits with it."""


def in_or_at(place: Path) -> Path:
    """The database of a data folder, or the one that was named instead of a folder."""
    return place if place.is_file() else place / FILE_NAME


def is_up_to_date(path: Path) -> bool:
    """Whether it is there, and opening it to write would not upgrade it."""
    if not path.exists():
        return False
    with closing(_open_checked(path)) as connection:
        return _format_of(connection) == len(MIGRATIONS)


def prepare(path: Path) -> None:
    """See that there is a file to write to. A new one gets its name only when complete, so is never empty."""
    if path.exists():
        if not os.access(path, os.W_OK):  # SQLite would open it for reading without a word
            raise StoreError(
                f"{path} is read-only. Allow writing to it, or choose another folder with --data."
            )
        return
    if _has_log(path):
        raise StoreError(
            f"{path} is missing, but its log is still beside it. Put the database back, "
            f"or move the other {path.name}-* files away too."
        )
    with _built_aside(path) as connection:
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        _upgrade(connection)
        connection.execute("PRAGMA journal_mode = WAL")


def open_to_read(path: Path) -> sqlite3.Connection:
    """Open a sound database in a way that cannot change it. An older format is upgraded in memory."""
    connection = _open_checked(path)
    if _format_of(connection) == len(MIGRATIONS):
        return connection
    with reading(path), closing(connection), _closed_on_error(sqlite3.connect(":memory:")) as upgraded:
        connection.backup(upgraded)
        _upgrade(upgraded)
    return upgraded


def open_to_write(path: Path) -> sqlite3.Connection:
    """Open a database that `open_to_read` has accepted. One of an older format is copied, then upgraded."""
    with writing(path), _closed_on_error(_connect(path, "mode=rw", _PATIENCE_SECONDS)) as connection:
        if (version := _format_of(connection)) < len(MIGRATIONS):
            back_up(path, path.with_stem(f"{path.stem}-format-{version}"))
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")  # NORMAL may lose the last commits in a power cut
        connection.execute("PRAGMA fullfsync = ON")  # a Mac's plain fsync stops at the drive's cache
        _upgrade(connection)
    return connection


def back_up(path: Path, target: Path) -> None:
    """Copy the database as of one moment, while others write. `target` appears whole or not at all."""
    with closing(_open_checked(path)) as source, _built_aside(target) as copy:
        source.backup(copy)  # in one step, so from one snapshot
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise damaged(path)


def is_in_place(path: Path, opened: os.stat_result) -> bool:
    """Whether the database that was `opened` for writing still has its names on the disk."""
    try:
        if not os.path.samestat(opened, path.stat()):
            raise CannotSave(f"Cannot save to {path.name}: another file has been put in its place.")
        _beside(path, "wal").stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def put_back(connection: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """Write all that `connection` holds to `path` again, and return a connection to the new file."""
    with _built_aside(path) as copy:
        connection.backup(copy)
        for ending in ("wal", "shm"):
            _beside(path, ending).unlink(missing_ok=True)
    connection.close()
    return open_to_write(path)


def damaged(path: Path) -> StoreError:
    return CannotRead(
        f"The database {path} is damaged, and has been left as it is. Move it away, with any -wal and -shm "
        "files beside it; then put a backup in its place, or start afresh without one.",
        path,
    )


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Put SQLite's errors in words."""
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        cause = _cause(error)
        raise (CannotRead(f"Cannot read {path}: {cause}.", path) if cause else damaged(path)) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        raise CannotSave(f"Cannot save to {path.name}: {_cause(error) or 'it is damaged'}.") from error


def _cause(error: Exception) -> str | None:
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)  # the low byte is the primary code


def _connect(path: Path, how: str, patience: float) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?{how}"
    if not address.startswith("file:///"):  # a Windows share: SQLite wants its host in the path
        address = address.replace("file://", "file:////", 1)
    return sqlite3.connect(address, uri=True, timeout=patience, isolation_level=None, check_same_thread=False)


def _connect_to_read(path: Path) -> sqlite3.Connection:
    """Reading in WAL mode makes files beside the database, which a full or read-only disk does not allow.

    Then nobody is writing either, or those files would be there.
    """
    try:
        with _closed_on_error(_connect(path, "mode=ro", patience=5)) as connection:
            _format_of(connection)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
        return _connect(path, "mode=ro&readonly_shm=1" if _has_log(path) else "immutable=1", patience=5)
    return connection


def _open_checked(path: Path) -> sqlite3.Connection:
    size = path.stat().st_size
    # SQLite takes an empty file for a new one and deletes its log, and reads a clipped page as zeros.
    if not size or (size % _LEAST_PAGE and not _has_log(path)):
        raise damaged(path)
    with reading(path), _closed_on_error(_connect_to_read(path)) as connection:
        if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise StoreError(f"{path} is not a homegame database. It has been left as it is.")
        if (version := _format_of(connection)) > len(MIGRATIONS):
            raise StoreError(
                f"The database {path} was written by a newer homegame (format {version}; this one reads up "
                f"to {len(MIGRATIONS)}). Upgrade homegame to open it. It has been left as it is."
            )
        sound = version > 0 and connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        if not (sound and seals.all_intact(connection)):
            raise damaged(path)
    return connection


@lru_cache
def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f"{path.name}-{ending}")


def _has_log(path: Path) -> bool:
    log = _beside(path, "wal")
    return log.exists() and log.stat().st_size > 0


def _format_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def _upgrade(connection: sqlite3.Connection) -> None:
    if scripts := ";".join(MIGRATIONS[_format_of(connection) :]):
        for name, function in _FOR_SCRIPTS.items():
            connection.create_function(name, 1, function, deterministic=True)
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.executescript(f"BEGIN; {scripts}; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT")


@contextmanager
def _built_aside(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database that becomes `target` if all goes well. It holds cards, so it is private."""
    with writing(target), TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        with closing(_connect(draft, "mode=rw", _PATIENCE_SECONDS)) as connection:
            yield connection
        draft.replace(target)


@contextmanager
def _closed_on_error(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise
