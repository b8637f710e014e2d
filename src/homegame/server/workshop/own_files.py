"""The host's own houses and rotations: their names, their files, and when one can be removed."""

from collections.abc import Iterator
from pathlib import Path

from homegame.errors import BadInput
from homegame.night.errors import Refused
from homegame.night.table import Table
from homegame.rules.catalogue import FOLDERS, SHIPPED, Catalogue
from homegame.rules.house import House, Rotation
from homegame.rules.names import id_for, name_key
from homegame.server.context import Context
from homegame.server.workshop import versions
from homegame.server.workshop.drafts import Flaw

Entry = House | Rotation


def name_flaws(catalogue: Catalogue, entry: Entry, replacing: Entry | None) -> Iterator[Flaw]:
    """Why it cannot go by its name. Two files that already share one may keep it."""
    kind = type(entry)
    if replacing and name_key(replacing.name) == name_key(entry.name):
        return
    try:
        keys = {name_key(entry.name), name_key(id_for(entry.name))}
    except BadInput as error:
        yield Flaw(("name",), str(error) if entry.name.strip() else "it needs a name")
        return
    names = catalogue.names(kind)
    for id, name in names.items():
        if keys & {name_key(id), name_key(name)} and not (replacing and id == replacing.id):
            yield Flaw(("name",), f"there is already a {_noun(kind)} called {name}; choose another name")
            return


def is_saved(context: Context, kind: type[Entry], name: str, text: str) -> bool:
    """Whether this very text has been saved as a new file already."""
    try:
        return _new_path(context, kind, name).read_bytes() == text.encode()
    except (OSError, BadInput):
        return False


def create(context: Context, entry: Entry, text: str) -> None:
    versions.write(_new_path(context, type(entry), entry.name), text)


def path_for(context: Context, old: Entry) -> Path:
    """Where an edit goes. A shipped file is left as it is, and the host's own takes its place."""
    return context.data / FOLDERS[type(old)] / context.catalogue.path_of(old).name


def has_original(entry: Entry) -> bool:
    """Whether a shipped file has its id."""
    return (SHIPPED / FOLDERS[type(entry)] / f"{entry.id}.toml").exists()


def remove(context: Context, entry: Entry, version: str) -> None:
    """Where it had taken the place of a shipped file, that one comes back, so a table is no obstacle."""
    catalogue, kind = context.catalogue, type(entry)
    if catalogue.is_shipped(entry):
        raise Refused(f"{entry.name} comes with homegame, so it cannot be removed.")
    if not has_original(entry):
        _require_unused(context, entry)
    path = catalogue.path_of(entry)
    versions.require_harmless(context.data, path, None)
    versions.retire(path, version)
    context.club.library.discard(kind, entry.id)


def tables_using(context: Context, entry: Entry) -> list[Table]:
    def chosen(table: Table) -> str | None:
        return table.settings.house if isinstance(entry, House) else table.settings.rotation

    return [table for table in context.club.tables if chosen(table) == entry.id]


def _require_unused(context: Context, entry: Entry) -> None:
    for table in tables_using(context, entry):
        raise Refused(
            f"The table {table.title} is using {entry.name}. "
            f"Choose another {_noun(type(entry))} in its settings first, or end the night."
        )
    if isinstance(entry, House) and entry.id == context.house_id:
        raise Refused(
            f"homegame was started with {entry.name}, and its pages go by it. "
            "You can remove it after a start with another house."
        )


def _new_path(context: Context, kind: type[Entry], name: str) -> Path:
    return context.data / FOLDERS[kind] / f"{id_for(name)}.toml"


def _noun(kind: type) -> str:
    return kind.__name__.lower()
