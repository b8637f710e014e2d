"""The house editor's routes. A house or a rotation is named by its id in the catalogue, never by a path."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.errors import BadInput
from homegame.night.commands import Word
from homegame.night.errors import NotFound, Refused
from homegame.rules.bans import StrayBan, stray_bans
from homegame.rules.catalogue import Catalogue, load_house
from homegame.rules.checks.game import money_faults
from homegame.rules.files.load import read_source
from homegame.rules.files.source import Table
from homegame.rules.files.write import table_to_toml, to_table
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation
from homegame.rules.names import id_for, name_key
from homegame.rules.options import options_among, options_of, respelt
from homegame.rules.schema import GameOption
from homegame.rules.text.cards import HouseCard, house_card
from homegame.rules.text.words import capital
from homegame.server.context import Context, context_of
from homegame.server.http.access import is_owner, require_owner
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.workshop import own_files, rotations, versions
from homegame.server.workshop.drafts import Flaw, flaws
from homegame.server.workshop.edits import rewrite
from homegame.server.workshop.games import house_of
from homegame.server.workshop.own_files import Entry


class _Saved(Struct, frozen=True):
    id: str
    table: Table
    version: str
    origin: Literal["shipped", "changed", "own"]
    """A file that is "changed" is the host's own, in the place of a shipped one."""


class _Houses(Struct, frozen=True):
    owner: bool
    houses: list[_Saved]
    """The server's own first."""
    rotations: list[_Saved]
    games: dict[str, str]
    seats: dict[str, int]
    """The games' names and seats, by id."""
    standing: list[str]
    """The stakes and amounts that a house has even if its file leaves them out."""
    options: list[GameOption]
    """Those that can have a usual value in every game."""
    options_by_game: dict[str, tuple[GameOption, ...]]


class _Form(Struct, forbid_unknown_fields=True):
    table: Table


class _Draft(_Form):
    house: Word | None = None
    rotation: Word | None = None
    """The id of the one that it would replace."""
    new: bool = False
    """It would be saved beside the others, so it needs a name of its own."""


class _Save(_Form):
    version: Word


class _Removal(Struct, forbid_unknown_fields=True):
    version: Word


class _Review(Struct, frozen=True):
    problems: list[Flaw]
    card: HouseCard | None = None
    stray_bans: list[StrayBan] = []


def _houses(request: Request) -> Response:
    context = context_of(request)
    catalogue, default = context.catalogue, load_house()
    games = catalogue.games()
    shipped = [game for game in games if catalogue.is_shipped(game)]
    houses = sorted(catalogue.houses(), key=lambda house: house.id != context.house.id)
    return reply(
        _Houses(
            owner=is_owner(request),
            houses=[_saved(catalogue, one, _for_form(one, games)) for one in houses],
            rotations=[
                _saved(catalogue, one, rotations.for_form(catalogue, one)) for one in catalogue.rotations()
            ],
            games={game.id: game.name for game in games},
            seats={game.id: game.seats for game in games},
            standing=[*default.stakes, *default.amounts],
            options=sorted(options_among(shipped).values(), key=lambda option: option.label),
            options_by_game={game.id: options_of(game) for game in games},
        )
    )


def _saved(catalogue: Catalogue, entry: Entry, table: Table) -> _Saved:
    version = versions.version_of(catalogue.path_of(entry))
    if catalogue.is_shipped(entry):
        return _Saved(entry.id, table, version, "shipped")
    return _Saved(entry.id, table, version, "changed" if own_files.has_original(entry) else "own")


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


def _review(kind: type[Entry], request: Request) -> Response:
    catalogue, draft = context_of(request).catalogue, body_of(request, _Draft)
    id = draft.house if kind is House else draft.rotation
    old = catalogue.find(kind, id) if id else None
    try:
        entry = catalogue.parse(kind, table_to_toml(draft.table), "draft")
    except BadInput as error:
        found = flaws(error, "draft.toml")
        if kind is House:
            return reply(_Review([_placed(flaw, catalogue.games()) for flaw in found]))
        return reply(_Review([rotations.placed(flaw, draft.table) for flaw in found]))
    if problems := _objections(request, entry, old, is_named=draft.new or old is not None):
        return reply(_Review(problems))
    if isinstance(entry, House):
        return reply(_Review([], house_card(entry, catalogue.games()), stray_bans(entry, catalogue)))
    return reply(_Review([], rotations.card(catalogue, entry)))


