"""`pay`, `limit` and `wager`: money that is not a betting round."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal, Self

from msgspec.structs import replace

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath, keyed
from homegame.rules.schema import Amount, GameOption, OptionValue
from homegame.rules.text.words import cost
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.repeats import Repeat
from homegame.rules.verbs.verb import OPEN_ENDED, Verb

if TYPE_CHECKING:
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules, Stakes

THE_POT = "pot"
SHORT_OF_A_MATCH = "A player who cannot cover a forced payment pays what they have, and is all in."


class _ForEachPlayer(Verb, frozen=True):
    personal = True
    repeatable = OPEN_ENDED

    def told(self, rules: Rules) -> str:
        return f"Each player in turn: {self.told_to_one(rules)}."


class Pay(_ForEachPlayer, frozen=True, tag="pay"):
    """Pay or fold. The price is an `Amount`, or "pot" for as much as the pot holds."""

    pay: Amount
    at_most: Amount | None = None

    topics = ("pay",)
    amount_keys = ("pay", "at_most")
    menu = Menu("Pay or fold", "A price for staying in, or as much as the pot holds.", "Money")
    summary = "Pay {pay} or fold"
    asks = Asks(
        pay=Ask("Price", {THE_POT: "As much as the pot holds"}, said={THE_POT: "the pot"}),
        at_most=Ask("But no more than", none="No limit"),
    )

    @property
    def effect(self) -> Effect:
        return Effect(toll=True)

    @property
    def amounts(self) -> dict[str, Amount]:
        return {key: amount for key, amount in super().amounts.items() if (key, amount) != ("pay", THE_POT)}

    def told_to_one(self, rules: Rules) -> str:
        price = "as much as the pot holds" if self.pay == THE_POT else cost(self.pay, rules)
        return f"you pay {price}{f' ({cost(self.at_most, rules)} at most)' if self.at_most else ''} or fold"

    def rulings(self, rules: Rules) -> Iterator[str]:
        yield SHORT_OF_A_MATCH


class Limit(_ForEachPlayer, frozen=True, tag="limit"):
    """The player's own largest bet or raise from now on; `opening` is his largest bet in the next round."""

    limit: Amount
    opening: Amount | None = None

    amount_keys = ("limit", "opening")
    menu = Menu("Change the limit", "A new largest bet or raise, from here on.", "Money")
    summary = "The limit becomes {limit}"
    asks = Asks(
        limit=Ask("Largest bet or raise", start="1"),
        opening=Ask("Largest opening bet in the next round", none="The same"),
    )

    @property
    def effect(self) -> Effect:
        return Effect()

    def stakes_faults(self, stakes: Stakes, path: KeyPath) -> Iterator[Fault]:
        if stakes.limit != "spread":
            yield Fault(path, "a player's own limit needs spread-limit stakes", 'try stakes = "home"')

    def told_to_one(self, rules: Rules) -> str:
        opening = f", and open the next round for up to {cost(self.opening, rules)}" if self.opening else ""
        return f"you may bet or raise up to {cost(self.limit, rules)} for the rest of the hand{opening}"


class Wager(Verb, frozen=True, tag="wager"):
    """Each in turn gets two cards up and may bet against the pot that a third falls between them."""

    wager: Literal["in between"]
    at_most: Amount
    refill: bool = False
    """When the pot is empty all ante again, until everybody has had as many turns."""

    topics = ("wager",)
    options = (
        GameOption(
            "refill", "Refill an empty pot until all have had their turn", "switch", False, (False, True)
        ),
    )
    amount_keys = ("at_most",)
    pace = 1
    drains_deck = against_the_pot = True
    menu = Menu("Bet against the pot", "Will a third card fall between two? It is a game by itself.", "Money")
    summary = "Bet up to {at_most} against the pot"
    asks = Asks(
        at_most=Ask("Largest wager", start="wager limit"), refill=Ask("Always refill an empty pot", rare=True)
    )

    @property
    def effect(self) -> Effect:
        return Effect()  # its cards are in no hand

    def resolved(self, options: Mapping[str, OptionValue]) -> Self:
        return replace(self, refill=self.refill or bool(options.get("refill")))

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        others = [(where, step) for where, step in game.located if not isinstance(step, Wager | Repeat)]
        for where, step in others[:1]:
            yield Fault(where, f"a game of wagers against the pot cannot also {step.verb}")
        for key, given in (("pot", game.pot.halves), ("takes_all", game.takes_all), ("board", game.board)):
            if given:
                yield keyed((key,), f"a game of wagers against the pot has no showdown, so no {{{key}}}")

    def stakes_faults(self, stakes: Stakes, path: KeyPath) -> Iterator[Fault]:
        if not stakes.ante:
            yield Fault(path, "with no ante there is no pot to wager against")

    def told(self, rules: Rules) -> str:
        return "Each player in turn gets two cards up, and may bet that a third will fall between them."

    def explained(self, rules: Rules) -> Iterator[str]:
        yield f"Bet up to {cost(self.at_most, rules)}, the pot or half your chips, whichever is least."
        yield "Between wins that much from the pot, outside loses it, and matching either loses double."
        ending = "An empty pot ends the game."
        if self.refill:
            ending = "An empty pot is refilled by antes, and that time round the table is the last."
        yield f"Aces are high, and a pair or neighbours skips the turn. {ending}"

    def rulings(self, rules: Rules) -> Iterator[str]:
        if rules.in_a_tournament:
            yield "A player with no chips gets the third card: between wins an ante, and any other is out."
