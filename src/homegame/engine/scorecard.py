"""Keeps the part of a `View` that only a game of several deals has."""

from homegame.engine import events as e
from homegame.engine.events import Event
from homegame.engine.series import Series
from homegame.engine.view import View
from homegame.rules.resolved import Rules

_COMMON_AND_SILENT = {e.Awaited, e.Asked, e.Answered, e.Decided, e.Dealt, e.Looked}
"""A `match` tries its cases one by one, and most events are these."""


def follow(view: View, rules: Rules, event: Event) -> None:
    """Take in an event that reaches the viewer, after the `Watcher` has."""
    if type(event) in _COMMON_AND_SILENT:
        return
    if isinstance(event, e.Started):
        none = (0,) * len(view.seats)
        view.series = Series(legs=none if rules.legs else (), full=rules.legs or rules.lives, times_in=none)
    series = view.series
    assert series is not None
    match event:
        case e.Tallied():
            series.lives, series.legs = event.lives, event.legs
        case e.WentIn():
            series.choices += 1
            series.times_in = tuple(times + (n in event.seats) for n, times in enumerate(series.times_in))
            for index, seat in enumerate(view.seats):
                seat.went = None if seat.folded else "in" if index in event.seats else "out"
        case e.GhostDealt():
            series.ghost = event.cards
            view.gone += event.cards
        case e.Compared():
            series.hands = event.hands
        case e.Settled():
            series.result = event.result
            view.pot -= sum(event.result.nets)
            for seat, net in zip(view.seats, event.result.nets, strict=False):
                seat.stack += net
            for seat in view.seats if rules.outline.settles else ():
                seat.stake = 0
        case e.ChipsCame():
            view.seats[event.seat].stack += event.amount
        case e.Reached() if series.result:
            series.result, series.hands, series.ghost = None, (), ()
            for seat in view.seats:
                seat.went = None
        case e.Redealt():
            series.deal += 1
            series.result, series.hands, series.ghost = None, (), ()
            view.offer, view.received, view.announcement = None, (), ""
            for index, seat in enumerate(view.seats):
                seat.claim = seat.went = None
                seat.folded = index not in event.seats if event.seats else seat.folded
