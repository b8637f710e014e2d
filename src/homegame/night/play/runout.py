"""Running out an all-in. The engine deals the rest at once, and these cues let the screens take their time.

Play never waits for a cue, so a crash or a client that ignores them loses nothing. Only the clocks do.
"""

from collections.abc import Iterator

from homegame.engine import events as e
from homegame.engine.hand import Hand
from homegame.engine.watcher import Watcher
from homegame.night.night import Night
from homegame.night.storage.state import Cue

CUE_SECONDS = 1.6

_CARDS = (e.Dealt, e.Turned, e.Shared, e.TurnedUp)


def cue(night: Night) -> None:
    """Pace whatever the hand's latest answer has set off."""
    assert night.hand is not None
    cues = night.state.cues
    for event in _holds(night.hand):
        if not cues or event > cues[-1].event:
            cues.append(Cue(event, round(max(night.now, ends(night)) + CUE_SECONDS, 3)))


def ends(night: Night) -> float:
    """When the screens have caught up with the hand."""
    return night.state.cues[-1].until if night.state.cues else 0.0


def _holds(hand: Hand) -> Iterator[int]:
    """Once no two players can bet: each street, each hand shown and the verdict since the last answer."""
    events = hand.events
    answered = next((n for n in reversed(range(len(events))) if isinstance(events[n], e.Decided)), 0)
    if not any(isinstance(event, (*_CARDS, e.Revealed)) for event in events[answered:]):
        return
    table, new_street, shown = Watcher(hand.rules, None), False, False
    for index, event in enumerate(events):
        if index > answered:
            new_street |= isinstance(event, e.Reached | e.BettingEnded)
            verdict = isinstance(event, e.Ended) or (isinstance(event, e.Awaited) and event.topic == "muck")
            if (
                (new_street and isinstance(event, _CARDS))
                or isinstance(event, e.Revealed)
                or (shown and verdict)
            ):
                new_street, shown = False, isinstance(event, e.Revealed)
                view = table.view()
                if sum(view.seats[seat].stack > 0 for seat in view.contenders) < 2:
                    yield index
        table.see(event)
