"""`offer` and `shop`: up cards that a player sees before he takes one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import listed
from homegame.rules.schema import Amount
from homegame.rules.text.words import cost, counted
from homegame.rules.topics import LONGEST_ROW
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules


class Offer(Verb, frozen=True, tag="offer"):
    """One up card each, by offers: pay "to buy" the card on offer, or pay "to pass" it on."""

    offer: Literal["to buy", "to pass"]
    price: Amount | None = None

    topics = ("buy", "keep")
    amount_keys = ("price",)
    pace = 1
    drains_deck = True
    menu = Menu(
        "Offer cards round", "One up card each: pay to buy it, or pay to pass it on.", "Buying and trading"
    )
    summary = ("Offer cards round, {price} {offer}", "Offer cards round, free {offer}")
    asks = Asks(
        offer=Ask("A player pays", {"to buy": "To buy it", "to pass": "To pass it on"}),
        price=Ask("Price", none="Free", start="card price"),
    )

    @property
    def effect(self) -> Effect:
        return Effect(gives=("up",), in_seat_order=False)

    def told(self, rules: Rules) -> str:
        price = cost(self.price, rules) if self.price else "nothing"
        if self.offer == "to buy":
            return f"Everyone gets one card up: buy the one on offer for {price}, or take an unseen one free."
        return f"Everyone gets one card up, and may pass it on for {price}."

    def explained(self, rules: Rules) -> Iterator[str]:
        if self.offer == "to buy":
            yield "A card is turned up. Each player in turn, once a round, buys it or lets it go on."
            yield "After a sale the next player is shown a new card. Those who did not buy then get theirs."
            yield "The first offer moves on one seat each round."
        else:
            yield "A passed card goes to the next player, who has the same choice."
            yield "Once it is kept or passed out, those who passed it get up cards that they must keep."

    def cue(self) -> str:
        return f"offer cards {self.offer}"


class Shop(Verb, frozen=True, tag="shop"):
    """One up card each: bought from a row that lies face up at these prices, or free from the deck.

    The row closes towards its first price and is filled after each sale, and stays until the last `shop`.
    """

    shop: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=LONGEST_ROW)]

    topics = ("shop",)
    pace = 1
    menu = Menu(
        "Shop from a row", "One up card each: buy from a priced row, or take one free.", "Buying and trading"
    )
    summary = "Shop from a row of cards"
    asks = Asks(
        shop=Ask(
            "Prices along the row",
            hint=f"One to a line, the cheapest first, and {LONGEST_ROW} at most.",
            start=["5c", "15c", "25c"],
            input="lines",
            rows=LONGEST_ROW,
        )
    )

    @property
    def effect(self) -> Effect:
        return Effect(gives=("up",), row=len(self.shop))

    @property
    def amounts(self) -> dict[str, Amount]:
        return {f"price {place}": amount for place, amount in enumerate(self.shop, 1)}

    def told(self, rules: Rules) -> str:
        prices = listed((cost(price, rules) for price in self.shop), "or")
        return f"Each in turn gets one card up: from the row for {prices}, or an unseen one free."

    def explained(self, rules: Rules) -> Iterator[str]:
        yield f"The row is {counted(len(self.shop))} face up in the middle, and stays from round to round."
        yield "After each sale it closes towards the first price, and a new card comes in at the last."

    def rulings(self, rules: Rules) -> Iterator[str]:
        yield f"The row's cards cost {listed(cost(price, rules) for price in self.shop)}."

    def cue(self) -> str:
        return "sell from the row"
