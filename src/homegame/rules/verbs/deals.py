"""`deal`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, cast

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import listed, quoted
from homegame.rules.problems import Fault, KeyPath, keyed
from homegame.rules.schema import Count
from homegame.rules.text.words import counted, number
from homegame.rules.verbs.effect import Effect, Facing, SeenBy
from homegame.rules.verbs.verb import UNTIL_HANDS_ARE_FULL, Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules

UP_OR_DOWN = "up or down"
_LIES: dict[SeenBy, str] = {
    "its owner": "down",
    "the others": "on the forehead, for all but the holder to see",
    "nobody": "down that nobody may look at",
}
_CUES: dict[SeenBy, str] = {"its owner": "", "the others": " (on the forehead)", "nobody": " (no peeking)"}


class Deal(Verb, frozen=True, tag="deal"):
    """Cards to each player, one at a time round the table."""

    deal: str
    """A word for each card, "down" or "up"; or "up or down", which each player chooses unseen."""
    specials: bool = True
    """False when these cards never trigger a special."""
    or_shared: bool = False
    """When the deck is too short for everyone, one card is turned up for all to share."""
    up_to: Count | None = None
    """Only players who hold fewer cards than this are dealt."""
    seen_by: SeenBy = "its owner"
    """Who may look at each down card. One that "the others" see is held on the forehead."""
    reshuffle: bool = True
    """False when these cards come only while the deck lasts."""

    topics = ("facing",)
    personal = True
    repeatable = (UNTIL_HANDS_ARE_FULL,)
    pace = 0
    menu = Menu("Deal", "Cards to each player, face down or face up.", "Cards")
    summary = "Deal {deal}"
    asks = Asks(
        deal=Ask("Cards for each player", hint="Tap a card to turn it over.", start="up", input="deal"),
        seen_by=Ask(
            "Who sees a down card",
            {"its owner": "Its owner", "the others": "Everyone but its owner", "nobody": "Nobody"},
            rare=True,
        ),
        up_to=Ask("Deal to", none="Everyone", each="Hands of fewer than {} card{s}", rare=True),
        or_shared=Ask(
            "If the deck is short, turn up one card for all",
            hint="For the last card of a game with no board.",
            rare=True,
        ),
        specials=Ask("These cards can be special cards", rare=True),
        reshuffle=Ask(
            "If the deck runs out, reshuffle the discards", hint="For a card that is earned.", rare=True
        ),
    )

    @property
    def facings(self) -> list[Facing]:
        """A word for each card. Taken "up or down", a card leaves one more up either way."""
        return ["up"] if self.deal == UP_OR_DOWN else cast("list[Facing]", self.deal.split())

    @property
    def effect(self) -> Effect:
        return Effect(
            gives=tuple(self.facings),
            up_to=self.up_to,
            either_way=self.deal == UP_OR_DOWN,
            or_shared=self.or_shared,
            inert=not self.specials,
            seen_by=self.seen_by,
            if_left=not self.reshuffle,
        )

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        if not self.facings or set(self.facings) - {"up", "down"}:
            advice = f'write "down" or "up" for each card, as in "down down up", or else {quoted(UP_OR_DOWN)}'
            yield Fault((*path, "deal"), f"cannot deal {quoted(self.deal)}", advice)
        elif self.or_shared and (len(self.deal.split()) > 1 or self.up_to or game.board or "then" in path):
            cause = "{or_shared} is for one last card to everyone, in a game with no board"
            yield keyed((*path, "or_shared"), cause)
        elif self.seen_by != "its owner":
            yield from self._blind_faults(game, (*path, "seen_by"))
        if not self.reshuffle and path[0] != "specials":
            yield keyed((*path, "reshuffle"), "{reshuffle} is for a card that a special card earns")

    def _blind_faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        if "down" not in self.facings:
            yield keyed(path, "{seen_by} is about cards that are dealt down, and this deals none")
        elif game.wild.hole:
            yield Fault(path, "the lowest hole card is wild, and a player could not tell which that is")
        elif (game.board and game.board.matches) or any(step.effect.drops for step in game.every_step):
            yield Fault(path, "the board knocks cards out, and a player could not tell whether he holds one")
        elif any(step.effect.keeps or step.effect.trades_to for step in game.every_step):
            yield Fault(path, "to stack or auction his cards, a player must be able to see them all")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.deal == UP_OR_DOWN and not run.down:
            yield Fault(path, "to take a card down a player turns one up, and he may have none down")

    def told(self, rules: Rules) -> str:
        who = f"Everyone with fewer than {counted(self.up_to)}" if self.up_to else "Everyone"
        quiet = " Special cards do nothing here." if rules.game.specials and not self.specials else ""
        if self.deal == UP_OR_DOWN:
            return f"{who} takes the next card up, or turns up a hole card and takes it down, unseen.{quiet}"
        return f"{who} gets {self._cards()}.{quiet}"

    def explained(self, rules: Rules) -> Iterator[str]:
        if self.seen_by == "the others":
            yield "Keep your screen to yourself: it shows the others their own cards."

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.seen_by == "the others":
            yield "At the end all cards on foreheads are shown, folded ones too. Until then the TV has none."

    def told_to_one(self, rules: Rules) -> str:
        return f"you get {'one card, up or down as you choose' if self.deal == UP_OR_DOWN else self._cards()}"

    def _cards(self) -> str:
        runs = [(len(list(run)), facing) for facing, run in groupby(self.facings)]
        cards = listed(
            f"{number(size) if at else counted(size)} {self._lie(way)}" for at, (size, way) in enumerate(runs)
        )
        return cards if self.reshuffle else f"{cards}, while the deck lasts"

    def _lie(self, facing: Facing) -> str:
        return facing if facing == "up" else _LIES[self.seen_by]

    def cue(self) -> str:
        if len(self.facings) > 2 and len(set(self.facings)) == 1:
            return f"{len(self.facings)} {self.facings[0]}{_CUES[self.seen_by]}"
        return UP_OR_DOWN if self.deal == UP_OR_DOWN else "-".join(self.facings) + _CUES[self.seen_by]
