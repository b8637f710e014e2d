"""`auction`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from homegame.money import format_money
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.schema import Count, GameOption
from homegame.rules.text.words import counted
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import UNTIL_HANDS_ARE_FULL, Verb

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules

_TALK = {
    "any": "Say what you like about any card.",
    "none": "No talking.",
    "describe": "No talking, except that the owner may describe a down card on offer, truly or not.",
}


class Auction(Verb, frozen=True, tag="auction"):
    """Each in turn may put a card up for auction. Players who hold fewer than this many may bid."""

    auction: Count

    topics = ("auction", "name", "consent", "bid")
    options = (GameOption("talk", "Table talk", "choice", "any", tuple(_TALK)),)
    repeatable = (UNTIL_HANDS_ARE_FULL,)
    pace = 2
    drains_deck = True
    menu = Menu("Sell cards", "Each in turn may put a card up for bids.", "Buying and trading")
    summary = "Sell cards to the highest bidder"
    asks = Asks(auction=Ask("Cards in a full hand, which cannot bid", start=5))

    @property
    def effect(self) -> Effect:
        return Effect(trades_to=self.auction)

    def told(self, rules: Rules) -> str:
        return "A round of auctions."

    def explained(self, rules: Rules) -> Iterator[str]:
        yield (
            "From the best hand showing, each player declines, offers a card at a minimum price, "
            "or names another player's card and a minimum price, which its owner may refuse."
        )
        yield (
            f"Players with fewer than {counted(self.auction)} bid in turn, and the highest bidder "
            "pays the owner and takes the card. A down card stays down."
        )
        yield _TALK[str(rules.options.get("talk", "any"))]

    def rulings(self, rules: Rules) -> Iterator[str]:
        step = format_money(rules.stakes.step, rules.currency)
        yield "Bidding starts with whoever named the card, or else left of its owner."
        yield f"Bids rise by at least {step} and must leave the bidder a chip, and a pass is final."
        yield "The price goes to the card's owner, not the pot. All-in players neither buy nor sell."
        yield "Any talk is allowed unless the dealer says otherwise."
