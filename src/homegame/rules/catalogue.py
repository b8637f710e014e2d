"""The games, houses and rotations that there are: the shipped ones, and a host's own from the data folder."""

import os
import threading
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from homegame.errors import BadInput
from homegame.rules.checks.game import game_faults
from homegame.rules.checks.house import house_faults, rotation_faults
from homegame.rules.files.load import (
    Shelves,
    build,
    files_in,
    id_of,
    inherit,
    merge,
    misnamed_in,
    read_source,
)
from homegame.rules.files.source import Source, Table
from homegame.rules.game import Game
from homegame.rules.guide import guesses, nicknamed
from homegame.rules.house import HOME, House, Rotation, game_keys
from homegame.rules.names import listed, name_key, quoted, suggest
from homegame.rules.problems import BadFile, Fault, NoSuchName, Problem
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve

T = TypeVar("T", bound=Game | House | Rotation)

SHIPPED = Path(__file__).parent.parent
FOLDERS: dict[type, str] = {
    Game: "games",
    House: "houses",
    Rotation: "games/rotations",
}


class Catalogue:
    """Files are read when first needed and then kept, so make a new catalogue after saving one.

    A host's file takes the place of a shipped one with the same id. One that is broken is left out of the
    lists and reported by `problems`; asking for it by id raises its `BadFile`.
    """

    def __init__(self, data_dir: Path | str | None = None, *, spare_houses: Iterable[House] = ()) -> None:
        """A game may ask for the stakes and prices of a spare house, as of any that has a sound file."""
        self._spare_houses = list(spare_houses)
        self.data_dir = None if data_dir is None else Path(data_dir)
        self._loaded: dict[Path, Game | House | Rotation | BadFile] = {}
        self._games: list[Game] = []
        self._loading = threading.RLock()
        """Threads that want the same file wait for one reading of it."""
        roots = [SHIPPED] if self.data_dir is None else [self.data_dir, SHIPPED]
        self._shelves = {kind: Shelves.of(root / name for root in roots) for kind, name in FOLDERS.items()}

    def games(self) -> list[Game]:
        """By family, then name."""
        if not self._games:
            self._games = sorted(self._sound(Game), key=lambda game: (game.family, name_key(game.name)))
        return self._games[:]

    def houses(self) -> list[House]:
        """The default first."""
        return sorted(self._sound(House), key=lambda house: (house.id != HOME, house.id))

    def rotations(self) -> list[Rotation]:
        return self._sound(Rotation)

    def game(self, id_or_name: str, house: House | None = None) -> Game:
        """A game by id or name, never by path. With a house, a game that it bans raises `Banned`."""
        if house is not None:
            house.require_allowed(id_or_name)
        game = self.find(Game, id_or_name)
        if house is not None:
            house.require_allowed(game)
        return game

    def house(self, id_or_name: str = HOME) -> House:
        return self.find(House, id_or_name)

    def rotation(self, id_or_name: str) -> Rotation:
        return self.find(Rotation, id_or_name)

    def names(self, kind: type[T]) -> dict[str, str]:
        """By id, of every file. One that is broken goes by its id."""
        return {id: id for id in self._shelves[kind].files} | {one.id: one.name for one in self._sound(kind)}

    def problems(self) -> list[Problem]:
        """What is wrong with the files in the data folder."""
        self.games(), self.houses(), self.rotations()
        errors = [entry for entry in list(self._loaded.values()) if isinstance(entry, BadFile)]
        return list(dict.fromkeys(problem for error in errors for problem in error.problems))

    def own_files(self) -> list[Path]:
        """Every game, house and rotation file in the data folder, sound or not."""
        own = [shelves.folders[0] for shelves in self._shelves.values() if self.data_dir is not None]
        return [path for folder in own for path in folder.values()]

    def misnamed_files(self) -> list[Path]:
        """Files beside those that are not read, for want of the ending `.toml`."""
        folders = [] if self.data_dir is None else [self.data_dir / name for name in FOLDERS.values()]
        return [path for folder in folders for path in misnamed_in(folder)]

    def path_of(self, entry: Game | House | Rotation) -> Path:
        """The file that an entry of this catalogue came from."""
        return self._shelves[type(entry)].files[entry.id]

    def is_shipped(self, entry: Game | House | Rotation) -> bool:
        """False for a host's own file."""
        return self.path_of(entry).parent == SHIPPED / FOLDERS[type(entry)]

    def parse_game(self, text: str, id: str = "new-game", house: House | None = None) -> Game:
        """A game from text, which may extend only this catalogue's games and so is safe from the network.

        Raises `BadFile`, whose `problems` give each line and cause. The game is checked against `house`.
        """
        return self._make(Game, Source(text, f"{id}.toml"), id, self._shelves[Game], house=house)

    def parse_house(self, text: str, id: str = "new-house") -> House:
        """As `parse_game`, for a house."""
        return self.parse(House, text, id)

    def parse(self, kind: type[T], text: str, id: str) -> T:
        """As `parse_game`, for a file of any kind."""
        return self._make(kind, Source(text, f"{id}.toml"), id, self._shelves[kind])

    def table(self, kind: type[T], source: Source) -> Table:
        """What a text says, sound or not, with whatever it extends in this catalogue merged in."""
        return inherit(source, self._shelves[kind], kind)

    def read(self, kind: type[T], path: Path, house: House | None = None) -> T:
        """A file anywhere on this machine, which may also extend the files beside it."""
        shelves = Shelves((files_in(path.parent), *self._shelves[kind].folders))
        return self._make(kind, read_source(path), id_of(path), shelves, path.parent / path.name, house)

    def check(self, path: Path, house: House | None = None) -> Game | House | Rotation:
        """As `read`, for a file of any kind: the one whose keys it has, or that it extends."""
        table = read_source(path).table
        parent = table.get("extends")

        def likeness(kind: type[Game | House | Rotation]) -> tuple[int, bool, bool]:
            extends = isinstance(parent, str) and self._shelves[kind].find(parent, unless=None) is not None
            keys = len(table.keys() & kind.__struct_fields__)
            return keys + extends, extends, path.resolve().parent.match(FOLDERS[kind])

        kinds: list[type[Game | House | Rotation]] = [Game, House, Rotation]
        return self.read(max(kinds, key=likeness), path, house)

    def find(self, kind: type[T], typed: str) -> T:
        files, key = self._shelves[kind].files, name_key(typed)
        for id in sorted(files, key=lambda id: id != typed):
            if name_key(id) == key:
                return self._load(kind, id)
        entries = sorted(self._sound(kind), key=lambda entry: not self.is_shipped(entry))
        for entry in entries:
            if key in (game_keys(entry) if isinstance(entry, Game) else {name_key(entry.name)}):
                return entry
        games = [entry for entry in entries if isinstance(entry, Game)]
        if len(meant := nicknamed(typed, games)) == 1:
            return self._load(kind, meant[0].id)
        likely = [quoted(game.id) for game in meant or guesses(typed, games)[:1]]
        advice = f"did you mean {listed(likely, 'or')}?" if likely else suggest(typed, files)
        advice = advice or suggest(typed, [entry.name for entry in entries])
        raise NoSuchName(f"there is no {kind.__name__.lower()} {quoted(typed)}", advice)

    def _every_house(self) -> list[House]:
        sound = self.houses()
        spare = [house for house in self._spare_houses if all(house.id != other.id for other in sound)]
        return [*sound, *spare] or _shipped().houses()

    def _sound(self, kind: type[T]) -> list[T]:
        entries = []
        for id in self._shelves[kind].files:
            try:
                entries.append(self._load(kind, id))
            except BadFile:
                continue  # kept for `problems`
        return entries

    def _load(self, kind: type[T], id: str) -> T:
        path = self._shelves[kind].files[id]
        if self.data_dir is not None and path.parent == SHIPPED / FOLDERS[kind]:
            return _shipped()._load(kind, id)
        if path not in self._loaded:
            with self._loading:
                self._read_once(kind, id, path)
        entry = self._loaded[path]
        if isinstance(entry, BadFile):
            raise BadFile(entry.problems)
        assert isinstance(entry, kind)
        return entry

    def _read_once(self, kind: type[T], id: str, path: Path) -> None:
        if path not in self._loaded:
            try:
                self._loaded[path] = self._make(kind, read_source(path), id, self._shelves[kind], path)
            except BadFile as error:
                self._loaded[path] = error

    def _make(
        self,
        kind: type[T],
        source: Source,
        id: str,
        shelves: Shelves,
        path: Path | None = None,
        house: House | None = None,
    ) -> T:
        table = inherit(source, shelves, kind, path)
        entry = build(source, _borrowing(table) if kind is House and path != _HOME_FILE else table, kind, id)
        source.refuse(self._faults(entry, house, shipped=path is not None and SHIPPED in path.parents))
        return entry

    def _faults(
        self, entry: Game | House | Rotation, house: House | None, *, shipped: bool
    ) -> Iterable[Fault]:
        match entry:
            case Game():
                return game_faults(entry, [house] if house else self._every_house())
            case House():
                return house_faults(entry, self._shelves[Game].files, () if shipped else _shipped().games())
            case Rotation():
                return rotation_faults(entry, self.game)


