"""Running out an all-in, flipping cards, and the result of one deal among several. The engine plays on at
once, and these cues let the screens take their time.

Play never waits for a cue, so a crash or a client that ignores them loses nothing. Only clocks and bots do.
"""

from collections.abc import Iterator, Sequence

from homegame.engine import events as e
from homegame.engine.events import Event
from homegame.engine.hand import Hand
from homegame.engine.watcher import Watcher
from homegame.night.night import Night
from homegame.night.storage.state import Cue

CUE_SECONDS = 1.6
FLIP_SECONDS = 1.1
RESULT_SECONDS = 4.0
SECONDS_A_HAND_SHOWN = 1.5
MOST_RESULT_SECONDS = 9.0
MOST_SECONDS_BEHIND = 30
"""Where deal follows deal with nobody to ask, the screens skip whatever would leave them further behind."""

_CARDS = (e.Dealt, e.Turned, e.Shared, e.TurnedUp)


def cue(night: Night) -> None:
    """Pace whatever the hand's latest answer has set off."""
    assert night.hand is not None
    cues = night.state.cues
    events, several = night.hand.events, night.hand.rules.outline.deals_again
    answered = next((n for n in reversed(range(len(events))) if isinstance(events[n], e.Decided)), 0)
    holds = dict.fromkeys(_holds(night.hand, answered), CUE_SECONDS) | dict(_results(events, answered))
    holds |= _flips(events, answered)
    cues[:-1] = [cue for cue in cues[:-1] if cue.until > night.now]
    for event, seconds in sorted(holds.items()):
        start = max(night.now, ends(night))
        if (not cues or event > cues[-1].event) and not (several and start - night.now > MOST_SECONDS_BEHIND):
            cues.append(Cue(event, round(start + seconds, 3)))


def ends(night: Night) -> float:
    """When the screens have caught up with the hand."""
    return night.state.cues[-1].until if night.state.cues else 0.0


def _results(events: Sequence[Event], answered: int) -> Iterator[tuple[int, float]]:
    """Each deal since the last answer that was settled or thrown in, unless that ended the game."""
    for index in range(answered, len(events) - 1):
        match events[index], events[index + 1]:
            case e.Settled(result=result), following if not isinstance(following, e.Ended):
                hands = len(result.winners + result.losers) + len(result.shares)
                yield index + 1, min(RESULT_SECONDS + SECONDS_A_HAND_SHOWN * hands, MOST_RESULT_SECONDS)
            case _, e.Redealt(why="card" | "unopened"):
                yield index + 1, RESULT_SECONDS


def _flips(events: Sequence[Event], answered: int) -> Iterator[tuple[int, float]]:
    """Since the last answer: the moment before each flipped card, and after each turn that ends in no bet."""
    for index in range(answered, len(events)):
        match events[index]:
            case e.TurnedUp(how="flipped"):
                yield index, FLIP_SECONDS
            case e.RanOut():
                yield index + 1, 2 * FLIP_SECONDS
            case e.BettingEnded() if isinstance(events[index - 2], e.WentAhead):
                yield index, CUE_SECONDS
            case e.FlipsEnded() if isinstance(events[index - 1], e.TurnedUp):
                yield index, CUE_SECONDS


def _holds(hand: Hand, answered: int) -> Iterator[int]:
    """Once no two players can bet: each street, each hand shown and the verdict since the last answer."""
    events = hand.events
    shows_cards = any(isinstance(event, (*_CARDS, e.Revealed)) for event in events[answered:])
    all_can_bet = all(hand.stacks) and not (hand.over or hand.rules.outline.deals_again)
    if hand.rules.outline.settles or all_can_bet or not shows_cards:
        return
    table, new_street, shown = Watcher(hand.rules, None), False, False
    flips = hand.rules.outline.flips  # a hand that has been flipped has nothing more to show
    for index, event in enumerate(events):
        if index > answered and not (isinstance(event, e.Revealed) and flips and not event.down):
            new_street |= isinstance(event, e.Reached | e.BettingEnded)
            verdict = isinstance(event, e.Ended) or (isinstance(event, e.Awaited) and event.topic == "muck")
            if (
                (new_street and isinstance(event, _CARDS))
                or isinstance(event, e.Revealed)
                or (shown and verdict)
            ):
                new_street, shown = False, shown or isinstance(event, e.Revealed)
                view = table.view()
                if sum(view.seats[seat].stack > 0 for seat in view.contenders) < 2:
                    yield index
        table.see(event)
