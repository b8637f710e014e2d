"""A game that is being written: its text, its form, what is wrong with it and how its rules read."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from homegame.errors import BadInput
from homegame.rules.catalogue import Catalogue
from homegame.rules.files.load import read_source
from homegame.rules.files.source import Source, Table
from homegame.rules.files.validate import conform
from homegame.rules.files.write import table_to_toml, to_table
from homegame.rules.game import Game
from homegame.rules.house import House, game_keys
from homegame.rules.names import id_for, name_key
from homegame.rules.options import options_of
from homegame.rules.problems import BadFile, Fault, KeyPath
from homegame.rules.resolver import resolve
from homegame.rules.schema import GameOption
from homegame.rules.text.cards import RulesCard, rules_card
from homegame.server.workshop.edits import rewrite
from homegame.server.workshop.versions import version_of

_FILE = "new-game.toml"


class Flaw(Struct, frozen=True):
    """A `Problem` without its file's name, which is the server's own business."""

    path: KeyPath
    cause: str
    line: int | None = None
    suggestion: str = ""
    in_form: str = ""


_A_HOUSE = Flaw(
    (), "this is a house file, not a game", suggestion="a house goes in the folder houses of the data folder"
)


class Namesake(Struct, frozen=True):
    """A game of the catalogue whose name a draft has."""

    name: str
    version: str | None
    """Of its file, if that is the host's own and the draft can take its place."""


class Draft(Struct, kw_only=True):
    text: str
    table: Table | None = None
    """None where the text is too far from a game for a form to show it."""
    problems: list[Flaw] = []
    id: str = "new-game"
    card: RulesCard | None = None
    options: tuple[GameOption, ...] = ()
    currency: str = "$"
    ban: str | None = None
    namesake: Namesake | None = None
    saved: bool = False
    """The data folder holds this very text."""


def starting_text(catalogue: Catalogue, game: Game) -> str:
    """The host's own game as he wrote it, or a copy of a shipped one under a name of its own."""
    if not catalogue.is_shipped(game):
        return read_source(catalogue.path_of(game)).text
    copy = to_table(game) | {"name": f"My {game.name}", "also_called": None, "family": None}
    return table_to_toml(copy)


def review(catalogue: Catalogue, house: House, text: str, form: Table | None = None) -> Draft:
    """The draft that `text` is; or, with a `form`, the draft that it becomes."""
    read = partial(_table, catalogue)
    draft = Draft(text=text if form is None else rewrite(text, form, Game, read), currency=house.currency)
    try:
        draft.table = read(draft.text) if _fits_a_form(read(draft.text)) else None
        game = parse(catalogue, house, draft.text)
        draft.card = rules_card(resolve(game, house))
    except BadInput as error:
        draft.problems = [_A_HOUSE] if draft.table is None and _is_house(draft.text) else flaws(error, _FILE)
        return draft
    draft.id, draft.options, draft.ban = game.id, options_of(game, house), house.ban_on(game)
    draft.namesake = namesake(catalogue, game)
    if draft.namesake and draft.namesake.version:
        draft.saved = starting_text(catalogue, catalogue.game(draft.namesake.name)) == draft.text
    return draft


def parse(catalogue: Catalogue, house: House, text: str) -> Game:
    """The game, with the id that it would be saved under."""
    game = catalogue.parse_game(text, house=house)
    try:
        return replace(game, id=id_for(game.name))
    except BadInput as error:
        raise Source(text, _FILE).error(Fault(("name",), str(error))) from None


def namesake(catalogue: Catalogue, game: Game) -> Namesake | None:
    keys = {name_key(game.id), name_key(game.name)}
    other = next((other for other in catalogue.games() if keys & game_keys(other)), None)
    if other is None:
        return None
    replaceable = not catalogue.is_shipped(other) and name_key(other.name) == name_key(game.name)
    return Namesake(other.name, version_of(catalogue.path_of(other)) if replaceable else None)


def flaws(error: BadInput, file: str) -> list[Flaw]:
    if not isinstance(error, BadFile):
        return [Flaw((), str(error))]
    if any(problem.file != file for problem in error.problems):
        return [Flaw(("extends",), "the file that this extends is broken", None, "`homegame check` says how")]
    return [Flaw(one.path, one.cause, one.line, one.suggestion, one.in_form) for one in error.problems]


def _table(catalogue: Catalogue, text: str) -> Table:
    return catalogue.table(Game, Source(text, _FILE))


def _is_house(text: str) -> bool:
    try:
        keys = Source(text, _FILE).table.keys()
    except BadInput:
        return False
    return len(keys & House.__struct_fields__) > len(keys & Game.__struct_fields__)


def _fits_a_form(table: Table) -> bool:
    """A form can show what is missing or empty, but it has no place for an unknown key or a wrong type."""
    faults = conform(table | {"id": ""}, Game)
    return all(fault.code in ("missing-key", "empty") for fault in faults)
