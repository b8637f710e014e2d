"""The hands that a table saw whole, read from a finished hand as an onlooker knows it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from homegame.cards import Cards
from homegame.engine import events as e
from homegame.engine.settlement import Share
from homegame.engine.valuer import Valuer
from homegame.engine.view import SeatView, View
from homegame.engine.watcher import Watcher
from homegame.money import Cents
from homegame.night.storage.state import Shown
from homegame.night.views.rarity import Shape
from homegame.night.views.replays import HandRecord, payouts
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
    """Or went in, where that is the choice."""


class Showdown(NamedTuple):
    """The end of a pot, or of one deal or run for it, whether or not anybody called."""

    hands: list[Seen]
    shares: tuple[Share, ...]
    """Who was best: of the main pot, if there were several."""
    called: bool
    """Hands were compared for all to see."""
    paid: dict[int, Cents]
    """Who took how much for it."""

    @property
    def winners(self) -> set[int]:
        return {seat for share in self.shares for seat in share.winners}


def showdowns(record: HandRecord) -> Iterator[Showdown]:
    """Cards that were shown once the hand was over belong to its last showdown alone."""
    watcher, had = Watcher(record.rules, None), Counter[int]()
    mucked: dict[int, SeatView] = {}
    settled: e.Settled | None = None
    for event in record.events:
        if settled and isinstance(event, e.Reached | e.Redealt | e.Ended):
            yield _of_deal(record, watcher.view(), had, settled, event)
            if isinstance(event, e.Ended):
                return
            settled = None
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
            case e.Settled():
                settled = event
        watcher.see(event)
        if isinstance(event, e.Ended) and (settlement := event.settlement).pots:
            view = watcher.view()
            view.seats = [mucked.get(number, seat) for number, seat in enumerate(view.seats)]
            for board, run in zip(view.by_run, settlement.by_run, strict=True):
                hands = list(_seen(record.rules, board, record.shown, had))
                yield Showdown(hands, run.pots[0].shares, bool(run.hands), _paid(event))


def _of_deal(
    record: HandRecord, view: View, had: Counter[int], settled: e.Settled, then: e.Event
) -> Showdown:
    assert view.series is not None
    result, is_last = settled.result, isinstance(then, e.Ended)
    hands = list(_seen(record.rules, view, record.shown if is_last else {}, had))
    shares = result.shares
    if result.how == "alone" and result.winners:
        shares = (Share("uncontested", result.pot, result.winners, (result.pot,)),)
    return Showdown(hands, shares, bool(view.series.hands), _paid(settled) or _paid(then))


def _paid(event: e.Event) -> dict[int, Cents]:
    return next(payouts([event], won_only=True), {})


def _seen(called: Rules, view: View, shown: Shown, had: Counter[int]) -> Iterator[Seen]:
    rules, turned = view.in_force(called), tuple(card is not None for card in view.board)
    for number, seat in enumerate(view.seats):
        down = shown.get(number) or tuple(filter(None, seat.down))
        cards = down + seat.up
        if seat.folded or seat.went == "out" or len(down) < len(seat.down):
            continue
        bet = seat.went == "in" or any(action in ("bet", "raise") for _, action in seat.actions)
        for half in rules.halves:
            if seat.claim in (None, "both", half.name):
                holding = Valuer.of(rules).holding(half.name, down, seat.up, view.middle)
                shape = Shape(rules.cards_only, half, len(cards), len(down), turned, view.following)
                chosen_from = had[number] if isinstance(half.way, Ranked) else len(cards)
                yield Seen(number, cards, holding, shape, chosen_from, bet)
