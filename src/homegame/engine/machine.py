"""The step machine: it runs a hand until somebody must decide, and takes his answer."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from msgspec.structs import replace

from homegame.engine import events as e
from homegame.engine import redeals, showdown
from homegame.engine.decisions import Answer, Decision
from homegame.engine.events import EVERYONE, NOBODY
from homegame.engine.settlement import Settlement
from homegame.engine.state import State
from homegame.engine.steps import PLAYS, contests
from homegame.errors import BadInput, IllegalAnswer, StaleAnswer
from homegame.money import Cents


def start(state: State) -> None:
    started = e.Started(EVERYONE, state.names, tuple(state.stacks), state.sells_chips)
    state.events += (e.Shuffled(NOBODY, state.deck), started)
    if state.rules.outline.settles:
        redeals.begin(state)
    else:
        state.take_antes()
    run(state)


def run(state: State) -> None:
    """Play on until a decision is open or the hand is over."""
    while not state.open and state.settlement is None:
        if len(state.live) < 2:
            (contests.skip_to_the_settle if state.rules.outline.settles else showdown.end_unshown)(state)
        elif state.todo:
            work, args = state.todo.pop()
            if callable(work):
                work(state, *args)
            elif seats := state.still_live(*args):
                PLAYS[type(work)](state, work, seats)
        elif (index := state.step) < len(plan := state.rules.plan):
            step, state.step = plan[index], index + 1
            state.events.append(e.Reached(EVERYONE, index))
            PLAYS[type(step)](state, step, state.live)
        else:
            showdown.begin(state)


def answer(state: State, given: Answer) -> None:
    """Play a legal answer. Any other raises before anything has changed."""
    for decision in state.open:
        if decision.number == given.number and decision.seat == given.seat:
            accept(state, decision, decision.validate(given, state.rules.currency))
            return
    raise StaleAnswer(_why_not_open(state, given))


def play(state: State, players: Sequence[Callable[[Decision], Answer]]) -> None:
    """Put each decision to its seat's player, until the hand is over. An illegal answer raises."""
    currency = state.rules.currency
    while state.open:
        decision = state.open[0]
        given = players[decision.seat](decision)
        if given.number != decision.number or given.seat != decision.seat:
            raise StaleAnswer(_why_not_open(state, given))
        accept(state, decision, decision.validate(given, currency))


def accept(state: State, decision: Decision, given: Answer) -> None:
    """Play an answer to an open decision, taking its legality on trust."""
    assert state.resume is not None
    resume, args = state.resume
    state.events.append(e.Answered(given.seat, given))
    state.events.append(e.DECIDED[given.seat])
    if not decision.sealed:
        state.open = ()
        if args:
            resume(state, given, *args)
        else:
            resume(state, given)  # a betting turn; Python makes a plain call much faster
    else:
        state.open = tuple(other for other in state.open if other is not decision)
        state.sealed += (given,)
        if not state.open:
            answers, state.sealed = tuple(sorted(state.sealed, key=attrgetter("seat"))), ()
            state.unsealed_at = len(state.events)
            resume(state, answers, *args)
    if not state.open:
        run(state)


def stop(state: State) -> None:
    """End the hand now and share each pot equally. A showdown that has begun is played out instead."""
    if state.settlement is not None:
        raise IllegalAnswer("the hand is already over")
    if state.open[0].topic == "muck":
        while state.open:
            answer(state, state.open[0].harmless())
        return
    state.open = state.sealed = ()
    state.events.append(e.Stopped(EVERYONE))
    redeals.share(state)


def buy(state: State, seat: int, amount: Cents) -> None:
    """Set chips aside for a seat, to arrive before the next deal."""
    if state.settlement is not None or not state.rules.outline.deals_again:
        raise IllegalAnswer("this hand has no further deal for chips to arrive before")
    if type(amount) is not int or amount <= 0:
        raise BadInput(f"chips must be a whole number of cents above zero, not {amount!r}")
    state.bought += ((seat, amount),)
    state.events.append(e.Bought(EVERYONE, seat, amount))


def brought(state: State) -> list[Cents]:
    """By seat, all the chips that have come into the hand: at its start, and between its deals."""
    chips: list[Cents] = []
    for event in state.events:
        if isinstance(event, e.Started):
            chips += event.stacks
        elif isinstance(event, e.ChipsCame):
            chips[event.seat] += event.amount
    return chips


def misdeal(state: State) -> None:
    """End the hand with no card shown, and undo all its payments, those between players included."""
    if state.settlement is not None:
        raise IllegalAnswer("the hand is already over")
    state.open = state.sealed = ()
    state.stacks = brought(state)
    state.events.append(e.Misdealt(EVERYONE))
    showdown.pay(state, Settlement((0,) * len(state.stacks), (), misdeal=True))


def ask_again(state: State, rewound: e.Rewound) -> None:
    """Give new numbers to the decisions that are open again, so that no answer to the old ones fits."""
    state.events.append(rewound)
    state.rewound += (rewound,)
    state.asked = rewound.asked
    decisions = list(state.open)
    for index, decision in enumerate(decisions):
        if rewound.seat in (None, decision.seat):
            state.asked += 1
            decisions[index] = replace(decision, number=state.asked)
            state.events.append(e.Asked(decision.seat, decisions[index]))
    state.open = tuple(decisions)


def _why_not_open(state: State, given: Answer) -> str:
    if state.settlement is not None:
        return "the hand is over"
    if any(decision.number == given.number for decision in state.open):
        return "that decision is another player's"
    if 0 < given.number <= state.asked:
        return "that decision has already been answered"
    return f"decision {given.number} has not been asked"
