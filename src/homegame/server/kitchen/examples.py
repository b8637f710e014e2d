"""Hands played to illustrate a game. These run in the worker process."""

from functools import lru_cache

from msgspec.structs import replace

from homegame.engine.events import Started
from homegame.night.views.replays import HandRecord, Replay, replay
from homegame.rules.resolved import Rules
from homegame.simulation.findings import Chart
from homegame.simulation.samples import sample_hand, usual_winners

_CHART_SECONDS = 2
_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def sample(rules: Rules, seats: int | None, seed: int) -> Replay:
    """A hand as one player saw it, and if there is a showdown, a player who got that far."""
    hand = sample_hand(rules, seats, seed)
    assert hand.settlement is not None
    seat = next((shown.seat for shown in hand.settlement.hands), 0)
    events = [
        replace(event, names=_NAMES[: len(event.names)]) if isinstance(event, Started) else event
        for event in hand.events_for(seat)
    ]
    return replay(seed, HandRecord(rules, events, seat))


@lru_cache(maxsize=256)
def winners(rules: Rules, seats: int | None) -> tuple[Chart, ...]:
    """What usually wins each side. It is kept by what the rules say, so an edited game is played afresh."""
    return usual_winners(rules, seats, seconds=_CHART_SECONDS)
