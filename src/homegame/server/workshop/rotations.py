"""What the house editor is told of a rotation."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from homegame.rules.catalogue import Catalogue
from homegame.rules.files.source import Table
from homegame.rules.files.write import to_table
from homegame.rules.house import House, Rotation
from homegame.rules.text.cards import HouseCard, Section
from homegame.rules.text.words import Line
from homegame.server.workshop.drafts import Flaw


def for_form(catalogue: Catalogue, rotation: Rotation) -> Table:
    """A file may call a game by any of its names, and the form's list knows its id."""
    games = tuple(catalogue.game(name).id for name in rotation.games)
    return to_table(replace(rotation, games=games)) | {"hands": rotation.hands}


def bans(catalogue: Catalogue, rotation: Rotation, houses: Iterable[House]) -> Iterator[Flaw]:
    for house in houses:
        for index, name in enumerate(rotation.games):
            if ban := house.ban_on(catalogue.game(name)):
                yield Flaw(("games", index), ban)


def card(catalogue: Catalogue, rotation: Rotation) -> HouseCard:
    hands = "One hand" if rotation.hands == 1 else f"{rotation.hands} hands"
    play = f"{hands} of each, and then from the top again. Up to {rotation.seats} play."
    games = tuple(Line(catalogue.game(name).name) for name in rotation.games)
    sections = Section("The games", games, numbered=True), Section("The play", (Line(play),))
    return HouseCard(id=rotation.id, name=rotation.name, about=rotation.about, sections=sections, rulings=())


def placed(flaw: Flaw, table: Table) -> Flaw:
    """A form's row starts with no game in it, which a file never does."""
    match flaw.path:
        case ("games", int(index)) if table["games"][index : index + 1] == [""]:
            return replace(flaw, in_form="choose a game, or remove this one")
        case ("games",):
            return replace(flaw, in_form="add at least one game")
    return flaw
