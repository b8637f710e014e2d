"""The rest of the board, other than as the steps deal it: run twice after an all-in, or as a rabbit."""

from collections.abc import Sequence

from homegame.cards import Cards
from homegame.engine import events as e
from homegame.engine import showdown
from homegame.engine.betting.opening import with_chips
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.state import State
from homegame.errors import IllegalAnswer
from homegame.rules.extras import board_alone_from
from homegame.rules.verbs.board import Lay, Turn
from homegame.rules.verbs.verb import Verb

_ONCE_OR_TWICE = (Choice("refuse", "Once"), Choice("agree", "Run it twice"))


def offer_two(state: State, step: Turn) -> bool:
    """Before board cards come: ask the live players, if this is the moment. No card bears on that."""
    rules = state.rules
    if not (rules.extras and rules.extras.run_it_twice) or state.runs_were_offered:
        return False
    if len(with_chips(state, state.live)) > 1 or state.step <= board_alone_from(rules):
        return False
    steps = rules.plan[state.step - 1 :]
    if _needed(state, steps, laid=bool(state.laid)) + _needed(state, steps, laid=False) > len(state.stock):
        return False
    state.runs_were_offered = True
    prompt = "Run it twice, for half the pot each?"
    state.ask_together("twice", prompt, dict.fromkeys(state.live, _ONCE_OR_TWICE), _answered, step)
    return True


def _answered(state: State, answers: tuple[Answer, ...], step: Turn) -> None:
    twice = all(answer.choice == "agree" for answer in answers)
    state.events.append(e.RunsAgreed(EVERYONE, twice))
    if twice:
        _run_twice(state)
    else:
        state.push_steps([step], state.live)


def _run_twice(state: State) -> None:
    """The hands are turned up first. The first run is the board that one run would have been."""
    for seat in state.live_from(state.aggressor or 0):
        state.events.append(e.Revealed(EVERYONE, seat, state.hidden(seat)))
    shared, middles = state.middle, []
    for run in (1, 2):
        state.middle = shared
        for index, step in enumerate(state.rules.plan[state.step - 1 :], state.step - 1):
            if isinstance(step, Lay):
                state.lay_board()
            elif isinstance(step, Turn):
                state.events.append(e.Reached(EVERYONE, index))
                state.events.append(e.Turned(EVERYONE, *state.turn_board(step.turn), step.announce, run))
        middles.append(state.middle)
        state.muck += tuple(card for card in state.laid if card not in state.middle.board)
        state.laid = ()
    state.middle, state.second_run = middles
    showdown.pay(state, showdown.verdict(state, equally=False))


def has_rabbit(state: State) -> bool:
    """Whether there is one to turn up. A deck that has been reshuffled holds cards that players held."""
    extras, settlement = state.rules.extras, state.settlement
    if not (extras and extras.rabbit) or settlement is None or settlement.misdeal or state.shuffles:
        return False
    steps = _unplayed(state)
    return (
        isinstance(state.events[-1], e.Ended)
        and any(step.effect.turns for step in steps)
        and _needed(state, steps, laid=bool(state.laid)) <= len(state.stock)
    )


def hunt(state: State) -> None:
    """Deal the rest of the board in a copy of the hand, and tell what came."""
    if not has_rabbit(state):
        raise IllegalAnswer("this hand has no rabbit to turn up")
    twin = state.copy()
    places: tuple[int, ...] = ()
    cards: Cards = ()
    for step in _unplayed(state):
        if isinstance(step, Lay):
            twin.lay_board()
        else:
            more_places, more_cards = twin.turn_board(step.effect.turns)
            places, cards = places + more_places, cards + more_cards
    state.events.append(e.Hunted(EVERYONE, places, cards))


def _unplayed(state: State) -> list[Verb]:
    """The steps that would still have laid or turned the board."""
    board = state.middle.board
    return [
        step
        for step in state.rules.plan
        if (isinstance(step, Lay) and not any(board)) or any(not board[p - 1] for p in step.effect.turns)
    ]


def _needed(state: State, steps: Sequence[Verb], *, laid: bool) -> int:
    """How many cards these steps take from the deck, burns included."""
    if laid:
        return 0
    if any(isinstance(step, Lay) for step in steps):
        return len(state.middle.board)
    return sum(len(step.turn) + state.rules.game.burn for step in steps if isinstance(step, Turn))
