"""Hands for the rules pages: one to step through, and what usually wins. No compiled code is needed."""

from time import monotonic

from homegame.bots.playing import play_out
from homegame.bots.simple import CallPolicy
from homegame.bots.steady import SteadyPolicy
from homegame.engine.events import Acted, Compared
from homegame.engine.hand import Hand
from homegame.rules.resolved import Rules
from homegame.simulation.findings import Chart
from homegame.simulation.table import deal_hand, seats_for
from homegame.simulation.winners import Winners

_SAMPLE_TRIES = 20
_CALLED = ("bet", "open", "pay", "muck")


def sample_hand(rules: Rules, seats: int | None = None, seed: int = 0) -> Hand:
    """A finished hand, sensibly played, with some betting and a showdown where the game has them."""
    seats = seats_for(rules, seats)
    for number in range(_SAMPLE_TRIES):
        hand = deal_hand(rules, seats, seed, number)
        play_out(hand, [SteadyPolicy(seed)] * seats)
        shown = hand.settlement is not None and len(hand.settlement.hands) > 1
        bet = any(isinstance(event, Acted) and event.action in ("bet", "raise") for event in hand.events)
        compared = any(isinstance(event, Compared) for event in hand.events)
        if (shown and bet) or (compared and rules.outline.settles) or not rules.halves:
            return hand
    return everyone_stays(rules, seats, seed, 0)


def usual_winners(
    rules: Rules, seats: int | None = None, *, hands: int = 300, seconds: float = 3
) -> tuple[Chart, ...]:
    """For each side of the pot, what wins it when everyone stays in and plays his cards sensibly.

    It plays `hands` hands, or as many as it has begun within `seconds`.
    """
    seats, sides, deadline = seats_for(rules, seats), Winners.each_side(rules), monotonic() + seconds
    for number in range(hands if sides else 0):
        if settlement := everyone_stays(rules, seats, 0, number).settlement:
            for side in sides:
                side.see(settlement)
        if monotonic() > deadline:
            break
    return tuple(side.chart() for side in sides)


def everyone_stays(rules: Rules, seats: int, seed: int, number: int) -> Hand:
    """A finished hand in which nobody folded, and cards were drawn, passed and declared sensibly."""
    hand, caller, steady = deal_hand(rules, seats, seed, number), CallPolicy(), SteadyPolicy(number)
    while (decision := hand.decision) is not None:
        if decision.topic in _CALLED:
            hand.answer(caller.answer(decision))
        else:
            hand.answer(steady.decide(rules, hand.view(decision.seat)))
    return hand
