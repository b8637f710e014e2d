"""`swap`: each in turn keeps his down card, or changes it for his neighbour's."""

from homegame.cards import parse_rank
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.swaps import Swap

_KEEP = Choice("keep", "Keep")


@plays(Swap)
def swap(state: State, step: Swap, seats: Seats) -> None:
    deal, first = state.first_swap
    order = state.live_from(first + (deal != state.deal))
    state.first_swap = (state.deal, order[0])
    state.push(_ask, step, order)


def _ask(state: State, step: Swap, order: Seats) -> None:
    if not order or (len(order) == 1 and not state.cards_left):
        return
    other = state.names[order[1]] if order[1:] else "the deck"
    aim = " The lowest loses a life." if state.lives and state.valuer.sides == ("high",) else ""
    choices = (_KEEP, Choice("swap", f"Swap with {other}"))
    state.ask(order[0], "swap", f"Keep your card, or swap?{aim}", choices, _answered, step, order[1:])


def _answered(state: State, answer: Answer, step: Swap, rest: Seats) -> None:
    seat, held = answer.seat, state.down[answer.seat]
    if answer.choice == "keep":
        state.events.append(e.Declined(EVERYONE, seat, "swap"))
    elif not rest:
        state.events.append(e.Swapped(EVERYONE, seat, None))
        state.set_down(seat, (state.draw(seat),))
        state.muck += held
    elif step.stopped_by and state.down[rest[0]][0].rank == parse_rank(step.stopped_by):
        state.events.append(e.Swapped(EVERYONE, seat, rest[0], stopped=True))
        state.events.append(e.Revealed(EVERYONE, rest[0], state.down[rest[0]]))
        rest = rest[1:]  # he keeps it
    else:
        state.events.append(e.Swapped(EVERYONE, seat, rest[0]))
        state.set_down(seat, state.down[rest[0]])
        state.set_down(rest[0], held)
    state.push(_ask, step, rest)
