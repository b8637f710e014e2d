"""A game's entry in a list of games, for the dealer's picker and the rules pages alike."""

from weakref import WeakKeyDictionary

from msgspec import Struct

from homegame.errors import HomegameError
from homegame.rules.catalogue import Catalogue
from homegame.rules.game import Game
from homegame.rules.guide import guide, nicknames
from homegame.rules.house import House
from homegame.rules.options import options_of
from homegame.rules.resolver import resolve
from homegame.rules.schema import GameOption
from homegame.rules.text.cards import Facts, facts


class Listing(Struct, frozen=True):
    id: str
    name: str
    also_called: tuple[str, ...]
    about: str
    family: str
    seats: int
    facts: Facts | None
    """None where the house's stakes do not serve the game."""
    showdown: bool
    options: tuple[GameOption, ...]
    refusal: str | None
    """Why it is not played in this house."""
    nicknames: tuple[str, ...]
    classic: bool


_listed: WeakKeyDictionary[Catalogue, dict[str, tuple[House, list[Listing]]]] = WeakKeyDictionary()
"""By the house's id. A catalogue never reads a file again, so they hold for as long as it lives."""


def listings(catalogue: Catalogue, house: House) -> list[Listing]:
    """Every game as this house plays it. They are kept, for a dealer asks before every hand."""
    listed = _listed.setdefault(catalogue, {})
    kept = listed.get(house.id)
    if kept is None or kept[0] != house:
        kept = listed[house.id] = house, [listing(game, house) for game in catalogue.games()]
    return kept[1][:]


def listing(game: Game, house: House) -> Listing:
    refusal = house.ban_on(game)
    try:
        rules = resolve(game, house)
        known, seats = facts(rules), rules.game.seats
    except HomegameError as error:
        known, seats, refusal = None, game.seats, refusal or str(error)
    about = (game.id, game.name, game.also_called, game.about, game.family, seats)
    showdown = not any(step.against_the_pot for step in game.every_step)
    finding = (nicknames(game), game.id in guide().classics)
    return Listing(*about, known, showdown, options_of(game, house), refusal, *finding)
