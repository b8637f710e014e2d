"""The house editor's routes. A house is named by its id in the catalogue, never by a path."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.errors import BadInput
from homegame.night.commands import Word
from homegame.rules.bans import StrayBan, stray_bans
from homegame.rules.catalogue import FOLDERS, Catalogue, load_house
from homegame.rules.checks.game import money_faults
from homegame.rules.files.load import read_source
from homegame.rules.files.source import Table
from homegame.rules.files.write import table_to_toml, to_table
from homegame.rules.game import Game
from homegame.rules.house import House
from homegame.rules.names import name_key
from homegame.rules.options import options_among, options_of, respelt
from homegame.rules.schema import GameOption
from homegame.rules.text.cards import HouseCard, house_card
from homegame.rules.text.words import capital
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
    options: list[GameOption]
    """Those that can have a usual value in every game."""
    options_by_game: dict[str, tuple[GameOption, ...]]


class _Form(Struct, forbid_unknown_fields=True):
    table: Table


class _Draft(_Form):
    house: Word | None = None
    """The id of the house that it would replace."""


class _Save(_Form):
    version: Word


class _Review(Struct, frozen=True):
    problems: list[Flaw]
    card: HouseCard | None = None
    stray_bans: list[StrayBan] = []


def _houses(request: Request) -> Response:
    context = context_of(request)
    catalogue, default = context.catalogue, load_house()
    games = catalogue.games()
    houses = sorted(catalogue.houses(), key=lambda house: house.id != context.house.id)
    saved = [
        _Saved(one.id, _for_form(one, games), versions.version_of(catalogue.path_of(one))) for one in houses
    ]
    return reply(
        _Houses(
            owner=is_owner(request),
            houses=saved,
            games={game.id: game.name for game in games},
            standing=[*default.stakes, *default.amounts],
            options=sorted(options_among(Catalogue().games()).values(), key=lambda option: option.label),
            options_by_game={game.id: options_of(game) for game in games},
        )
    )


def _for_form(house: House, games: Sequence[Game]) -> Table:
    """A file may spell games and options in many ways, and the form's controls know one."""
    by_key, own_stakes = {name_key(game.id): game for game in games}, {}
    for id, own in house.games.items():
        if (game := by_key.get(name_key(id))) is None:
            own_stakes[id] = own
        else:
            options = respelt(own.options, options_among([game]), house)
            own_stakes.setdefault(game.id, replace(own, options=options))
    options = respelt(house.options, options_among(games), house)
    return to_table(replace(house, options=options, games=own_stakes))


@with_body
def _review(request: Request) -> Response:
    return reply(_reviewed(context_of(request).catalogue, body_of(request, _Draft)))


def _reviewed(catalogue: Catalogue, draft: _Draft) -> _Review:
    try:
        house = catalogue.parse_house(table_to_toml(draft.table), "house")
    except BadInput as error:
        return _Review([_placed(flaw, catalogue.games()) for flaw in flaws(error, "house.toml")])
    if draft.house and (losses := list(_losses(catalogue, catalogue.house(draft.house), house))):
        return _Review(losses)
    return _Review([], house_card(house, catalogue.games()), stray_bans(house, catalogue))


def _losses(catalogue: Catalogue, old: House, new: House) -> Iterator[Flaw]:
    """What the host's own games need of the old house, and would find in no house afterwards."""
    others = [house for house in catalogue.houses() if house.id != old.id]
    with_old_prices = replace(new, amounts=old.amounts, games=old.games)
    for game in catalogue.games():
        if not catalogue.is_shipped(game) and (faults := money_faults(game, [new, *others])):
            key = "stakes" if money_faults(game, [with_old_prices]) else "amounts"
            yield Flaw((key,), f"this would break your game {game.name}: {faults[0].cause}")


def _placed(flaw: Flaw, games: Sequence[Game]) -> Flaw:
    """A flaw shows even while its field is folded away, so it says which game or stakes it lies in."""
    match flaw.path:
        case ("games", str(id), *_):
            place = next((game.name for game in games if game.id == id), id)
        case ("stakes", str(name), *_):
            place = f"{capital(name)} stakes"
        case _:
            return flaw
    words = flaw.in_form or flaw.cause
    return replace(flaw, in_form=words if words.startswith(f"{place} ") else f"{place}: {words}")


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
