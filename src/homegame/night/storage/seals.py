"""A checksum on every stored value. SQLite checks the structure of its file, but not what the rows hold."""

import sqlite3
from typing import TypeVar
from zlib import crc32

from homegame import wire
from homegame.errors import BadInput

T = TypeVar("T")

_LENGTH = 8


def seal(data: bytes) -> bytes:
    """`data` after its CRC-32, in hex so that stored JSON stays readable."""
    return b"%08x%b" % (crc32(data), data)


def unseal(sealed: object) -> bytes | None:
    """What was sealed, or None if it has changed since."""
    if isinstance(sealed, bytes) and b"%08x" % crc32(data := sealed[_LENGTH:]) == sealed[:_LENGTH]:
        return data
    return None


def sealed(value: object) -> bytes:
    return seal(wire.encode(value))


def opened(stored: object, kind: type[T]) -> T:
    """The value that was `sealed`. Anything else is an error of the database, as a bad page is."""
    try:
        return wire.decode(unseal(stored) or b"", kind)
    except BadInput as error:
        raise sqlite3.DatabaseError("a stored value cannot be read") from error


def all_intact(connection: sqlite3.Connection) -> bool:
    """Every BLOB column, in any format, holds sealed values."""
    columns = connection.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND c.type = 'BLOB'"
    ).fetchall()
    return all(
        unseal(value) is not None
        for table, column in columns
        for (value,) in connection.execute(f'SELECT "{column}" FROM "{table}"')
    )
