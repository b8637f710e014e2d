"""What each verb of a game file does. Every verb is a function of the state, its step, and the live seats
that it applies to: all of them, or one when the step stands in a `then`."""

from collections.abc import Callable
from typing import Any

from homegame.engine.state import Seats, State
from homegame.engine.steps import (
    arranging,
    auctions,
    betting,
    board,
    dealing,
    declaring,
    drawing,
    offers,
    paying,
    repeating,
)
from homegame.rules import steps

VERBS: dict[type, Callable[[State, Any, Seats], None]] = {
    steps.Auction: auctions.auction,
    steps.Bet: betting.bet,
    steps.Deal: dealing.deal,
    steps.Declare: declaring.declare,
    steps.Discard: arranging.discard,
    steps.Draw: drawing.draw,
    steps.Lay: board.lay,
    steps.Limit: paying.limit,
    steps.Offer: offers.offer,
    steps.Pass: arranging.pass_cards,
    steps.Pay: paying.pay,
    steps.Repeat: repeating.repeat,
    steps.Roll: arranging.roll,
    steps.Show: arranging.show,
    steps.Stack: arranging.stack,
    steps.Take: drawing.take,
    steps.Turn: board.turn,
    steps.Wager: paying.wager,
}
