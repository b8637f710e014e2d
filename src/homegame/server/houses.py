"""Tables know their house by its id in the data folder, so a house file from elsewhere is copied in."""

from pathlib import Path

from msgspec.structs import replace

from homegame.errors import BadInput
from homegame.files import write_text
from homegame.night.storage.last_good import LastGood
from homegame.rules.catalogue import FOLDERS, Catalogue, load_house
from homegame.rules.files.load import id_of
from homegame.rules.files.write import to_toml
from homegame.rules.house import House
from homegame.server.refusals import log


def adopt_house(given: str, data: Path) -> str:
    """The id under which `data` holds the house of this name or path.

    A copy that was changed later than its original, as the house's form does, is left alone. A house
    that has been played by before is not lost when its file is broken or gone.
    """
    try:
        house, catalogue = load_house(given, data), Catalogue(data)
    except BadInput as error:
        is_path = Path(given).suffix.lower() == ".toml"
        kept = LastGood(data).find(House, _id_of_copy(id_of(Path(given))) if is_path else given)
        if kept is None:
            raise
        log.warning("%s\nThe last good rules of %s are used instead.", error, kept.name)
        return kept.id
    if not Path(given).is_file() or (house in catalogue.houses()):
        return house.id
    house = replace(house, id=_id_of_copy(house.id))
    copy = _path(house, data)
    if not copy.exists() or copy.stat().st_mtime_ns <= Path(given).stat().st_mtime_ns:
        if copy.exists():
            copy.replace(copy.with_suffix(".previous"))
        keep_house(house, data)
    return house.id


def keep_house(house: House, data: Path) -> None:
    write_text(_path(house, data), to_toml(house))


def _id_of_copy(id: str) -> str:
    """Under a shipped house's id, a copy would hide that one for good."""
    return f"my-{id}" if any(id == shipped.id for shipped in Catalogue().houses()) else id


def _path(house: House, data: Path) -> Path:
    return data / FOLDERS[House] / f"{house.id}.toml"
