"""Going back in a hand: which answers can still be undone, and the record that is left without them.

A hand follows from its deck and its answers, so it goes back by being played again without some of them. It
never goes back past a moment at which anyone learned something of the cards. So every card that has been seen
stays where it is, and those to come keep their order.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import get_args

from homegame.engine import events as e
from homegame.engine.decisions import Answer
from homegame.engine.events import EVERYONE, Event
from homegame.engine.state import State

_TELLS_NOTHING = frozenset(get_args(e.Deed | e.TurnTaking | e.LimitSet | e.Bought | e.Rewound | e.Ended))
"""Any other event is taken to show a card. `Ended` shows none that was not `Revealed` before it."""


def since_the_last_card(state: State) -> list[Event]:
    """What has happened since a card was last dealt, moved or shown, or sealed answers were opened."""
    return list(_back_to_the_last_card(state))[::-1]


def _back_to_the_last_card(state: State) -> Iterator[Event]:
    for event in islice(reversed(state.events), max(0, len(state.events) - state.unsealed_at)):
        if type(event) not in _TELLS_NOTHING:
            return
        yield event


def undoable(state: State) -> tuple[Answer, ...]:
    return tuple(event.answer for event in since_the_last_card(state) if isinstance(event, e.Answered))


def retractable(state: State, seat: int) -> Answer | None:
    """A seat's answer that is still sealed, or its last if no other seat has answered since."""
    for answer in state.sealed:
        if answer.seat == seat:
            return answer
    for event in _back_to_the_last_card(state):
        if isinstance(event, e.Answered):
            return event.answer if event.answer.seat == seat else None
        if isinstance(event, e.Rewound) and event.seat != seat:
            break
    return None


def record_without(state: State, answers: Sequence[Answer], seat: int | None) -> list[Event]:
    """What to play the hand again from: its events but for these answers, and last a `Rewound`."""
    dropped = [e.Answered(answer.seat, answer) for answer in answers]
    following = state.events[state.events.index(dropped[0]) :]
    undone = tuple(event for event in following if isinstance(event, e.Deed))
    kept = [event for event in state.events if event not in dropped]
    return [*kept, e.Rewound(EVERYONE, seat, undone, state.asked)]
