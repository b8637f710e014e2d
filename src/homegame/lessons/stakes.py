"""What a player must put in, and what he stands to win by it."""

from typing import NamedTuple

from homegame.engine.decisions import Answer, Choice
from homegame.engine.view import View
from homegame.money import Cents
from homegame.rules.topics import TOPICS


class Stakes(NamedTuple):
    price: Cents
    """Of staying in."""
    pot: Cents
    """Before he pays, and without the bets that his chips cannot reach."""


def stakes_of(view: View) -> Stakes:
    decision = view.decision
    assert decision is not None
    me, staying = view.seats[decision.seat], decision.find("call") or decision.find("pay")
    beyond = sum(max(each.stake - me.stake - me.stack, 0) for each in view.seats)
    return Stakes(staying.cost if staying else 0, view.pot - beyond)


def risk_of(answer: Answer, view: View) -> Cents:
    """What an answer puts in, without any part of a bet that nobody can match."""
    decision = view.decision
    assert decision is not None
    if answer.amount is None or TOPICS[decision.topic].amount != "total":
        return price_of(answer, view)
    rivals = (view.seats[seat] for seat in view.contenders if seat != decision.seat)
    return (
        min(answer.amount, max(each.stake + each.stack for each in rivals)) - view.seats[decision.seat].stake
    )


def price_of(answer: Answer, view: View) -> Cents:
    """The amount that an answer names, or else what it costs at once."""
    choice = choice_of(answer, view)
    prices = choice.cards.prices if choice.cards else ()
    return answer.amount or (prices[len(answer.cards)] if prices else choice.cost)


def choice_of(answer: Answer, view: View) -> Choice:
    choice = view.decision and view.decision.find(answer.choice)
    assert choice
    return choice
