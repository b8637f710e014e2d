"""`lay` and `turn`: the cards in the middle."""

from homegame.engine import events as e
from homegame.engine.events import EVERYONE
from homegame.engine.state import BURN, MIDDLE, Seats, State
from homegame.engine.steps.registry import plays
from homegame.engine.wilds import Middle
from homegame.rules.verbs.board import Lay, Turn


@plays(Lay)
def lay(state: State, step: Lay, seats: Seats) -> None:
    places = state.middle.board
    if not state.laid and not any(places):
        state.laid = tuple([state.draw(MIDDLE) for _ in range(min(len(places), state.cards_left))])
        state.events.append(e.Laid(EVERYONE))


@plays(Turn)
def turn(state: State, step: Turn, seats: Seats) -> None:
    if state.rules.game.burn and not state.laid and len(state.stock) > len(step.turn):
        state.muck += (state.draw(BURN),)
    board = list(state.middle.board)
    places, cards = [], []
    for place in step.turn:
        if board[place - 1] is None and (place <= len(state.laid) or state.cards_left):
            card = board[place - 1] = (
                state.laid[place - 1] if place <= len(state.laid) else state.draw(MIDDLE)
            )
            places.append(place)
            cards.append(card)
    state.middle = Middle(tuple(board), state.middle.following)
    state.events.append(e.Turned(EVERYONE, tuple(places), tuple(cards), step.announce))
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
