"""`swap`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from homegame.cards import parse_rank
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.schema import Rank, unreadable
from homegame.rules.text.words import a_rank
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules


class Swap(Verb, frozen=True, tag="swap"):
    """Each in turn keeps his down card or swaps it for the next player's; the last swaps with the deck."""

    swap: Literal["with the next player"]
    stopped_by: Rank | None = None
    """A player who holds this rank shows it, and keeps it."""

    topics = ("swap",)
    rank_keys = ("stopped_by",)
    pace = 1
    menu = Menu("Swap with a neighbour", "Each keeps one down card, or swaps it.", "Buying and trading")
    summary = "Keep or swap"
    asks = Asks(stopped_by=Ask("A swap is stopped by", none="Nothing", each="{Ranks}"))

    @property
    def effect(self) -> Effect:
        return Effect(passes=1)

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        yield from unreadable(parse_rank, self.stopped_by, (*path, "stopped_by"))

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if run.down != 1 or run.optional or run.blind or any(special.gives for special in run.game.specials):
            yield Fault(path, "a swap is for players who hold exactly one down card, and can see it")

    def told(self, rules: Rules) -> str:
        return "Each in turn keeps their down card, or swaps it for the next player's, unseen."

    def explained(self, rules: Rules) -> Iterator[str]:
        unless = f", unless they hold {a_rank(self.stopped_by)} and show it" if self.stopped_by else ""
        yield f"The next player cannot refuse{unless}. The last may swap with the deck."
        if rules.outline.deals_again:
            yield "The first turn moves on a seat each deal."
