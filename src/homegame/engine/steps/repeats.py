"""`repeat`: steps done a number of times, or until something is so."""

from homegame.engine.state import Seats, State
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.repeats import Repeat, full_hand
from homegame.rules.verbs.verb import UNTIL_NOBODY_TAKES

_MOST_TIMES = 52
"""An open-ended repeat deals a card each time round, so a sound game never comes to this."""


@plays(Repeat)
def repeat(state: State, step: Repeat, seats: Seats) -> None:
    if isinstance(step.repeat, int):
        state.push_steps(step.steps * step.repeat, seats)
    else:
        state.took_a_card = True
        _again(state, step, seats, _MOST_TIMES)


def _again(state: State, step: Repeat, seats: Seats, times_left: int) -> None:
    goes_on = state.took_a_card if step.repeat == UNTIL_NOBODY_TAKES else _a_hand_is_short(state, step)
    if goes_on and times_left:
        state.took_a_card = False
        state.push(_again, step, seats, times_left - 1)
        state.push_steps(step.steps, seats)


def _a_hand_is_short(state: State, step: Repeat) -> bool:
    full = full_hand(step.steps)
    return state.cards_left > 0 and any(state.held(seat) < full for seat in state.live)
