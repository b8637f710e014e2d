"""The earlier moments of a hand that the screens are still to dwell on. `play.runout` says which they are."""

from collections.abc import Sequence

from msgspec import Raw

from homegame import wire
from homegame.engine.events import Awaited, Ended, Event, Redealt, Revealed
from homegame.engine.text import narration
from homegame.engine.text.deals import deal_story
from homegame.engine.text.explanation import PotStory
from homegame.engine.watcher import Watcher
from homegame.night.night import Night
from homegame.night.storage.state import Cue
from homegame.night.views.snapshot import LINES, Beat
from homegame.rules.resolved import Rules

_SHOWING = (Revealed, Awaited, Ended)


class Beats:
    """A hand of many deals is long, so each seat's beats are made once, by a watcher who lags behind it."""

    def __init__(self) -> None:
        self._laggards: dict[int | None, _Laggard] = {}

    def due(self, night: Night, seat: int | None, now: float) -> tuple[Raw, ...]:
        """Each `Beat` that is not yet over, as JSON."""
        cues = [cue for cue in night.state.cues if cue.until > now]
        if not cues or night.hand is None:
            return ()
        events, laggard = night.hand.events, self._laggards.get(seat)
        if laggard is None or not laggard.can_reach(events, cues):
            laggard = self._laggards[seat] = _Laggard(night.hand.rules, seat)
        return laggard.beats(events, cues)


class _Laggard:
    def __init__(self, rules: Rules, seat: int | None) -> None:
        self._watcher = Watcher(rules, seat)
        self._seen: list[Event] = []
        self._made: dict[Cue, Raw] = {}

    def can_reach(self, events: Sequence[Event], cues: list[Cue]) -> bool:
        """Not in another hand, nor once what he has seen has been taken back."""
        count = len(self._seen)
        same_past = list(events[:count]) == self._seen
        return same_past and all(cue in self._made or cue.event >= count for cue in cues)

    def beats(self, events: Sequence[Event], cues: list[Cue]) -> tuple[Raw, ...]:
        self._made = {
            cue: self._made.get(cue) or self._make(events, cue) for cue in cues if cue.event < len(events)
        }
        return tuple(self._made.values())

    def _make(self, events: Sequence[Event], cue: Cue) -> Raw:
        self._see(events[len(self._seen) : cue.event])
        rules, view, event = self._watcher.rules, self._watcher.view(), events[cue.event]
        story = deal_story(view, rules)
        status = narration.status(view, rules) if view.chase else _status_before(event, story, rules)
        lines = narration.last_lines(self._seen, rules, [seat.name for seat in view.seats], LINES, view.seat)
        beat = Raw(wire.encode(Beat(cue.until, view.for_screens(), lines, status, story)))
        self._see([event])
        return beat

    def _see(self, events: Sequence[Event]) -> None:
        self._seen += events
        for event in events:
            self._watcher.see(event)


def _status_before(event: Event, story: PotStory | None, rules: Rules) -> str:
    if story:
        return "The game goes on in a moment."
    if isinstance(event, Redealt):
        return narration.narrate(event, rules, ()) or ""
    return "All in. Hands are shown." if isinstance(event, _SHOWING) else "All in. The cards come."
