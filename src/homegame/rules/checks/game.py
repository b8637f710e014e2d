"""Checking a game. Each stage relies on the one before, so the first stage that finds faults is the last."""

import re
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from homegame.cards import parse_card, parse_rank
from homegame.errors import BadInput
from homegame.ranking.points import names_one_card
from homegame.rules.checks.deck import deck_faults
from homegame.rules.checks.flow import flow_faults
from homegame.rules.checks.pot import pot_faults, reach_faults
from homegame.rules.checks.steps import step_faults
from homegame.rules.game import BOMB_POT, NO_CARDS, Board, Game, Wild
from homegame.rules.house import House
from homegame.rules.names import listed, quoted
from homegame.rules.problems import Fault, KeyPath, advised, keyed
from homegame.rules.resolver import price, stakes_for, written_stakes
from homegame.rules.schema import unreadable
from homegame.rules.verbs.board import Turn
from homegame.rules.ways.way import Counted, Ranked

MOST_PLACES = 25
MOST_ROWS, MOST_COLUMNS = 7, 13
MOST_NAME_LETTERS = 60


def game_faults(game: Game, houses: Sequence[House]) -> list[Fault]:
    """Why the game cannot be played. Its stakes and amounts must all be found in one of the `houses`."""
    faults = [
        *_names(game),
        *_wild(game),
        *_points(game),
        *pot_faults(game),
        *_takes_all(game),
        *step_faults(game),
    ]
    if game.board:
        faults += list(_layout(game.board)) or _board(game, game.board)
    faults = faults or list(deck_faults(game))
    return faults or flow_faults(game) or money_faults(game, houses)


def money_faults(game: Game, houses: Sequence[House]) -> list[Fault]:
    """What the game lacks in the house that serves it best."""
    return min((list(_money(game, house)) for house in houses), key=len)


def _names(game: Game) -> Iterator[Fault]:
    names: dict[KeyPath, str] = {("name",): game.name, ("family",): game.family}
    names |= {("also_called", index): name for index, name in enumerate(game.also_called)}
    for path, name in names.items():
        if not name.strip() or len(name) > MOST_NAME_LETTERS or "\n" in name:
            yield Fault(path, f"a name must be one line of 1 to {MOST_NAME_LETTERS} characters")


def _wild(game: Game) -> Iterator[Fault]:
    wild = game.wild
    readers: dict[str, Callable[[str], int]] = {
        "ranks": parse_rank,
        "cards": parse_card,
        "hole_except": parse_rank,
    }
    for key, reader in readers.items():
        for index, text in enumerate(getattr(wild, key)):
            yield from unreadable(reader, text, ("wild", key, index))
    yield from unreadable(parse_rank, wild.follows, ("wild", "follows"))
    yield from unreadable(parse_rank, wild.climbs_from, ("wild", "climbs_from"))
    if wild.climbs_from and (wild.follows or wild.after):
        yield advised(
            ("wild", "climbs_from"), "the wild rank cannot both climb and follow a card", "keep one"
        )
    comes_up = any(step.effect.deals_up or step.effect.flips for step in game.every_step)
    if (wild.after or wild.climbs_from) and not comes_up:
        key = "after" if wild.after else "climbs_from"
        yield Fault(("wild", key), "no rank can go wild this way, for no step deals a card up")
    if wild.turned and not game.board:
        yield Fault(("wild", "turned"), "a board card is wild, but there is no board", "add board.layout")
    if wild.turned and game.board and game.board.matches:
        cause = "a rank of the board cannot be both wild and dropped: no hand could keep one"
        yield Fault(("wild", "turned"), cause, "leave out wild.turned or board.matches")
    if wild.hole_except and not wild.hole:
        yield keyed(("wild", "hole_except"), "{hole_except} does nothing by itself", 'add hole = "lowest"')
    if wild.board and not game.board:
        yield Fault(("wild", "board"), "a board card is wild, but there is no board", "add board.layout")
    if wild.board and game.board and game.board.matches:
        cause = f"the rank of board card {wild.board} cannot be both wild and dropped: no hand could keep one"
        yield Fault(("wild", "board"), cause, "leave out wild.board or board.matches")
    if wild != Wild() and not game.pot.judges(Ranked):
        yield Fault(("wild",), "wild cards count only in poker hands, and none wins this game")


