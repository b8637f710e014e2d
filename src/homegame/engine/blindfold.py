"""Keeps the part of a `View` that only a game with blind cards has: those cards, and how a flip stands."""

from homegame.cards import Card, Cards
from homegame.engine import events as e
from homegame.engine.chase import Chase, leader_among
from homegame.engine.events import Event
from homegame.engine.valuer import Valuer
from homegame.engine.view import View

Slots = tuple[Card | None, ...]


class Blindfold:
    """It holds each seat's blind cards apart, so that the `Watcher` follows only the other down cards."""

    def __init__(self) -> None:
        self._foreheads: dict[int, Slots] = {}
        self._unseen: dict[int, Slots] = {}
        self._flipping = False
        self._flipper: int | None = None
        self._leader: int | None = None

    def known(self, seat: int) -> Cards:
        """Those of a seat's blind cards that the viewer has seen."""
        return tuple(filter(None, self._of(seat)))

    def _of(self, seat: int) -> Slots:
        return self._foreheads.get(seat, ()) + self._unseen.get(seat, ())

    def follow(self, view: View, valuer: Valuer, event: Event) -> None:
        """Take in an event that reaches the viewer, after the `Watcher` has."""
        foreheads, unseen = self._foreheads, self._unseen
        match event:
            case e.Dealt(seen_by="nobody" | "the others"):
                pile = unseen if event.seen_by == "nobody" else foreheads
                pile[event.seat] = (*pile.get(event.seat, ()), None)
            case e.Glimpsed():
                foreheads[event.seat] = event.cards
            case e.TurnedUp(how="flipped"):
                unseen[event.seat] = unseen[event.seat][1:]
            case e.Revealed() if blind := len(self._of(event.seat)):
                own, worn = len(event.down) - blind, len(foreheads.get(event.seat, ()))
                view.seats[event.seat].down, rest = event.down[:own], event.down[own:]
                foreheads[event.seat], unseen[event.seat] = rest[:worn], rest[worn:]
            case e.Folded():
                view.gone += self.known(event.seat)
                foreheads[event.seat] = unseen[event.seat] = ()
            case e.ToFlip():
                self._flipping, self._flipper = True, event.seat
                self._leader = self._leader_in(view, valuer, but=None)
            case e.WentAhead():
                self._flipper, self._leader = None, event.seat
            case e.RanOut():
                view.seats[event.seat].spent = True
            case e.FlipsEnded() | e.Reached() | e.Ended():
                self._flipping, self._flipper, self._leader = False, None, None
            case e.Redealt():
                self._foreheads, self._unseen, self._flipping = {}, {}, False
                for seat in view.seats:
                    seat.spent = False

    def complete(self, view: View, valuer: Valuer) -> None:
        """Put the blind cards and the chase into a copy of the view."""
        for index, seat in enumerate(view.seats):
            seat.down += self._of(index)
            seat.forehead, seat.unseen = (
                len(pile.get(index, ())) for pile in (self._foreheads, self._unseen)
            )
        if not self._flipping:
            return
        # Until his turn is over, the flipper's rivals have the hand to beat, even if it is beaten already.
        leader = self._leader_in(view, valuer, but=None if self._flipper == self._leader else self._flipper)
        best = (
            None
            if leader is None
            else valuer.holding(valuer.sides[0], (), view.seats[leader].up, view.middle)
        )
        waiting = [seat for seat in view.contenders if seat != leader and view.seats[seat].unseen]
        last = self._leader or 0
        following = min(waiting, key=lambda seat: (seat <= last, seat), default=None)
        view.chase = Chase(self._flipper, leader, best, following if self._flipper is None else None)

    def _leader_in(self, view: View, valuer: Valuer, but: int | None) -> int | None:
        showing = {seat: view.seats[seat].up for seat in view.contenders if seat != but}
        return leader_among(valuer, showing, view.middle, self._leader)
