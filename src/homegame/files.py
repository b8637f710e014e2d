"""The one reader and writer of files that people make, and the folder where a host's own things are kept."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from homegame.errors import BadInput

MOST_BYTES = 64 * 2**20
"""The largest file that is read, unless the caller sets a limit of its own."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def data_folder(override: Path | str | None = None) -> Path:
    """The folder for the ledger and the host's own games and houses. It may not exist yet.

    That is `override`, or else `$HOMEGAME_DATA`, or else the system's usual place for a user's data.
    """
    if chosen := override or os.environ.get("HOMEGAME_DATA"):
        folder = Path(chosen).expanduser()
        if os.path.isfile(folder):  # noqa: PTH113 - `Path.is_file` raises for some names
            raise BadInput(
                f"Cannot use {folder} as the data folder: it is a file. If it is a backup, put a copy of it "
                "named homegame.db in a folder of its own, and give that folder with --data."
            )
        return folder
    from platformdirs import user_data_path

    return user_data_path("homegame", appauthor=False)


def read_text(path: Path | str, most_bytes: int = MOST_BYTES) -> str:
    """Read a file as `decode_text` does, or raise `BadInput` naming the file and the cause."""
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises for some names, which are refused below
        raise BadInput(f"{path} is a folder, not a file")
    try:
        with Path(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise BadInput(f"{path} does not exist") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}") from None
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
    encoding = json.detect_encoding(data)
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
