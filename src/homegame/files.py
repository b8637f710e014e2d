"""The one reader and writer of files that people make, and the folder where a host's own things are kept."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from homegame.errors import BadInput

MOST_BYTES = 64 * 2**20
"""The largest file that is read, unless the caller sets a limit of its own."""

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def data_folder(override: Path | str | None = None) -> Path:
    """The folder for the ledger and the host's own games and houses. It may not exist yet.

    That is `override`, or else `$HOMEGAME_DATA`, or else the system's usual place for a user's data.
    """
    if chosen := override or os.environ.get("HOMEGAME_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("homegame", appauthor=False)


def read_text(path: Path | str, most_bytes: int = MOST_BYTES) -> str:
    """Read a file as `decode_text` does, or raise `BadInput` naming the file and the cause."""
    try:
        if stat.S_ISDIR(Path(path).stat().st_mode):
            raise BadInput(f"{path} is a folder, not a file")
        with Path(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise BadInput(f"{path} does not exist") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput(f"{str(path)!r} cannot be the name of a file") from None
    return decode_text(data, str(path), most_bytes)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8, or raise `OSError`. Whatever happens, the file is whole: as it was, or as it should be."""
    draft = path.with_suffix(".unfinished")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def decode_text(data: bytes, name: str = "the file", most_bytes: int = MOST_BYTES) -> str:
    """Text from UTF-8, or from UTF-16 as Notepad saves it, with no byte-order mark and `\\n` line ends.

    An empty, binary or oversized file is an error, and so is any other encoding: a guess could turn one
    currency sign or name into another.
    """
    if len(data) > most_bytes:
        limit = f"{most_bytes // 2**20} MB" if most_bytes >= 2**20 else f"{most_bytes // 2**10} KB"
        raise BadInput(f"{name} is too large: the limit is {limit}")
    encoding = _encoding(data)
    text = data.decode(encoding, errors="replace").lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise BadInput(f"{name} is binary data, not text; save it as plain text")
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        line = text.partition("\ufffd")[0].count("\n") + 1
        raise BadInput(f"{name} is not UTF-8 or UTF-16 text (see line {line}); save it as UTF-8") from None
    if not text.strip():
        raise BadInput(f"{name} is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 gives itself away: our formats begin with ASCII, so every other byte is zero.
    even, odd = data[0:8:2], data[1:8:2]
    if len(data) >= 8 and all(even) and not any(odd):
        return "utf-16-le"
    if len(data) >= 8 and all(odd) and not any(even):
        return "utf-16-be"
    return "utf-8"
