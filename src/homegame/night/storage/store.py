"""Reading and writing nights. Each write is one transaction, and is on the disk when it returns."""

import logging
import os
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from homegame import wire
from homegame.engine.events import Event
from homegame.money import Cents
from homegame.night.errors import CannotSave, NotFound
from homegame.night.money.ledger import EntryKind, Kind
from homegame.night.storage import database, experience, people
from homegame.night.storage.seals import opened, seal, sealed, unseal
from homegame.night.storage.state import NightState, Shown
from homegame.rules.house import House
from homegame.rules.resolved import Rules

T = TypeVar("T")

_HOST_TOKENS_KEPT = 20
_ROOM_BYTES = 2**17


class StoredNight(Struct, frozen=True):
    id: int
    kind: Kind
    link: str
    tv_link: str
    state: NightState


class StoredEntry(Struct, frozen=True):
    at: datetime
    kind: EntryKind
    player: int
    amount: Cents
    note: str = ""


class HandSummary(Struct, frozen=True):
    """A finished hand in brief. `pot` and `nets` are read from its events."""

    number: int
    at: datetime
    game: str
    rules: int
    lineup: list[int]
    pot: Cents
    nets: list[Cents]
    rewinds: int = 0
    misdeal: bool = False
    shown: Shown = {}
    in_chips: bool = False
    """It was a tournament's, so its amounts are no money."""
    untapped: list[int] = []
    """As in `NightState`."""


class Change(Struct):
    """What one command or tick adds to a night, besides its new state."""

    arrivals: list[people.Arrival] = []
    debuts: list[experience.Debut] = []
    entries: list[StoredEntry] = []
    rules: list[Rules] = []
    houses: list[House] = []
    finished: list[tuple[HandSummary, Sequence[Event]]] = []
    reopened: int | None = None
    """The number of a finished hand that is in play again, or that `finished` holds anew."""
    cleared: bool = False
    """The events that are stored of the hand in play no longer hold."""
    position: int = 0
    events: Sequence[Event] = ()
    """Those of the hand in play from `position` on."""
    proposals: dict[int, str | None] = {}
    """New texts, and None for those that have been judged."""
    receipt: tuple[int, str] | None = None
    confidant: str | None = None
    """The one key that may learn that there was a change."""


def fingerprint(value: object) -> int:
    """A number for a struct's content, small enough for JavaScript. Rules and houses are stored by it."""
    return int.from_bytes(sha256(wire.encode(value)).digest()[:8]) >> 11


