"""Tables know their house by its id in the data folder, so a house file from elsewhere is copied in."""

from pathlib import Path

from msgspec.structs import replace

from homegame.files import write_text
from homegame.rules.catalogue import FOLDERS, Catalogue, load_house
from homegame.rules.files.write import to_toml
from homegame.rules.house import House


def adopt_house(given: str, data: Path) -> str:
    """The id under which `data` holds the house of this name or path.

    A copy that was changed later than its original, as the house's form does, is left alone.
    """
    house, catalogue = load_house(given, data), Catalogue(data)
    if not Path(given).is_file() or (house in catalogue.houses()):
        return house.id
    if any(house.id == shipped.id for shipped in Catalogue().houses()):
        house = replace(house, id=f"my-{house.id}")  # or it would hide the shipped one for good
    copy = _path(house, data)
    if not copy.exists() or copy.stat().st_mtime_ns <= Path(given).stat().st_mtime_ns:
        if copy.exists():
            copy.replace(copy.with_suffix(".previous"))
        keep_house(house, data)
    return house.id


def keep_house(house: House, data: Path) -> None:
    write_text(_path(house, data), to_toml(house))


def _path(house: House, data: Path) -> Path:
    return data / FOLDERS[House] / f"{house.id}.toml"
