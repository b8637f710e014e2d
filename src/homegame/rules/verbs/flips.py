"""`flip`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, Literal

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath, advised
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules


class Flip(Verb, frozen=True, tag="flip"):
    """Each in turn turns up cards that nobody has seen until he has the best hand showing, and then bets."""

    flip: Literal["until ahead"]
    bets: Literal["small", "big", "none"] = "small"
    """The round that each new leader opens."""

    topics = ("bet",)
    pace = 6
    menu = Menu("Flip until ahead", "Each in turn turns unseen cards until they lead, and bets.", "Cards")
    asks = Asks(
        bets=Ask(
            "Each new leader opens",
            {"small": "A small bet", "big": "A big bet", "none": "No betting"},
            hint="The size matters only in fixed limit.",
        )
    )

    @property
    def effect(self) -> Effect:
        return Effect(flips=True, bets=self.bets != "none")

    def bet(self, opener: int) -> Bet | None:
        """The round that this seat opens by going ahead."""
        return None if self.bets == "none" else Bet(self.bets, opener=opener + 1)

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        if game.pot.ways and "high" not in game.pot.ways[0].sides:
            yield Fault(path, "a flip is a race for the high hand or the first half, and that must be a high")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if not run.unseen:
            yield advised(path, "nobody has an unseen card to flip", 'deal some with seen_by = "nobody"')
        if run.game.pot.ways and run.game.pot.ways[0].uses == "down cards":
            yield Fault(path, "flipped cards are up, and only down cards count for the hand to beat")

    def told(self, rules: Rules) -> str:
        then = "" if self.bets == "none" else ", and then starts a round of betting"
        before = takewhile(lambda effect: not effect.flips, rules.outline.usual)
        showing = any("up" in effect.gives or effect.shows for effect in before)
        each = "Each" if showing else "The first seat turns one card. Then each"
        return (
            f"{each} in turn, skipping the leader, turns cards until they beat the best hand showing. "
            f"Whoever goes ahead stops{then}."
        )

    def explained(self, rules: Rules) -> Iterator[str]:
        yield "A tie is not enough. If the leader folds, the best hand left is the one to beat."
        quiet = " They set nothing off." if rules.game.specials else ""
        yield f"When only the leader has cards left, they are all turned.{quiet}"

    def rulings(self, rules: Rules) -> Iterator[str]:
        yield (
            "If your cards run out on your turn before you are ahead, you bet no more but stay in, as if all "
            "in: should the better hands fold, you can win what you had matched."
        )
        yield "Cards that were never turned are not shown, even to their owner."

    def cue(self) -> str:
        return "flip until ahead" + ("" if self.bets == "none" else ", with a bet from each new leader")
