"""`lay` and `turn`: the cards in the middle."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.schema import Place
from homegame.rules.text.words import capital, counted, places
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules


class _OnTheBoard(Verb, frozen=True):
    pace = 0

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        if game.board is None:
            yield Fault(path, "there is no board", 'add one, such as board.layout = "1 2 3"')


class Lay(_OnTheBoard, frozen=True, tag="lay"):
    """The whole board is laid face down."""

    lay: Literal["board"]

    menu = Menu("Lay the board", "All its cards go face down in the middle.", "The board")
    summary = "Lay the board face down"

    @property
    def effect(self) -> Effect:
        return Effect(lays=True)

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if run.laid or run.turned:
            yield Fault(path, "the board is laid once, before any of it is turned")

    def told(self, rules: Rules) -> str:
        size = rules.outline.board
        return f"{capital(counted(size))} {'is' if size == 1 else 'are'} laid face down in the middle."

    def cue(self) -> str:
        return "lay the board"


class Turn(_OnTheBoard, frozen=True, tag="turn"):
    """These board places are turned up; any that was not laid comes from the deck."""

    turn: Annotated[tuple[Place, ...], Meta(min_length=1)]
    announce: str = ""
    matches: Literal["drop", "fold"] | None = None
    """Players' cards of a turned rank go face up and count no more; or whoever shows one folds."""

    menu = Menu("Turn board cards", "Some cards of the board are turned up.", "The board")
    summary = ("Turn {turn}", "Turn board cards")
    asks = Asks(
        turn=Ask("Cards to turn", start=[]),
        announce=Ask("The dealer calls out", rare=True),
        matches=Ask(
            "Cards of the same rank",
            {"drop": "Are dropped from every hand", "fold": "Make anyone who shows one fold"},
            none="Do nothing",
            rare=True,
        ),
    )

    @property
    def effect(self) -> Effect:
        return Effect(turns=self.turn, drops=self.matches == "drop", folds=self.matches == "fold")

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        yield from super().faults(game, path)
        if self.matches and game.board and game.board.matches:
            cause = "this does nothing, for the whole board already drops the cards that match it"
            yield Fault((*path, "matches"), cause, "leave out this or board.matches")
        elif self.matches == "drop" and game.wild.board in self.turn:
            cause = f"the rank of board card {game.wild.board} cannot be both wild and dropped"
            yield Fault(
                (*path, "matches"), f"{cause}: no hand could keep one", "leave out this or wild.board"
            )

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if again := run.turned.intersection(self.turn):
            yield Fault(path, f"place {min(again)} has already been turned")
        if self.matches == "fold" and not run.may_show:
            yield Fault((*path, "matches"), "nobody can fold for this, as no player has had an up card yet")

    def told(self, rules: Rules) -> str:
        call = f' The dealer calls "{self.announce}"{"" if self.announce[-1:] in ".!?" else "."}'
        verb = "is" if len(self.turn) == 1 else "are"
        turned = f"Board {places(self.turn)} {verb} turned up.{call if self.announce else ''}"
        rank = "its rank" if len(self.turn) == 1 else "any of their ranks"
        match self.matches:
            case "drop":
                return f"{turned} Every card of {rank} is dropped face up, and no longer counts."
            case "fold":
                return f"{turned} Anyone who shows a card of {rank} must fold."
        return turned

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.matches == "drop":
            wild = ", and so is one that is wild" if rules.game.has_wild_cards else ""
            yield f"A card of a dropped rank that is dealt later is dropped too{wild}."
        if self.matches == "fold":
            yield "If every live player shows the rank that folds, nobody folds."

    def cue(self) -> str:
        then = {None: "", "drop": " (its rank is dropped)", "fold": " (whoever shows its rank folds)"}
        return f"turn card{'s' * (len(self.turn) > 1)} {' '.join(map(str, self.turn))}{then[self.matches]}"
