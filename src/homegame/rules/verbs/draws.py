"""`draw` and `take`: optional cards, one player at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal, Self

from msgspec.structs import replace

from homegame.cards import parse_rank
from homegame.rules import verbs
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import listed
from homegame.rules.problems import Fault, KeyPath, keyed
from homegame.rules.schema import Amount, Count, GameOption, OptionValue, Rank, unreadable
from homegame.rules.text.words import a_rank, cost, counted, number
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import OPEN_ENDED, UNTIL_NOBODY_TAKES, Verb, told_to_one

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules

_FOUR_WITH_AN_ACE = GameOption("four_with_an_ace", "Show an ace to draw four", "switch", False, (False, True))


class Draw(Verb, frozen=True, tag="draw"):
    """Each in turn may replace up to this many cards, up for up and down for down."""

    draw: Count
    price: Amount | None = None
    """For each card."""
    all_for: Amount | None = None
    """The price of replacing the full number at once."""
    who: Literal["everyone", "those who just drew"] = "everyone"
    one_more_with: Rank | None = None
    """A player who shows a card of this rank may replace one card more. He keeps it, if he keeps any."""

    topics = ("draw",)
    amount_keys = ("price", "all_for")
    rank_keys = ("one_more_with",)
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
        one_more_with=Ask("One card more for showing", none="Nothing", each="One of the {ranks}", rare=True),
    )

    @property
    def effect(self) -> Effect:
        return Effect(replaces=self.draw, priced=bool(self.price))

    @property
    def options(self) -> tuple[GameOption, ...]:
        return (_FOUR_WITH_AN_ACE,) if self.draw == 3 and self.one_more_with is None else ()

    def resolved(self, options: Mapping[str, OptionValue]) -> Self:
        return (
            replace(self, one_more_with="A") if self.options and options.get(_FOUR_WITH_AN_ACE.name) else self
        )

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        yield from unreadable(parse_rank, self.one_more_with, (*path, "one_more_with"))
        if self.all_for is not None and self.price is None:
            yield keyed(path, "{all_for} needs a {price} for single cards too")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.who != "everyone" and Draw not in run.done:
            yield Fault(path, "nobody has drawn yet", 'leave out "who"')
        if self.one_more_with and run.cards + run.optional == self.draw:
            yield Fault((*path, "one_more_with"), "a player can already replace every card that he holds")

    def told(self, rules: Rules) -> str:
        who = "Each player" if self.who == "everyone" else "Each player who just replaced a card"
        return f"{who} in turn may {self._replace(rules)}."

    def told_to_one(self, rules: Rules) -> str:
        return f"you may {self._replace(rules)}"

    def explained(self, rules: Rules) -> Iterator[str]:
        if self.one_more_with:
            yield f"A player who shows {a_rank(self.one_more_with)} may replace {number(self.draw + 1)}."

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.one_more_with:
            yield "A card shown to draw more goes by its printed rank, and stays unless the whole hand goes."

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
