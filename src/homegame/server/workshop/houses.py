"""The house editor's routes. A house is named by its id in the catalogue, never by a path."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.errors import BadInput
from homegame.night.commands import Word
from homegame.rules.catalogue import FOLDERS, Catalogue, load_house
from homegame.rules.files.load import read_source
from homegame.rules.files.source import Table
from homegame.rules.files.write import table_to_toml, to_table
from homegame.rules.house import House
from homegame.rules.text.cards import HouseCard, house_card
from homegame.server.context import context_of
from homegame.server.http.access import is_owner, require_owner
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.workshop import versions
from homegame.server.workshop.drafts import Flaw, flaws
from homegame.server.workshop.edits import rewrite


class _Saved(Struct, frozen=True):
    id: str
    table: Table
    version: str


class _Houses(Struct, frozen=True):
    owner: bool
    houses: list[_Saved]
    """The server's own first."""
    games: dict[str, str]
    """Names by id."""
    standing: list[str]
    """The stakes and amounts that a house has even if its file leaves them out."""


class _Form(Struct, forbid_unknown_fields=True):
    table: Table


class _Save(_Form):
    version: Word


class _Review(Struct, frozen=True):
    problems: list[Flaw]
    card: HouseCard | None = None


def _houses(request: Request) -> Response:
    context = context_of(request)
    catalogue, default = context.catalogue, load_house()
    games = _game_names(catalogue)
    houses = sorted(catalogue.houses(), key=lambda house: house.id != context.house.id)
    saved = [_Saved(one.id, to_table(one), versions.version_of(catalogue.path_of(one))) for one in houses]
    return reply(_Houses(is_owner(request), saved, games, [*default.stakes, *default.amounts]))


def _game_names(catalogue: Catalogue) -> dict[str, str]:
    return {game.id: game.name for game in catalogue.games()}


@with_body
def _review(request: Request) -> Response:
    form = body_of(request, _Form)
    return reply(_reviewed(context_of(request).catalogue, form.table))


def _reviewed(catalogue: Catalogue, table: Table) -> _Review:
    try:
        house = catalogue.parse_house(table_to_toml(table), "house")
    except BadInput as error:
        return _Review(flaws(error, "house.toml"))
    return _Review([], house_card(house, _game_names(catalogue)))


@with_body
def _save(request: Request) -> Response:
    require_owner(request)
    context, save = context_of(request), body_of(request, _Save)
    catalogue = context.catalogue
    house = catalogue.house(request.path_params["house"])
    old = catalogue.path_of(house)
    path = context.data / FOLDERS[House] / old.name
    text = _edited(catalogue, house, save.table)
    versions.require_harmless(context.data, path, text)
    with context.saving:
        # Asked again, for another save may have put the host's own file in a shipped one's place meanwhile.
        versions.supersede(path if path.exists() else old, save.version, path, text)
    tables = context.club.house_changed()
    for table in tables:
        context.rooms.changed(table).result()
    return reply({"tables": [table.title for table in tables if not table.settings.practice]})


def _edited(catalogue: Catalogue, house: House, table: Table) -> str:
    def read(text: str) -> Table:
        return to_table(catalogue.parse_house(text, house.id))

    text = rewrite(read_source(catalogue.path_of(house)).text, table, House, read)
    read(text)
    return text


routes: list[BaseRoute] = [
    Route("/api/houses", _houses),
    Route("/api/houses/draft", _review, methods=["POST"]),
    Route("/api/houses/{house}", _save, methods=["PUT"]),
]
