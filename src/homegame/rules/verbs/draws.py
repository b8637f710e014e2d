"""`draw` and `take`: optional cards, one player at a time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from homegame.rules import verbs
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import listed
from homegame.rules.problems import Fault, KeyPath, keyed
from homegame.rules.schema import Amount, Count
from homegame.rules.text.words import cost, counted, number
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import OPEN_ENDED, UNTIL_NOBODY_TAKES, Verb, told_to_one

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules


class Draw(Verb, frozen=True, tag="draw"):
    """Each in turn may replace up to this many cards, up for up and down for down."""

    draw: Count
    price: Amount | None = None
    """For each card."""
    all_for: Amount | None = None
    """The price of replacing the full number at once."""
    who: Literal["everyone", "those who just drew"] = "everyone"

    topics = ("draw",)
    amount_keys = ("price", "all_for")
    personal = drains_deck = True
    repeatable = OPEN_ENDED
    menu = Menu("Draw or buy", "Each in turn may replace cards, free or at a price.", "Cards")
    summary = ("Buy up to {draw:card} at {price}", "Draw up to {draw:card}")
    asks = Asks(
        draw="Most cards to replace",
        price=Ask("Price of each card", none="Free"),
        all_for=Ask("Price for the full number at once", none="No bargain", when="price", rare=True),
        who=Ask(
            "Who may", {"everyone": "Everyone", "those who just drew": "Only those who just drew"}, rare=True
        ),
    )

    @property
    def effect(self) -> Effect:
        return Effect(replaces=self.draw, priced=bool(self.price))

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        if self.all_for is not None and self.price is None:
            yield keyed(path, "{all_for} needs a {price} for single cards too")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.who != "everyone" and Draw not in run.done:
            yield Fault(path, "nobody has drawn yet", 'leave out "who"')

    def told(self, rules: Rules) -> str:
        who = "Each player" if self.who == "everyone" else "Each player who just replaced a card"
        return f"{who} in turn may {self._replace(rules)}."

    def told_to_one(self, rules: Rules) -> str:
        return f"you may {self._replace(rules)}"

    def _replace(self, rules: Rules) -> str:
        text = "replace one card" if self.draw == 1 else f"replace up to {counted(self.draw)}"
        if not self.price:
            return f"{text}, free"
        text += f" for {cost(self.price, rules)}{'' if self.draw == 1 else ' each'}"
        return f"{text}, or all {number(self.draw)} for {cost(self.all_for, rules)}" if self.all_for else text


class Take(Verb, frozen=True, tag="take"):
    """Each in turn may take one more card, and then does the steps in `then`."""

    take: Literal["up", "down"]
    price: Amount | None = None
    then: tuple[verbs.Step, ...] = ()

    topics = ("take",)
    amount_keys = ("price",)
    inner_key = "then"
    repeatable = (UNTIL_NOBODY_TAKES,)
    drains_deck = True
    menu = Menu("Take another card", "Each in turn may take one more, or stand.", "Buying and trading")
    summary = ("Take a card {take} for {price}, or stand", "Take a card {take}, or stand")
    asks = Asks(
        take=Ask("The card comes", {"up": "Face up", "down": "Face down"}),
        price=Ask("Price", none="Free"),
        then=Ask("Whoever takes one must then", rare=True, input="own steps"),
    )

    @property
    def effect(self) -> Effect:
        return Effect(optional=self.take, priced=bool(self.price))

    def told(self, rules: Rules) -> str:
        price = f" for {cost(self.price, rules)}" if self.price else ""
        then = f" If you do, {told_to_one(self.then, rules)}." if self.then else ""
        return f"Each player in turn may take one more card {self.take}{price}.{then}"

    def explained(self, rules: Rules) -> Iterator[str]:
        yield "A player who declines may still take a card in a later round."

    def cue(self) -> str:
        return listed([f"offer a card {self.take}", *(step.cue() for step in self.then)])
