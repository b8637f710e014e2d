"""The games and houses of a data folder, kept current while the files change under a running table."""

import threading
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from homegame.errors import BadInput
from homegame.files import write_text
from homegame.night.errors import Refused, StoreError
from homegame.night.storage.last_good import LastGood
from homegame.rules.catalogue import FOLDERS, Catalogue
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation, game_keys
from homegame.rules.names import id_for, name_key
from homegame.rules.problems import BadFile
from homegame.rules.resolver import resolve

T = TypeVar("T", bound=Game | House | Rotation)


class Library:
    """For any thread."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._last_good = LastGood(folder)
        self._looking, self._adding = threading.RLock(), threading.Lock()
        self._seen = self._files()
        self.forget()

    def catalogue(self) -> Catalogue:
        """The catalogue as the files now are."""
        files = self._files()
        with self._looking:
            if files != self._seen:
                self.forget()
                self._seen = files
            return self._catalogue

    def forget(self) -> None:
        """Read the files again, even if their sizes and times have not changed."""
        with self._looking:
            self._catalogue = Catalogue(self._folder, spare_houses=self._last_good.all(House))
            self.fault = cache(partial(_fault, self._catalogue))
            """`fault(kind, name)`: why that could not be read when the files were last looked at."""

    def in_use(self, kind: type[T], name: str) -> T:
        """What a table plays by: as its file now is or, if that is broken or gone, as it last was."""
        try:
            entry = self.catalogue().find(kind, name)
        except BadInput:
            if kept := self._last_good.find(kind, name):
                return kept
            raise
        self._last_good.keep(entry)
        return entry

    def last_good(self, kind: type[T], name: str) -> T | None:
        return self._last_good.find(kind, name)

    def remember(self, house: House) -> None:
        """A resumed night's own copy of its house serves where there is no other."""
        if self._last_good.find(House, house.id) is None:
            self._last_good.keep(house)
            self.forget()

    def discard(self, kind: type[T], id: str) -> None:
        """Its file was removed on purpose, so no spare is to stand in for it."""
        self._last_good.drop(kind, id)
        self.forget()

    def vet(self, text: str, house: House, proposed_by: str | None = None) -> Game:
        """The game that `text` describes, if it is sound, allowed, and has a name of its own."""
        catalogue = self.catalogue()
        draft = catalogue.parse_game(text, house=house)
        game = catalogue.parse_game(text, id_for(draft.name), house)
        house.require_allowed(game, proposed_by)
        resolve(game, house)
        if not self._holds(game, text):
            keys = {name_key(game.id), name_key(game.name)}
            if self._path(game).exists() or any(keys & game_keys(other) for other in catalogue.games()):
                raise Refused(f"There is already a game called {game.name}. Give this one a name of its own.")
        return game

    def add_game(self, text: str, house: House, proposed_by: str | None = None) -> Game:
        """Vet a game and save it for good. Saving the same text again does no harm."""
        with self._adding:
            game = self.vet(text, house, proposed_by)
            try:
                write_text(self._path(game), text)
            except OSError as error:
                raise StoreError(f"Cannot save {game.name}: {error.strerror or error}.") from error
            self.forget()
        return game

    def _path(self, game: Game) -> Path:
        return self._folder / FOLDERS[Game] / f"{game.id}.toml"

    def _holds(self, game: Game, text: str) -> bool:
        try:
            return self._path(game).read_bytes() == text.encode()
        except OSError:
            return False

    def _files(self) -> set[tuple[Path, int, int]]:
        files = set()
        for name in FOLDERS.values():
            with suppress(OSError):
                for path in (self._folder / name).iterdir():
                    with suppress(OSError):
                        status = path.stat()
                        files.add((path, status.st_mtime_ns, status.st_size))
        return files


def _fault(catalogue: Catalogue, kind: type[Game | House | Rotation], name: str) -> str | None:
    try:
        catalogue.find(kind, name)
    except BadFile as error:
        return f"its file is broken ({BadFile(error.problems[:1]).public().splitlines()[0]})"
    except BadInput:
        return "its file is gone"
    return None
