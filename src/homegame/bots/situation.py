"""Plain facts that every thinking policy reads off a view."""

from collections.abc import Iterable

from homegame.cards import Card, Cards
from homegame.engine.decisions import Range
from homegame.engine.view import SeatView, View


def known(cards: Iterable[Card | None]) -> Cards:
    return tuple(card for card in cards if card is not None)


def blind_to_all(seat: SeatView) -> int:
    """How many of his cards neither he nor the viewer may look at."""
    return seat.down[len(seat.down) - seat.forehead - seat.unseen :].count(None)


def rivals(view: View) -> list[SeatView]:
    """The other players who are still in the hand."""
    return [
        each
        for seat, each in enumerate(view.seats)
        if seat != view.seat and not each.folded and each.went != "out"
    ]


def seen(view: View) -> set[Card]:
    """Every card whose place the viewer knows."""
    cards = {*view.gone, *known(view.board), *view.for_sale}
    for each in view.seats:
        cards.update(each.up, known(each.down))
    return cards


def amount_near(amounts: Range, wanted: float) -> int:
    """The legal amount nearest to the one wanted."""
    return amounts.nth(max(0, round((wanted - amounts.least) / amounts.step)))
