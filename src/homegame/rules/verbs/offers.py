"""`offer`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.schema import Amount
from homegame.rules.text.words import cost
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules


class Offer(Verb, frozen=True, tag="offer"):
    """One up card each, by offers: pay "to buy" the card on offer, or pay "to pass" it on."""

    offer: Literal["to buy", "to pass"]
    price: Amount

    topics = ("buy", "keep")
    amount_keys = ("price",)
    pace = 1
    drains_deck = True
    menu = Menu(
        "Offer cards round", "One up card each: pay to buy it, or pay to pass it on.", "Buying and trading"
    )
    summary = "Offer cards round, {price} {offer}"
    asks = Asks(
        offer=Ask("A player pays", {"to buy": "To buy it", "to pass": "To pass it on"}),
        price=Ask("Price", start="card price"),
    )

    @property
    def effect(self) -> Effect:
        return Effect(gives=("up",), in_seat_order=False)

    def told(self, rules: Rules) -> str:
        price = cost(self.price, rules)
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
