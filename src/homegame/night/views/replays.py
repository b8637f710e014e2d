"""Past hands, from their stored events and rules, as one viewer was allowed to see them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine import events as e
from homegame.engine.text.deals import deal_story
from homegame.engine.text.explanation import PotStory
from homegame.engine.view import View
from homegame.engine.watcher import Watcher
from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.storage.state import Shown
from homegame.night.views import shown_cards
from homegame.night.views.presenter import seat_of
from homegame.rules.resolved import Rules

_PAGE = 50
_PAUSES = (e.Reached, e.Awaited, e.ToFlip, e.Revealed, e.Redealt, e.Ended)
"""A step of a replay ends before each of these."""


class PastHand(Struct, frozen=True):
    number: int
    game: str
    at: datetime
    pot: Cents
    results: list[tuple[str, Cents]]
    """Each player's name and what he won or lost, in seat order."""
    rewinds: int
    """How often a move was taken back, or the hand wound back."""
    misdeal: bool
    winners: list[str]
    """Those who took any of the pot, even if it was less than they had put in."""
    shown: list[tuple[str, Cards]] = []
    """Who showed what once it was over."""
    in_chips: bool = False
    """It was a tournament's, so its amounts are in `money.CHIPS`."""


class HandRecord(Struct, frozen=True):
    rules: Rules
    events: list[e.Event]
    """Only those that the viewer may know."""
    seat: int | None
    shown: Shown = {}
    untapped: list[int] = []


class Step(Struct, frozen=True):
    view: View
    lines: list[str]
    """What has happened since the step before."""
    event: int
    """The index in `HandRecord.events` of the last event that the view includes."""
    story: PotStory | None = None
    """Of a deal that has just been settled."""


class Replay(Struct, frozen=True):
    number: int
    game: str
    rules: Rules
    steps: list[Step]
    showdown: tuple[PotStory, ...]


def past_hands(night: Night, before: int | None) -> list[PastHand]:
    before = night.state.hand + 1 if before is None else before
    return [
        PastHand(
            hand.number,
            hand.game,
            hand.at,
            hand.pot,
            [(night.player(player).name, net) for player, net in zip(hand.lineup, hand.nets, strict=True)],
            hand.rewinds,
            hand.misdeal,
            [night.player(hand.lineup[seat]).name for seat in _winners(night, hand.number)],
            [(night.player(hand.lineup[seat]).name, cards) for seat, cards in hand.shown.items()],
            hand.in_chips,
        )
        for hand in night.around.store.summaries(night.id, before, _PAGE)
    ]


def _winners(night: Night, number: int) -> list[int]:
    with suppress(BadInput):  # a hand that this version cannot read is still listed
        events = night.around.store.finished_hand(night.id, number)[1]
        return sorted({seat for paid in payouts(events) for seat in paid})
    return []


def payouts(events: Iterable[e.Event], *, won_only: bool = False) -> Iterator[dict[int, Cents]]:
    """Each time that money left the pot, who got how much. A pot that was only shared out was not won."""
    for event in events:
        if isinstance(event, e.Wagered) and event.won > 0:
            yield {event.seat: event.won}
        elif isinstance(event, e.Settled) and any(cents > 0 for cents in event.result.nets):
            yield {seat: cents for seat, cents in enumerate(event.result.nets) if cents > 0}
        elif isinstance(event, e.Ended) and any(winnings := event.settlement.winnings):
            shared = any(share.reason == "shared" for pot in event.settlement.pots for share in pot.shares)
            if not (won_only and shared):
                yield {seat: cents for seat, cents in enumerate(winnings) if cents}


def hand_record(night: Night, credential: Credential, number: int) -> HandRecord:
    summary, events = night.around.store.finished_hand(night.id, number)
    seat = seat_of(night, credential, number, summary.lineup)
    seen = [event for event in events if event.reaches(seat)]
    return HandRecord(night.around.store.rules(summary.rules), seen, seat, summary.shown, summary.untapped)


def replay(number: int, record: HandRecord) -> Replay:
    watcher = Watcher(record.rules, record.seat)
    steps: list[Step] = []
    told, dealt = 0, False
    for index, event in enumerate(record.events):
        if isinstance(event, _PAUSES) and ((lines := watcher.lines[told:]) or dealt):
            view = watcher.view()
            steps.append(Step(view.for_screens(), lines, index - 1, deal_story(view, record.rules)))
            told, dealt = told + len(lines), False
        watcher.see(event)
        dealt |= isinstance(event, e.Dealt | e.Laid | e.Looked)
    end, showdown = shown_cards.ending(watcher.view(), record.rules, record.shown)
    steps.append(Step(end.for_screens(), watcher.lines[told:], len(record.events) - 1))
    return Replay(number, record.rules.game.name, record.rules, steps, showdown)