def _objections(request: Request, entry: Entry, old: Entry | None, *, is_named: bool = True) -> list[Flaw]:
    """Why a sound file will not do here."""
    context = context_of(request)
    catalogue = context.catalogue
    found = list(own_files.name_flaws(catalogue, entry, old)) if is_named else []
    if isinstance(entry, House):
        return [*found, *(_losses(catalogue, old, entry) if isinstance(old, House) else ())]
    tables = own_files.tables_using(context, old) if old else []
    houses = [context.club.library.in_use(House, table.settings.house) for table in tables]
    return [*found, *dict.fromkeys(rotations.bans(catalogue, entry, [house_of(request), *houses]))]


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


def _create(kind: type[Entry], request: Request) -> Response:
    require_owner(request)
    context, text = context_of(request), table_to_toml(body_of(request, _Form).table)
    with context.saving:
        entry = context.catalogue.parse(kind, text, "draft")
        if not own_files.is_saved(context, kind, entry.name, text):
            _require_none(_objections(request, entry, None))
            own_files.create(context, entry, text)
        context.club.library.forget()
    return reply({"id": id_for(entry.name)})


def _save(kind: type[Entry], request: Request) -> Response:
    require_owner(request)
    context, save = context_of(request), body_of(request, _Save)
    with context.saving:
        catalogue = context.catalogue
        old = catalogue.find(kind, request.path_params["id"])

        def read(text: str) -> Table:
            return to_table(catalogue.parse(kind, text, old.id))

        text = rewrite(read_source(catalogue.path_of(old)).text, save.table, kind, read)
        entry = catalogue.parse(kind, text, old.id)
        versions.require_harmless(context.data, own_files.path_for(context, old), text)
        _require_none(_objections(request, entry, old))
        versions.supersede(catalogue.path_of(old), save.version, own_files.path_for(context, old), text)
        context.club.library.forget()
    return _tell_tables(context, old)


def _remove(kind: type[Entry], request: Request) -> Response:
    require_owner(request)
    context, removal, id = context_of(request), body_of(request, _Removal), request.path_params["id"]
    with context.saving:
        if id not in context.catalogue.names(kind):
            raise NotFound(f"That {kind.__name__.lower()} is gone already.")
        old = context.catalogue.find(kind, id)
        own_files.remove(context, old, removal.version)
    return _tell_tables(context, old)


def _require_none(objections: list[Flaw]) -> None:
    if objections:
        cause = capital(objections[0].cause)
        raise Refused(cause if cause.endswith('"') else f"{cause}.")


def _tell_tables(context: Context, changed: Entry) -> Response:
    """A table reads its rotation before each hand, so only a house needs announcing."""
    tables = context.club.house_changed()
    for table in tables:
        context.rooms.changed(table).result()
    if isinstance(changed, Rotation):
        tables = own_files.tables_using(context, changed)
    return reply({"tables": [table.title for table in tables if not table.settings.practice]})


def _routes(kind: type[Entry], url: str) -> list[BaseRoute]:
    return [
        Route(url, with_body(partial(_create, kind)), methods=["POST"]),
        Route(f"{url}/draft", with_body(partial(_review, kind)), methods=["POST"]),
        Route(f"{url}/{{id}}", with_body(partial(_save, kind)), methods=["PUT"]),
        Route(f"{url}/{{id}}", with_body(partial(_remove, kind)), methods=["DELETE"]),
    ]


routes: list[BaseRoute] = [
    Route("/api/houses", _houses),
    *_routes(House, "/api/houses"),
    *_routes(Rotation, "/api/rotations"),
]