def _points(game: Game) -> Iterator[Fault]:
    if game.points and not game.pot.judges(Counted):
        yield Fault(("points",), "points are given, but no side of the pot is won on points")
    for name, worth in game.points.items():
        path = ("points", name)
        yield from unreadable(parse_card if names_one_card(name) else parse_rank, name, path)
        values = worth if isinstance(worth, tuple) else (worth,)
        if not 1 <= len(values) <= 4:
            yield Fault(path, "a card has from one to four values to choose from")
        if any(value * 2 % 1 or abs(value) > 100 for value in values):
            yield Fault(path, "points are wholes and halves, from -100 to 100", "write a half as 0.5")


def _takes_all(game: Game) -> Iterator[Fault]:
    for index, rule in enumerate(game.takes_all):
        path = ("takes_all", index)
        ranks = (rule.exactly or rule.holding or "").split()
        if not ranks or (rule.exactly is None) == (rule.holding is None):
            cause = 'give ranks in one of "exactly" and "holding"'
            yield Fault(path, cause, 'such as holding = "2 2"', in_form="" if ranks else "give some ranks")
        elif rule.exactly == NO_CARDS:
            if not (game.board and game.board.matches):
                yield Fault(path, "nobody can be left with no cards", 'add board.matches = "drop"')
        elif faults := [fault for rank in ranks for fault in unreadable(parse_rank, rank, path)]:
            yield from faults
        elif max(rule.ranks.values()) > 4:
            yield Fault(path, "a deck has only four cards of each rank")


def _layout(board: Board) -> Iterator[Fault]:
    path = ("board", "layout")
    words = board.layout.split()
    numbers = sorted(int(word) for word in words if re.fullmatch("[0-9]{1,2}", word))
    if odd := [word for word in words if not re.fullmatch(r"[1-9][0-9]?|\.", word)]:
        advice = 'write place numbers from 1 and "." for a gap, with spaces between'
        yield Fault(path, f"{quoted(odd[0])} is not a place on the board", advice)
    elif not 1 <= len(numbers) <= MOST_PLACES:
        yield Fault(path, f"a board has from 1 to {MOST_PLACES} places, not {len(numbers)}")
    elif numbers != list(range(1, len(numbers) + 1)):
        yield Fault(path, f"the places must be numbered 1 to {len(numbers)}, each once")
    elif len(board.rows) > MOST_ROWS or max(map(len, board.rows)) > MOST_COLUMNS:
        yield Fault(path, f"a board is at most {MOST_COLUMNS} wide and {MOST_ROWS} deep")


def _board(game: Game, board: Board) -> Iterator[Fault]:
    named: dict[KeyPath, tuple[int, ...]] = {
        ("board", "lines", n): line for n, line in enumerate(board.lines)
    }
    named |= {(*path, "turn"): step.turn for path, step in game.located if isinstance(step, Turn)}
    named |= {("pot", key, "board"): way.places for key, way in game.pot.written.items() if way.places}
    if game.wild.board:
        named["wild", "board"] = (game.wild.board,)
    for path, places in named.items():
        if missing := [str(place) for place in places if place > board.size]:
            yield advised(
                path, f"the board has no place {listed(missing)}", f"its places are 1 to {board.size}"
            )
        elif not places or len(set(places)) < len(places):
            yield Fault(path, "name at least one place, and each only once")
    yield from reach_faults(game, board)


def _money(game: Game, house: House) -> Iterator[Fault]:
    house = replace(house, stakes_for_all=None)  # a game must be sound for the stakes that it names
    if faults := list(unreadable(lambda _: written_stakes(game, house), game.stakes, ("stakes",))):
        yield from faults
        return
    if (
        isinstance(game.ante, str)
        and game.ante != BOMB_POT
        and (faults := list(_amount(game.ante, game, house, ("ante",))))
    ):
        yield from faults
        return
    stakes = stakes_for(game, house)
    for path, step in game.located:
        for key, amount in step.amounts.items():
            yield from _amount(amount, game, house, (*path, key))
        yield from step.stakes_faults(stakes, path)


def _amount(amount: str, game: Game, house: House, path: KeyPath) -> Iterator[Fault]:
    try:
        if not price(amount, game, house):
            yield advised(path, "an amount must be more than nothing", "leave it out if it is free")
    except BadInput as error:
        yield Fault(path, str(error))
