"""The word or two beside each seat. A label lasts only as long as what it is about."""

from typing import Literal

from msgspec import Struct

from homegame.engine import events as e
from homegame.engine.events import Event
from homegame.engine.text.narration import outcome
from homegame.engine.view import SeatView
from homegame.rules.topics import TOPICS, Topic

Span = Literal["lot", "offer", "round", "hand"]
"""Until the auction moves on, the card on offer goes, the next betting round is over, or the end."""

_DECLINES = {topic: question.declined[0] for topic, question in TOPICS.items() if question.declined}
_SPANS: dict[Topic, Span] = {
    "auction": "lot",
    "consent": "lot",
    "bid": "lot",
    "buy": "offer",
    "keep": "offer",
}
_ENDS: dict[type, Span] = {e.Listed: "lot", e.Sold: "lot", e.Reached: "lot", e.Offered: "offer"}
_COMMON_AND_SILENT = {e.Asked, e.Answered, e.Decided, e.Dealt, e.Looked, e.Turned}
"""Bots watch every event of many hands, and most are these."""


class _Label(Struct, frozen=True, gc=False):
    seat: int
    words: str
    span: Span = "round"


class Labels:
    def __init__(self) -> None:
        self._latest: dict[int, _Label] = {}
        self._lapsed: set[int] = set()

    def put_on(self, seats: list[SeatView]) -> None:
        """Give each its latest deed since the last betting round, and as a label unless that has lapsed."""
        for index, label in self._latest.items():
            seats[index].last = label.words
            if index not in self._lapsed:
                seats[index].label = label.words

    def see(self, event: Event) -> None:
        if type(event) in _COMMON_AND_SILENT:
            return
        if isinstance(event, e.Awaited):
            self._lapsed.add(event.seat)
        elif isinstance(event, e.BettingEnded):
            self._latest = {seat: label for seat, label in self._latest.items() if label.span == "hand"}
        elif ended := _ENDS.get(type(event)):
            self._lapsed.update(seat for seat, label in self._latest.items() if label.span == ended)
        elif isinstance(event, e.Redealt):
            dealt = event.seats  # with none named, those who have folded stay folded
            self._latest = {s: each for s, each in self._latest.items() if each.span == "hand" and not dealt}
        if type(event) not in e.TURN_TAKING and (label := _label(event)):
            self._latest[label.seat] = label
            self._lapsed.discard(label.seat)


def _label(event: Event) -> _Label | None:
    match event:
        case e.Acted():
            return _Label(event.seat, event.action.capitalize())
        case e.Folded():
            return _Label(event.seat, "Fold", "hand")
        case e.Declined():
            return _Label(event.seat, _DECLINES[event.topic], _SPANS.get(event.topic, "round"))
        case e.Discarded() if event.down:
            return _Label(event.seat, f"Threw {event.down + len(event.up)}")
        case e.Paid(what="match" | "price"):
            return _Label(event.seat, "Paid")
        case e.Bid():
            return _Label(event.seat, "Bid", "lot")
        case e.Sold(lot=e.Lot(bidder=int() as buyer)):
            return _Label(buyer, "Bought", "lot")
        case e.Swapped(stopped=True):
            return _Label(event.seat, "Blocked")
        case e.Swapped():
            return _Label(event.seat, "Swaps")
        case e.Mucked():
            return _Label(event.seat, "Muck", "hand")
    return _Label(*told) if (told := outcome(event)) else None
