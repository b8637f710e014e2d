"""`flip`: turning unseen cards until ahead. Nobody is asked to, for there is nothing to decide."""

from homegame.engine import events as e
from homegame.engine.chase import leader_among
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps import specials
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.flips import Flip


@plays(Flip)
def flip(state: State, step: Flip, seats: Seats) -> None:
    _next_turn(state, step, 0, None)


def _leader(state: State, last: int | None) -> int | None:
    return leader_among(state.valuer, {seat: state.up[seat] for seat in state.live}, state.middle, last)


def _next_turn(state: State, step: Flip, start: int, last: int | None) -> None:
    """`last` is the latest to have led, who keeps the lead in a tie."""
    leader = _leader(state, last)
    chasers = [seat for seat in state.live_from(start) if seat != leader]
    if any(state.unseen[seat] for seat in chasers):
        seat = next(seat for seat in chasers if state.unseen[seat] or seat not in state.spent)
        state.events.append(e.ToFlip(EVERYONE, seat))
        _go_on(state, step, seat, leader)
        return
    if leader is not None and state.unseen[leader]:
        state.events.append(e.ToFlip(EVERYONE, leader))
        while state.unseen[leader]:
            _turn_one(state, leader, quietly=True)
    state.events.append(e.FlipsEnded(EVERYONE))


def _go_on(state: State, step: Flip, seat: int, leader: int | None) -> None:
    """Once all that his last card set off is done: he has folded, is ahead, has run out or turns another."""
    if seat not in state.live:
        state.push(_next_turn, step, seat + 1, leader)
    elif _leader(state, leader) == seat:
        state.events.append(e.WentAhead(EVERYONE, seat))
        state.push(_next_turn, step, seat + 1, seat)
        if bet := step.bet(seat):
            state.push_steps([bet], state.live)
    elif state.unseen[seat]:
        state.push(_go_on, step, seat, leader)
        _turn_one(state, seat, quietly=False)
    else:
        state.spent += (seat,)
        state.events.append(e.RanOut(EVERYONE, seat))
        state.push(_next_turn, step, seat + 1, leader)


def _turn_one(state: State, seat: int, *, quietly: bool) -> None:
    card, state.unseen[seat] = state.unseen[seat][0], state.unseen[seat][1:]
    state.up[seat] += (card,)
    state.events.append(e.TurnedUp(EVERYONE, seat, card, "flipped"))
    if state.rules.game.wild.by_up_cards:
        specials.follow(state, seat)
    if not quietly:
        specials.trigger(state, seat, card, "flipped")
