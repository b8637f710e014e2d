"""`lay` and `turn`: the cards in the middle."""

from homegame.engine import events as e
from homegame.engine import runs
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.board import Lay, Turn


@plays(Lay)
def lay(state: State, step: Lay, seats: Seats) -> None:
    state.lay_board()


@plays(Turn)
def turn(state: State, step: Turn, seats: Seats) -> None:
    if state.rules.extras and runs.offer_two(state, step):
        return
    places, cards = state.turn_board(step.turn)
    state.events.append(e.Turned(EVERYONE, places, cards, step.announce))
    if state.valuer.drops:
        _drop_matches(state)
    if step.matches == "fold":
        showing = {seat: state.up[seat] for seat in state.live}
        for seat in state.valuer.ousted(showing, state.middle, step.turn):
            state.fold(seat, forced=True)


def _drop_matches(state: State) -> None:
    valuer = state.valuer
    for seat in state.live:
        kept = valuer.counted(state.down[seat], state.middle)
        # In the order of the cards, for their order in the hand is not public.
        for card in sorted(set(state.down[seat]) - set(kept)):
            state.turn_up(seat, card, "dropped")
    hands = (state.down[seat] + state.up[seat] for seat in state.live)
    if state.rules.outline.may_end_early and any(
        cards and not valuer.counted(cards, state.middle) for cards in hands
    ):
        state.skip_to_the_end()
