"""What each verb of a game file does. Every verb is a function of the state, its step, and the live seats
that it applies to: all of them, or one when the step stands in a `then`."""

from collections.abc import Callable
from typing import Any

from homegame.engine.state import Seats, State
from homegame.engine.steps import (
    auctions,
    bets,
    board,
    deals,
    declares,
    draws,
    offers,
    own_cards,
    prices,
    repeats,
)
from homegame.rules import steps

VERBS: dict[type, Callable[[State, Any, Seats], None]] = {
    steps.Auction: auctions.auction,
    steps.Bet: bets.bet,
    steps.Deal: deals.deal,
    steps.Declare: declares.declare,
    steps.Discard: own_cards.discard,
    steps.Draw: draws.draw,
    steps.Lay: board.lay,
    steps.Limit: prices.limit,
    steps.Offer: offers.offer,
    steps.Pass: own_cards.pass_cards,
    steps.Pay: prices.pay,
    steps.Repeat: repeats.repeat,
    steps.Roll: own_cards.roll,
    steps.Show: own_cards.show,
    steps.Stack: own_cards.stack,
    steps.Take: draws.take,
    steps.Turn: board.turn,
    steps.Wager: prices.wager,
}
