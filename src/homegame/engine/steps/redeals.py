"""`redeal`: whether the hand goes on to another deal."""

from homegame.engine import events as e
from homegame.engine import redeals, showdown
from homegame.engine.events import EVERYONE
from homegame.engine.series import DealResult, has_no_winner
from homegame.engine.state import Seats, State
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.redeals import Redeal


@plays(Redeal)
def redeal(state: State, step: Redeal, seats: Seats) -> None:
    ante = step.ante == "always" or (step.ante == "if nobody was in" and state.nobody_was_in)
    if step.redeal == "at once":
        redeals.again(state, "card", ante)
    elif step.is_endless or _show_down_in_vain(state):
        redeals.again(state, "settled", ante)


def _show_down_in_vain(state: State) -> bool:
    """If the showdown would have no winner, show the hands and say so. Else leave it to end the game."""
    settlement = showdown.verdict(state, equally=False)
    if not has_no_winner(settlement, state.rules):
        return False
    shares = tuple(share for share in settlement.pots[0].shares if share.reason != "no claim")
    state.events += [e.Revealed(EVERYONE, seat, state.hidden(seat)) for seat in state.live]
    state.show_foreheads()
    state.events.append(e.Compared(EVERYONE, settlement.hands))
    state.events.append(e.Settled(EVERYONE, DealResult("no winner", state.pot, shares=shares)))
    return True
