"""Checking the halves of a game's pot, and the cards that each may use."""

from collections.abc import Iterator

from homegame.rules.game import Board, Game, Pot
from homegame.rules.names import name_key, quoted
from homegame.rules.problems import Fault, KeyPath, advised, keyed
from homegame.rules.ways.way import PokerHand, Ranked, Way

MOST_LETTERS = 16
_ABOUT_THE_BOARD = ("board", "from_hand", "most_from_hand")


def pot_faults(game: Game) -> Iterator[Fault]:
    if faults := list(_sides(game.pot)):
        yield from faults
        return
    for key, way in game.pot.written.items():
        yield from way.faults(("pot", key))
        yield from _cards(way, game.board, ("pot", key))
    yield from _names(game.pot)


def _sides(pot: Pot) -> Iterator[Fault]:
    if not (pot.first or pot.second):
        for name, way in pot.halves.items():
            if name not in way.sides:
                advice = f"move it to pot.{way.sides[0]}, or call the halves pot.first and pot.second"
                yield Fault(("pot", name), f"{quoted(way.by)} cannot be the {name} side", advice)
    elif pot.high or pot.low:
        cause = "a pot has a high and a low, or a first half and a second, but not some of each"
        advice = f"write pot.{'high' if pot.high else 'low'} = false"
        yield Fault(("pot", "first" if pot.first else "second"), cause, advice)
    elif not pot.split:
        given, lacking = ("first", "second") if pot.first else ("second", "first")
        yield Fault(("pot", given), f"the pot has no {lacking} half", f"add pot.{lacking}")


def _names(pot: Pot) -> Iterator[Fault]:
    names = [name_key(name) for name in ("both", *map(pot.label, pot.halves))]
    for key, way in pot.written.items():
        if "\n" in way.called or way.called.isspace() or len(way.called) > MOST_LETTERS:
            yield Fault(
                ("pot", key, "called"), f"a half's name is one line of up to {MOST_LETTERS} characters"
            )
        elif way.called and names.count(name_key(way.called)) > 1:
            cause = f"players could not tell what {quoted(way.called)} means"
            yield advised(("pot", key, "called"), cause, "give each half a name of its own")


def _cards(way: Way, board: Board | None, path: KeyPath) -> Iterator[Fault]:
    given = [key for key in _ABOUT_THE_BOARD if getattr(way, key, None)]
    if given and board is None:
        yield keyed(
            (*path, given[0]), f"{{{given[0]}}} is about a board, and there is none", "add board.layout"
        )
    elif given and not way.reach(board).shares:
        yield keyed((*path, given[0]), f"{{{given[0]}}} does nothing, for no board card counts in this half")
    elif isinstance(way, PokerHand) and way.from_hand and way.most_from_hand:
        yield _one_count(path)


def reach_faults(game: Game, board: Board) -> Iterator[Fault]:
    """The board's layout must be sound."""
    if board.matches and (board.lines or board.from_hand or board.most_from_hand):
        count = "{most_from_hand}" if board.most_from_hand else "{from_hand}"
        cause = f"a board that drops cards is in no hand, so it has no {{lines}} or {count}"
        yield keyed(("board", "matches"), cause)
    elif board.from_hand and board.most_from_hand:
        yield _one_count(("board",))
    elif board.from_hand and not game.pot.judges(PokerHand):
        yield keyed(("board", "from_hand"), "{from_hand} is for poker hands, and none wins this game")
    elif board.most_from_hand and not game.pot.judges(Ranked):
        yield keyed(
            ("board", "most_from_hand"), "{most_from_hand} is for poker hands, and none wins this game"
        )
    else:
        halves = (_short_lines(way, board, ("pot", key)) for key, way in game.pot.written.items())
        yield from dict.fromkeys(fault for faults in halves for fault in faults)


def _short_lines(way: Way, board: Board, path: KeyPath) -> Iterator[Fault]:
    reach = way.reach(board)
    if way.places and board.lines and reach.lines[0] not in board.lines:
        yield Fault((*path, "board"), "no line of the board lies within these places")
    elif reach.exactly and reach.exactly + (shortest := min(reach.lengths(board.size))) < 5:
        cause = f"{reach.exactly} from the hand and {shortest} from the board do not make five"
        yield Fault((*path, "board") if way.places else count_path(way, board, path), cause)


def count_path(way: Way, board: Board | None, path: KeyPath) -> KeyPath:
    """Where the file says how many of a player's own cards this half uses."""
    key = "from_hand" if way.reach(board).exactly else "most_from_hand"
    return (*path, key) if getattr(way, key, None) else ("board", key)


def _one_count(path: KeyPath) -> Fault:
    return advised(
        (*path, "most_from_hand"), "{from_hand} and {most_from_hand} both say how many cards play", "keep one"
    )
