"""The games and houses of a data folder, kept current while the files change under a running table."""

from contextlib import suppress
from pathlib import Path

from homegame.files import write_text
from homegame.night.errors import Refused, StoreError
from homegame.rules.catalogue import FOLDERS, Catalogue
from homegame.rules.game import Game
from homegame.rules.house import House, game_keys
from homegame.rules.names import id_for, name_key
from homegame.rules.resolver import resolve


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen = self._files()
        self._catalogue = Catalogue(folder)

    def catalogue(self) -> Catalogue:
        """The catalogue as the files now are."""
        if (files := self._files()) != self._seen:
            self.forget()
            self._seen = files
        return self._catalogue

    def forget(self) -> None:
        """Read the files again, even if their sizes and times have not changed."""
        self._catalogue = Catalogue(self._folder)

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