_HOME_FILE = SHIPPED / FOLDERS[House] / f"{HOME}.toml"


@cache
def _shipped() -> Catalogue:
    return Catalogue()


def _borrowing(table: Table) -> Table:
    """A house's table, with the shipped default house's stakes and amounts wherever it has none."""
    home = read_source(_HOME_FILE).table
    amounts = home["amounts"] | _amounts_for_single_games(home)
    given = _amounts_for_single_games(table)
    lent = {name: money for name, money in amounts.items() if name in home["amounts"] or name not in given}
    return merge({"stakes": home["stakes"], "amounts": lent}, table)


def _amounts_for_single_games(table: Table) -> Table:
    """Takes nothing on trust, for the table has not been checked yet."""
    amounts: Table = {}
    games = table.get("games")
    for own in games.values() if isinstance(games, dict) else ():
        if isinstance(own, dict) and isinstance(own.get("amounts"), dict):
            amounts |= own["amounts"]
    return amounts


def load_file(
    kind: type[T], given: str | Path, data_dir: Path | str | None = None, house: House | None = None
) -> T:
    """By id or name; or by path, where that is what it looks like and no name matches."""
    catalogue = _shipped() if data_dir is None else Catalogue(data_dir)
    if isinstance(given, str) and not given.lower().endswith(".toml"):
        try:
            return catalogue.find(kind, given)
        except BadFile:
            raise
        except BadInput:
            # Unlike Path.is_file, isfile takes a name that is too long for the system in its stride.
            if not os.path.isfile(given) and not {"/", os.sep} & set(given):  # noqa: PTH113
                raise
    return catalogue.read(kind, Path(given), house)


def load_house(house: House | str | Path = HOME, data_dir: Path | str | None = None) -> House:
    """A house by id, name or path."""
    return house if isinstance(house, House) else load_file(House, house, data_dir)


def find_game(game: str | Path, house: House, data_dir: Path | str | None = None) -> Game:
    """A game by id, name or path, before any option is applied. One that the house bans raises `Banned`."""
    house.require_allowed(str(game))
    found = load_file(Game, game, data_dir, house)
    house.require_allowed(found)
    return found


def load_game(
    game: str | Path,
    house: House | str | Path = HOME,
    options: Mapping[str, object] | None = None,
    *,
    data_dir: Path | str | None = None,
) -> Rules:
    """The rules of a game, by id, name or path, under a house and the dealer's options.

    `data_dir` adds a host's own games and houses. Paths are followed, so text from the network goes to
    `Catalogue.game` instead.
    """
    found = load_house(house, data_dir)
    return resolve(find_game(game, found, data_dir), found, options)
