"""`declare`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from homegame.rules.asks import Menu
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules


class Declare(Verb, frozen=True, tag="declare"):
    """Everyone claims high, low or both in secret, and all are shown together."""

    declare: Literal["coins"]

    topics = ("declare",)
    menu = Menu("Declare", "All claim high, low or both, with coins in a fist.", "Money")
    summary = "Declare high, low or both"

    @property
    def effect(self) -> Effect:
        return Effect(declares=True)

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        if not game.pot.split:
            yield Fault(
                path, "a declare needs a pot with two sides", "add pot.high and pot.low, or remove it"
            )
        elif len(path) > 2 or self.with_option or self.without_option:
            advice = 'every split game already has the option "declare"'
            yield Fault(path, "a declare cannot be repeated or depend on an option", advice)

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if Declare in run.done:
            yield Fault(path, "a game has only one declare")

    def told(self, rules: Rules) -> str:
        return "Everyone declares in secret with coins, and all fists open together."
