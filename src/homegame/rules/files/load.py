"""From the text of a game, house or rotation file to its struct: version, `extends`, schema, then sense."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from homegame.errors import BadInput
from homegame.files import read_text
from homegame.rules.files.source import MOST_BYTES, Source, Table
from homegame.rules.files.validate import conform
from homegame.rules.names import name_key, quoted, suggest
from homegame.rules.problems import BadFile, Fault, Problem

T = TypeVar("T", bound=msgspec.Struct)

FORMAT = 1
"""The newest version of the file formats that this program reads."""
MOST_PARENTS = 10
NOT_INHERITED = ("name", "also_called", "about")
_EDITORS_ENDINGS = ("", ".txt", ".text", ".rtf", ".doc", ".docx", ".odt", ".pages", ".tml")


@dataclass(frozen=True)
class Shelves:
    """The files that `extends` may name, by id: the nearest folder first and the shipped files last."""

    folders: tuple[Mapping[str, Path], ...]

    @classmethod
    def of(cls, folders: Iterable[Path]) -> "Shelves":
        return cls(tuple(map(files_in, folders)))

    @cached_property
    def files(self) -> dict[str, Path]:
        """Every id, with the file that it stands for."""
        return {id: path for folder in reversed(self.folders) for id, path in folder.items()}

    def find(self, id: str, unless: Path | None) -> "tuple[Path, Shelves] | None":
        """A file, and the shelves that it may extend in its turn. A shipped file sees only shipped ones."""
        for depth, folder in enumerate(self.folders):
            for known, path in folder.items():
                if name_key(known) == name_key(id) and path != unless:
                    return path, Shelves(self.folders[depth:])
        return None


def files_in(folder: Path) -> dict[str, Path]:
    """The TOML files of a folder by id."""
    return {id_of(path): path for path in _visible_in(folder) if path.suffix.lower() == ".toml"}


def misnamed_in(folder: Path) -> list[Path]:
    """The files that Notepad, TextEdit or Word has saved under an ending of its own."""
    return [
        path for path in _visible_in(folder) if path.suffix.lower() in _EDITORS_ENDINGS and path.is_file()
    ]


def _visible_in(folder: Path) -> list[Path]:
    """Leaving out the hidden files that editors and macOS leave about."""
    try:
        return sorted(path for path in folder.iterdir() if path.name[0] != ".")
    except OSError:
        return []


def misnaming(path: Path) -> Problem:
    proper = f"{path.name.partition('.')[0]}.toml"
    cause = f"{path} is not read, because its name does not end in .toml"
    return Problem(str(path), None, (), cause, f"save it as plain text, named {proper}")


def id_of(path: Path) -> str:
    return path.stem.lower()


def read_source(path: Path) -> Source:
    try:
        text = read_text(path, MOST_BYTES)
    except BadInput as error:
        raise BadFile([Problem(str(path), None, (), str(error))]) from None
    return Source(text, str(path))


def inherit(source: Source, shelves: Shelves, kind: type, path: Path | None = None) -> Table:
    """The file's table laid over those of the files that it extends."""
    return _inherit(source, shelves, kind, [path] if path else [], source)


def _inherit(source: Source, shelves: Shelves, kind: type, chain: list[Path], first: Source) -> Table:
    source.refuse(_header_faults(source.table))
    table = deepcopy(source.table)
    parent = table.pop("extends", None)
    if parent is None:
        return table
    own = chain[-1] if chain else None
    found = shelves.find(parent, unless=own) or shelves.find(parent, unless=None)
    if found is None:
        cause = f"there is no {kind.__name__.lower()} {quoted(parent)} to extend"
        raise source.error(Fault(("extends",), cause, suggest(parent, shelves.files)))
    path, shelves = found
    if path in chain:
        loop = " extends ".join(id_of(link) for link in [*chain, path])
        raise first.error(Fault(("extends",), f"a loop of extends: {loop}", "one must stand on its own"))
    if len(chain) > MOST_PARENTS:
        raise first.error(Fault(("extends",), f"more than {MOST_PARENTS} files extend one another"))
    parent_source = read_source(path)
    base = _inherit(parent_source, shelves, kind, [*chain, path], first)
    faults = conform(deepcopy(base) | {"id": ""}, kind)
    parent_source.refuse(fault for fault in faults if fault.code != "missing-key")
    return merge(_handed_down(base), table)


def _handed_down(base: Table) -> Table:
    """What a file passes on: not its names, nor an option that it keeps to itself, which counts as off."""
    table = {key: value for key, value in base.items() if key not in NOT_INHERITED}
    options = table.get("options", {})
    if kept := [
        name for name, one in options.items() if isinstance(one, dict) and one.get("inherited") is False
    ]:
        table["options"] = {name: one for name, one in options.items() if name not in kept}
        return _switched_off(table, kept)
    return table


def _switched_off(table: Table, options: list[str]) -> Table:
    def parts(items: list[Any]) -> list[Any]:
        on = (item for item in items if not (isinstance(item, dict) and item.get("with") in options))
        return [_switched_off(item, options) if isinstance(item, dict) else item for item in on]

    return {
        key: parts(value) if isinstance(value, list) else value
        for key, value in table.items()
        if not (key == "without" and value in options)
    }


def _header_faults(table: Table) -> list[Fault]:
    version = table.get("format", FORMAT)
    if type(version) is not int or version < 1:
        return [Fault(("format",), '"format" must be a whole number from 1', f"write format = {FORMAT}")]
    if version > FORMAT:
        cause = f"this file is in a newer format than this homegame, which reads format {FORMAT}"
        return [Fault(("format",), cause, "update homegame")]
    if not isinstance(table.get("extends", ""), str):
        return [Fault(("extends",), '"extends" must be one id, in quotes')]
    if "id" in table:
        return [
            Fault(("id",), 'unknown key "id"', "the id is the file's name, so leave this out", "unknown-key")
        ]
    return []


def merge(base: Table, changes: Table) -> Table:
    """Tables merge key by key and anything else is replaced. `false` takes a table away."""
    merged = dict(base)
    for key, new in changes.items():
        old: Any = base.get(key)
        if isinstance(old, dict) and new is False:
            del merged[key]
        elif isinstance(old, dict) and isinstance(new, dict) and new.get("by") in (None, old.get("by")):
            merged[key] = merge(old, new)
        else:
            merged[key] = new
    return merged


def build(source: Source, table: Table, kind: type[T], id: str) -> T:
    """The struct that a merged table describes, or `BadFile` for each key and type that is wrong."""
    table = deepcopy(table) | {"id": id}
    source.refuse(conform(table, kind))
    return msgspec.convert(table, kind)
