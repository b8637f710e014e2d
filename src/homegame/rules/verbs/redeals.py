"""`redeal`: another deal for the same pot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from homegame.money import format_money
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import quoted
from homegame.rules.problems import Fault, KeyPath, advised, guided, keyed
from homegame.rules.schema import GameOption, OptionValue
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules

MOST_DEALS = 50
_MOST_MARKS = 5
Marks = Annotated[int, Meta(ge=1, le=_MOST_MARKS)]

_WHEN = {
    "until the pot is won": "Until the pot is won",
    "if nobody qualifies": "If no hand qualifies",
    "unless one wins it all": "Unless one wins it all",
    "at once": "At once (special card)",
}
_ANTES = {
    "always": "Before every deal",
    "never": "Only before the first",
    "if nobody was in": "If nobody was in",
}


class Redeal(Verb, frozen=True, tag="redeal"):
    """The pot stays, the whole deck is shuffled, and the steps begin again."""

    redeal: Literal["until the pot is won", "if nobody qualifies", "unless one wins it all", "at once"]
    ante: Literal["always", "never", "if nobody was in"] = "always"
    legs: Marks | None = None
    """A player who would take the pot unopposed earns a leg instead, and this many take it."""
    lives: Marks | None = None
    """Each player begins with this many, and the last one alive takes the pot."""

    topics = ("chips",)
    personal = True
    menu = Menu("Deal again", "The pot stays, and the steps begin again with a fresh deck.", "Several deals")
    summary = "Deal again {redeal}"
    asks = Asks(
        redeal=Ask("When", _WHEN),
        ante=Ask("Players ante", _ANTES),
        legs=Ask(
            "Legs that take the pot",
            hint="A leg is one deal won.",
            none="No legs",
            each="{} leg{s}",
            unless=("lives",),
        ),
        lives=Ask("Lives for each player", {1: "1 life"}, none="No lives", each="{} lives", unless=("legs",)),
    )

    @property
    def effect(self) -> Effect:
        return Effect(redeals=True)

    @property
    def options(self) -> tuple[GameOption, ...]:
        counts = (*range(1, _MOST_MARKS + 1),)
        marks = (
            ("legs", "Legs that take the pot", self.legs),
            ("lives", "Lives for each player", self.lives),
        )
        return tuple(
            GameOption(name, label, "number", usual, counts) for name, label, usual in marks if usual
        )

    @property
    def is_endless(self) -> bool:
        """It never lets the steps come to a showdown, so a `settle` must end the game."""
        return self.redeal == "until the pot is won"

    def resolved(self, options: Mapping[str, OptionValue]) -> Self:
        return replace(
            self,
            legs=self.legs and options.get("legs", self.legs),
            lives=self.lives and options.get("lives", self.lives),
        )

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        settles = any(step.effect.settles for step in game.every_step)
        if (self.redeal == "at once") != (path[0] == "specials"):
            yield Fault(path, 'a special card redeals "at once", and nothing else does')
        elif self.redeal != "at once" and len(path) > 2:
            yield advised(path, "a redeal cannot stand inside another step", "make it the last step")
        elif self.is_endless and not settles:
            advice = 'add a step such as { settle = "for the pot" } before it'
            yield guided(
                path,
                "the game cannot end: no step lets anybody win the pot",
                advice,
                "settle the deal before it",
            )
        elif settles and not self.is_endless and self.redeal != "at once":
            yield Fault(path, "a game that settles each deal has no showdown", 'use "until the pot is won"')
        elif self.redeal == "if nobody qualifies" and not all(way.has_qualifier for way in game.pot.ways):
            yield advised(path, "somebody always qualifies", "give each side of the pot a qualifier")
        if self.legs and self.lives:
            yield keyed(path, "a game is played for {legs} or for {lives}", "keep one")
        elif (self.legs or self.lives) and not self.is_endless:
            yield keyed(path, "{legs} and {lives} are for a game that is dealt until the pot is won")
        if self.ante == "if nobody was in" and not any(step.effect.benches for step in game.every_step):
            yield Fault((*path, "ante"), "no step asks who is in", 'add { choose = "in or out" }')

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.is_endless and not (run.last and run.last.effect.settles):
            yield Fault(path, f"{quoted(self.redeal)} must come straight after a settle")

    def told(self, rules: Rules) -> str:
        again = "ante again and get" if self.ante == "always" else "get"
        if self.redeal == "if nobody qualifies":
            return f"Show down. If no hand qualifies, those who have not folded {again} a new deal."
        if self.redeal == "unless one wins it all":
            return f"Show down. Unless one player wins it all, those who have not folded {again} a new deal."
        if self.ante == "if nobody was in":
            return "Until the pot is won, there is a new deal. If nobody was in, all ante again first."
        return f"Until the pot is won, {'all ante and ' * (self.ante == 'always')}there is a new deal."

    def told_to_one(self, rules: Rules) -> str:
        ante = "ante again and " * (self.ante == "always")
        return f"the pot stays, and all who have not folded {ante}get a new deal"

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.lives:
            yield f"Everyone antes {format_money(rules.stakes.ante, rules.currency)} for each life."
            yield "A player who is short of chips has a life for each ante paid, and at least one."
        if self.redeal == "unless one wins it all" and rules.game.pot.split:
            yield "If only one half has a winner, that player wins it all. The main pot decides."
        if self.redeal in ("if nobody qualifies", "unless one wins it all"):
            yield "A player left alone wins without showing."
        yield (
            f"After {MOST_DEALS} deals, or when the clock stops the game, "
            "the players still in it share the pot equally."
        )

    def cue(self) -> str:
        return f"deal again {self.redeal}"
