"""The hands that a table saw whole, read from a finished hand as an onlooker knows it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from homegame.cards import Cards
from homegame.engine import events as e
from homegame.engine.settlement import Settlement
from homegame.engine.valuer import Valuer
from homegame.engine.view import SeatView, View
from homegame.engine.watcher import Watcher
from homegame.night.storage.state import Shown
from homegame.night.views.rarity import Shape
from homegame.night.views.replays import HandRecord
from homegame.ranking.holding import Holding
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import Ranked


class Seen(NamedTuple):
    """One player's hand, on one side of the pot that he played for."""

    seat: int
    cards: Cards
    holding: Holding | None
    shape: Shape
    """As he held it."""
    had: int
    """How many cards came to him in all, those that he threw or passed included."""
    bet: bool


class Showdown(NamedTuple):
    """A pot's end, whether or not anybody called."""

    settlement: Settlement
    hands: list[Seen]


def showdowns(record: HandRecord) -> Iterator[Showdown]:
    watcher, had = Watcher(record.rules, None), Counter[int]()
    mucked: dict[int, SeatView] = {}
    for event in record.events:
        match event:
            case e.Dealt():
                had[event.seat] += 1
            case e.Passed():
                had[event.receiver] += event.count
            case e.Sold(lot=e.Lot(bidder=int() as buyer)):
                had[buyer] += 1
            case e.Redealt():
                had.clear()
                mucked.clear()
            case e.Mucked():
                mucked[event.seat] = watcher.view().seats[event.seat]
        watcher.see(event)
        if isinstance(event, e.Ended) and event.settlement.pots:
            view = watcher.view()
            view.seats = [mucked.get(number, seat) for number, seat in enumerate(view.seats)]
            rules = view.in_force(record.rules)
            yield Showdown(event.settlement, list(_seen(rules, view, record.shown, had)))


def _seen(rules: Rules, view: View, shown: Shown, had: Counter[int]) -> Iterator[Seen]:
    turned = tuple(card is not None for card in view.board)
    for number, seat in enumerate(view.seats):
        down = shown.get(number) or tuple(filter(None, seat.down))
        if seat.folded or len(down) < len(seat.down):
            continue
        cards = down + seat.up
        bet = any(action in ("bet", "raise") for _, action in seat.actions)
        for half in rules.halves:
            if seat.claim in (None, "both", half.name):
                holding = Valuer.of(rules).holding(half.name, down, seat.up, view.middle)
                shape = Shape(rules, half, len(cards), len(down), turned, view.following)
                chosen_from = had[number] if isinstance(half.way, Ranked) else len(cards)
                yield Seen(number, cards, holding, shape, chosen_from, bet)
