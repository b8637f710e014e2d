"""A quick guess at a hand that its owner cannot wholly see, for the policies that imagine no showdowns."""

from math import prod

from homegame.bots.situation import known, rivals
from homegame.bots.yardstick import Yardstick
from homegame.cards import Card, Cards
from homegame.engine.view import View
from homegame.rules.resolved import Rules

Held = tuple[tuple[Card | None, ...], Cards]
"""Down cards, with None for each that the viewer does not know, and up cards."""


def chance(rules: Rules, view: View) -> float:
    """Of beating every rival."""
    return prod(beats(rules, view, (rival.down, rival.up)) for rival in rivals(view))


def beats(rules: Rules, view: View, rival: Held) -> float:
    """The chance of beating one hand. Each is taken to be average, but for as much of it as is known."""
    assert view.seat is not None

    def edge(down: tuple[Card | None, ...], up: Cards) -> float:
        if not (count := len(known(down) + up)):
            return 0
        rank = Yardstick.of(rules).strength(known(down), up, view.middle).overall
        return (rank - 0.5) * count / (len(down) + len(up))

    me = view.seats[view.seat]
    return min(max(0.5 + edge(me.down, me.up) - edge(*rival), 0), 1)
