"""`declare`: everyone claims a side with coins in a closed fist."""

from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.settlement import Claim
from homegame.engine.state import Seats, State
from homegame.engine.steps.registry import plays
from homegame.rules.text.words import capital
from homegame.rules.verbs.declares import Declare

_CLAIMS: dict[str, Claim] = {"high": "high", "low": "low", "both": "both"}


@plays(Declare)
def declare(state: State, step: Declare, seats: Seats) -> None:
    pot = state.rules.game.pot
    choices = (
        Choice("high", capital(pot.label("high")), coins=1),
        Choice("low", capital(pot.label("low")), coins=0),
        Choice("both", "Both", coins=2),
    )
    prompt = "Declare. If you go both, you must win both outright."
    state.ask_together("declare", prompt, dict.fromkeys(seats, choices), _declared)


def _declared(state: State, answers: tuple[Answer, ...]) -> None:
    claims = {answer.seat: _CLAIMS[answer.choice] for answer in answers}
    state.claims = tuple(claims.get(seat) for seat in range(len(state.claims)))
    state.events.append(e.Declared(EVERYONE, state.claims))
