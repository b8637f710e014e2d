"""Each house, game and rotation as it was when a table last used it, for the day when its file is broken."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from homegame import wire
from homegame.errors import BadInput
from homegame.files import read_text, write_text
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation, game_keys
from homegame.rules.names import name_key

T = TypeVar("T", bound=Game | House | Rotation)

FILE_NAME = "last-good.json"


class _Kept(Struct):
    games: dict[str, Game] = {}
    houses: dict[str, House] = {}
    rotations: dict[str, Rotation] = {}


class LastGood:
    """Only a spare, so play never stops because its own file cannot be read or written."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._writing = threading.Lock()
        self._kept = _Kept()
        with suppress(BadInput):
            self._kept = wire.decode(read_text(self._path), _Kept)

    def all(self, kind: type[T]) -> list[T]:
        return list(self._shelf(kind).values())

    def find(self, kind: type[T], id_or_name: str) -> T | None:
        key = name_key(id_or_name)
        return next((entry for entry in self.all(kind) if key in _keys(entry)), None)

    def keep(self, entry: Game | House | Rotation) -> None:
        if (shelf := self._shelf(type(entry))).get(entry.id) != entry:
            with self._writing, suppress(OSError):
                shelf[entry.id] = entry
                self._write()

    def drop(self, kind: type[T], id: str) -> None:
        with self._writing, suppress(OSError):
            if self._shelf(kind).pop(id, None):
                self._write()

    def _write(self) -> None:
        write_text(self._path, wire.encode(self._kept).decode())

    def _shelf(self, kind: type) -> dict[str, Any]:
        kept = self._kept
        return kept.games if kind is Game else kept.houses if kind is House else kept.rotations


def _keys(entry: Game | House | Rotation) -> set[str]:
    return set(game_keys(entry)) if isinstance(entry, Game) else {name_key(entry.id), name_key(entry.name)}
