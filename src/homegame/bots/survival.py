"""What a tournament changes for a fixed strategy: a short stack must move, and a deep one takes care."""

from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.view import SeatView, View
from homegame.money import CHIPS
from homegame.rules.resolved import Rules
from homegame.tournament.levels import Chips

_SHORT_ORBITS = 7
"""A stack is short when it would pay the forced bets for fewer rounds of the table than this."""
_MOVES_FROM = 0.55
"""The chance of being best that a stack at that limit needs. A shorter one needs less, down to any hand."""
_EVEN_RISK = 4
"""How many of the least bets it will put into a hand that is as likely as not to be best."""


def must_move(rules: Rules, view: View, decision: Decision, chance: float) -> Answer | None:
    """For a short stack with a hand too good to wait for another: all that he may put in."""
    if rules.currency != CHIPS or view.round > 1:
        return None
    stakes, me = rules.stakes, view.seats[decision.seat]
    orbit = sum(stakes.blinds) + stakes.bring_in + stakes.ante * len(view.seats)
    depth = (me.stack + me.stake) / orbit / _SHORT_ORBITS
    pressed = any(action in ("bet", "raise") for seat in view.seats for _, action in seat.actions)
    if depth >= 1 or chance < _MOVES_FROM * depth ** (0.3 if pressed else 0.6):
        return None
    for choice in decision.choices:
        if choice.amount:
            return decision.choose(choice.id, choice.amount.most)
    return least_of(decision, call) if (call := decision.find("call")) else None


def dares(rules: Rules, me: SeatView, more: Chips, chance: float) -> bool:
    """Whether the hand is good enough to risk this much more, where one hand could cost a whole stack."""
    if rules.currency != CHIPS or not rules.stakes.unbounded or more <= me.stake / 2:
        return True
    return (me.stake + more) * (1 - chance) <= _EVEN_RISK * rules.stakes.small / 2