class Store:
    """It may be used from many threads, which take turns."""

    def __init__(self, folder: Path, *, writable: bool, reclaim: Callable[[], object] = lambda: None) -> None:
        """`reclaim` is to make the folder again, and lock it, if it is deleted while in use."""
        self._reclaim = reclaim
        self.path = database.in_or_at(folder)
        self._turn = threading.RLock()
        self._is_writing = False
        if writable:
            database.prepare(self.path)
        self.connection = database.open_to_read(self.path)
        if writable:
            # Closing a writable connection copies the log into the file, so all that might refuse the file
            # is tried first, on a connection that cannot write.
            with closing(self.connection):
                self.open_nights()
            self.connection = database.open_to_write(self.path)
        self._file: os.stat_result | None = self.path.stat()
        """Which file the connection has open, until it is closed."""

    def close(self) -> None:
        with self._turn:
            self._file = None
            self.connection.close()

    def add_night(
        self,
        kind: Kind,
        state: NightState,
        change: Change,
        *,
        links: tuple[str, str] | tuple[None, None] = (None, None),
        receipt: str | None = None,
        replacing: int | None = None,
    ) -> int:
        """`replacing` is a recorded night, whose number the new one takes."""
        with self.transaction() as sql:
            if replacing is not None:
                _delete_recorded(sql, replacing)
            night: int = sql.execute(
                "INSERT INTO nights (id, kind, ended, link, tv_link, receipt, state) VALUES (?,?,?,?,?,?,?)",
                (replacing, kind, state.phase == "ended", *links, receipt, sealed(state)),
            ).lastrowid  # type: ignore[assignment]  # an INSERT always sets it
            _append(sql, night, change)
            if replacing is not None:
                people.drop_unused(sql)
        return night

    def save(self, night: int, state: bytes, ended: bool, change: Change) -> None:
        with self.transaction() as sql:
            sql.execute("UPDATE nights SET state = ?, ended = ? WHERE id = ?", (seal(state), ended, night))
            _append(sql, night, change)

    def require_room(self) -> None:
        """Write more than any one change does, and take it back. No night has the number 0."""
        with self.transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO moves VALUES (0, 0, ?)", (seal(bytes(_ROOM_BYTES)),))
        with self.transaction() as sql:
            sql.execute("DELETE FROM moves WHERE night = 0")

    def delete_recorded_night(self, night: int) -> None:
        with self.transaction() as sql:
            _delete_recorded(sql, night)
            sql.execute("DELETE FROM settled WHERE night = ?", (night,))
            people.drop_unused(sql)

    def add_host_token(self, digest: str) -> None:
        with self.transaction() as sql:
            sql.execute("INSERT INTO host_tokens (digest) VALUES (?)", (digest,))
            sql.execute("DELETE FROM host_tokens WHERE id <= last_insert_rowid() - ?", (_HOST_TOKENS_KEPT,))

    def host_tokens(self) -> set[str]:
        return {row[0] for row in self._rows("SELECT digest FROM host_tokens")}

    def night(self, night: int) -> StoredNight:
        for stored in self._nights("id = ?", night):
            return stored
        raise NotFound(f"There is no night number {night}.")

    def all_nights(self) -> list[StoredNight]:
        """In the order that they were stored, as are all lists of nights."""
        return self._nights("1")

    def open_nights(self) -> list[StoredNight]:
        return self._nights("NOT ended")

    def nights_with_link(self, link: str) -> list[StoredNight]:
        return self._nights("link = ? OR tv_link = ?", link, link) if link.isascii() else []

    def nights_with_receipt(self, receipt: str) -> list[StoredNight]:
        return self._nights("receipt = ?", receipt)

    def entries(self, night: int) -> list[StoredEntry]:
        rows = self._rows("SELECT entry FROM entries WHERE night = ? ORDER BY id", night)
        return [self._decode(row[0], StoredEntry) for row in rows]

    def summaries(self, night: int, before: int = 2**53, most: int = -1) -> list[HandSummary]:
        """Newest first."""
        query = "SELECT summary FROM hands WHERE night = ? AND number < ? ORDER BY number DESC LIMIT ?"
        return [self._decode(row[0], HandSummary) for row in self._rows(query, night, before, most)]

    def finished_hand(self, night: int, number: int) -> tuple[HandSummary, list[Event]]:
        query = "SELECT summary, events FROM hands WHERE night = ? AND number = ?"
        for summary, packed in self._rows(query, night, number):
            events = wire.decode(zlib.decompress(self._unseal(packed)), list[Event])
            return self._decode(summary, HandSummary), events
        raise NotFound(f"This night has no finished hand number {number}.")

    def hand_in_play(self, night: int) -> list[Event]:
        """Raises `BadInput` if this version cannot read the events."""
        rows = self._rows("SELECT events FROM moves WHERE night = ? ORDER BY position", night)
        return [event for row in rows for event in wire.decode(self._unseal(row[0]), list[Event])]

    def rules(self, rules: int) -> Rules:
        """Raises `BadInput` if this version cannot read them."""
        for row in self._rows("SELECT rules FROM rules WHERE id = ?", rules):
            return wire.decode(self._unseal(row[0]), Rules)
        raise database.damaged(self.path)

    def house(self, house: int) -> House:
        """Raises `BadInput` if this version cannot read it."""
        for row in self._rows("SELECT house FROM houses WHERE id = ?", house):
            return wire.decode(self._unseal(row[0]), House)
        raise database.damaged(self.path)

    def proposal(self, night: int, number: int) -> str:
        for row in self._rows("SELECT text FROM proposals WHERE night = ? AND number = ?", night, number):
            return str(row[0])
        raise NotFound("That proposal is no longer open.")

    def receipts(self, night: int) -> dict[int, str]:
        return dict(self._rows("SELECT slot, digest FROM receipts WHERE night = ?", night))

    @contextmanager
    def one_moment(self) -> Iterator[sqlite3.Connection]:
        """Reads within this all see the same database, even while a server writes to it.

        The connection is for the modules that read tables of their own. It may lie within a transaction.
        """
        with self._turn, database.reading(self.path):
            if self.connection.in_transaction:
                yield self.connection
                return
            self.connection.execute("BEGIN")
            try:
                yield self.connection
            finally:
                self.connection.rollback()

    def _nights(self, condition: str, *values: object) -> list[StoredNight]:
        columns = "id, kind, coalesce(link, ''), coalesce(tv_link, ''), state"
        rows = self._rows(f"SELECT {columns} FROM nights WHERE {condition} ORDER BY id", *values)
        return [
            StoredNight(night, kind, link, tv_link, self._decode(state, NightState))
            for night, kind, link, tv_link, state in rows
        ]

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._turn, database.reading(self.path):
            try:
                return self.connection.execute(query, values).fetchall()
            except OverflowError:  # no row has so large a number
                return []

    def _unseal(self, stored: object) -> bytes:
        if (data := unseal(stored)) is None:
            raise database.damaged(self.path)
        return data

    def _decode(self, stored: object, kind: type[T]) -> T:
        with database.reading(self.path):
            return opened(stored, kind)

    def _require_file(self) -> None:
        """SQLite would go on writing to a deleted file. It can still read it too, so it is put back."""
        if self._file is None:
            raise CannotSave("The server is stopping.")
        if not database.is_in_place(self.path, self._file):
            self._reclaim()
            self.connection = database.put_back(self.connection, self.path)
            self._file = self.path.stat()
            logging.getLogger("homegame").warning(
                "%s was deleted or moved while in use. It has been written again, whole.", self.path
            )

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """For the modules that write tables of their own. All of it is stored, or none.

        One that lies within another is part of it.
        """
        with self._turn, database.writing(self.path):
            if self._is_writing:
                yield self.connection
                return
            self._require_file()
            try:
                self.connection.execute("BEGIN IMMEDIATE")
                self._is_writing = True
                yield self.connection
                self.connection.execute("COMMIT")
            finally:
                self._is_writing = False
                # After a full disk or an I/O error SQLite may or may not have rolled back by itself.
                if self.connection.in_transaction:
                    self.connection.execute("ROLLBACK")


