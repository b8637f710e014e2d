"""What each seat sees of the hand on the table. It is worked out when the hand moves, not for every frame."""

from msgspec import Raw, Struct

from homegame import wire
from homegame.cards import Cards
from homegame.engine.previews import Preview, previews
from homegame.engine.view import View
from homegame.night.night import Night
from homegame.night.play import shows
from homegame.night.views import shown_cards

_NULL = Raw(b"null")


class Sight(Struct, frozen=True):
    view: View | None = None
    drawn: Raw = _NULL
    """`Snapshot.view` as JSON: what a screen draws, with any cards that were shown after the hand."""
    showdown: Raw = _NULL
    previews: tuple[Preview, ...] = ()
    showable: Cards = ()


class Sights:
    def __init__(self, night: Night) -> None:
        self._night = night
        self._moment = _moment(night)
        self._by_seat: dict[int | None, Sight] = {}

    def note_change(self) -> None:
        if (moment := _moment(self._night)) != self._moment:
            self._moment, self._by_seat = moment, {}

    def of(self, seat: int | None) -> Sight:
        if seat not in self._by_seat:
            self._by_seat[seat] = _sight(self._night, seat)
        return self._by_seat[seat]


def _moment(night: Night) -> object:
    """All that a sight depends on. A hand only gains events: one that goes back is another `Hand`."""
    return night.hand and (night.hand, len(night.hand.events), dict(night.state.shown))


def _sight(night: Night, seat: int | None) -> Sight:
    if night.hand is None:
        return Sight()
    view, rules = night.hand.view(seat), night.hand.rules
    drawn, showdown = shown_cards.ending(view, rules, night.state.shown) if view.settlement else (view, None)
    as_json = Raw(wire.encode(drawn.for_screens())), Raw(wire.encode(showdown))
    return Sight(view, *as_json, previews(rules, view), shows.showable(night, view))