def _delete_recorded(sql: sqlite3.Connection, night: int) -> None:
    sql.execute("DELETE FROM entries WHERE night = ?", (night,))
    sql.execute("DELETE FROM attendance WHERE night = ?", (night,))
    sql.execute("DELETE FROM nights WHERE id = ?", (night,))


def _append(sql: sqlite3.Connection, night: int, change: Change) -> None:
    if change.arrivals:
        people.enrol(sql, night, change.arrivals)
    experience.record(sql, night, change.debuts)
    for entry in change.entries:
        sql.execute("INSERT INTO entries (night, entry) VALUES (?,?)", (night, sealed(entry)))
    for rules in change.rules:
        sql.execute("INSERT OR IGNORE INTO rules VALUES (?,?)", (fingerprint(rules), sealed(rules)))
    for house in change.houses:
        sql.execute("INSERT OR IGNORE INTO houses VALUES (?,?)", (fingerprint(house), sealed(house)))
    if change.reopened is not None:
        sql.execute("DELETE FROM hands WHERE night = ? AND number = ?", (night, change.reopened))
    for summary, events in change.finished:
        packed = seal(zlib.compress(wire.encode(events)))
        sql.execute("INSERT INTO hands VALUES (?,?,?,?)", (night, summary.number, sealed(summary), packed))
    if change.cleared:
        sql.execute("DELETE FROM moves WHERE night = ?", (night,))
    if change.events:
        sql.execute("INSERT INTO moves VALUES (?,?,?)", (night, change.position, sealed(change.events)))
    for number, text in change.proposals.items():
        if text is None:
            sql.execute("DELETE FROM proposals WHERE night = ? AND number = ?", (night, number))
        else:
            sql.execute("INSERT INTO proposals VALUES (?,?,?)", (night, number, text))
    if change.receipt:
        sql.execute("INSERT OR REPLACE INTO receipts VALUES (?,?,?)", (night, *change.receipt))
