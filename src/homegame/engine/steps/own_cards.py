"""`show`, `discard`, `pass`, `stack` and `roll`: what all players do together with their own cards."""

from homegame.cards import without
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice, Pick
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps import specials
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.own_cards import Discard, Pass, Roll, Show, Stack


@plays(Show)
def show(state: State, step: Show, seats: Seats) -> None:
    choices = _picks_of_down_cards(state, seats, "show", "Turn up", step.show)
    state.ask_together("show", f"Pick {_cards(step.show)} to turn up.", choices, _shown)


def _shown(state: State, answers: tuple[Answer, ...]) -> None:
    for answer in answers:
        for card in answer.cards:
            state.turn_up(answer.seat, card, "shown")


@plays(Discard)
def discard(state: State, step: Discard, seats: Seats) -> None:
    choices = _picks_of_down_cards(state, seats, "discard", "Discard", step.discard)
    state.ask_together("discard", f"Pick {_cards(step.discard)} to throw away.", choices, _discarded)


def _discarded(state: State, answers: tuple[Answer, ...]) -> None:
    for answer in answers:
        state.remove(answer.seat, answer.cards)
        state.muck += answer.cards


@plays(Pass)
def pass_cards(state: State, step: Pass, seats: Seats) -> None:
    choices = _picks_of_down_cards(state, seats, "pass", "Pass", step.count)
    prompt = f"Pick {_cards(step.count)} to pass to your {step.to.removeprefix('the ')}."
    state.ask_together("pass", prompt, choices, _passed, step)


def _passed(state: State, answers: tuple[Answer, ...], step: Pass) -> None:
    hands = {seat: state.down[seat] for seat in state.live}
    for answer in answers:
        receiver = step.receiver(answer.seat, state.live)
        hands[answer.seat] = without(hands[answer.seat], answer.cards)
        hands[receiver] += answer.cards
        state.events.append(e.Passed(EVERYONE, answer.seat, receiver, len(answer.cards)))
    for seat, cards in hands.items():
        state.set_down(seat, cards)


@plays(Stack)
def stack(state: State, step: Stack, seats: Seats) -> None:
    choices: dict[int, tuple[Choice, ...]] = {}
    for seat in seats:
        if cards := state.down[seat] + state.up[seat]:
            count = min(step.stack, len(cards))
            stacking = Choice("stack", "Stack", cards=Pick(cards, count, count, ordered=True))
            choices[seat] = (stacking, Choice("fold", "Fold")) if step.may_fold else (stacking,)
    prompt = f"Pick {_cards(step.stack)} in the order that you will turn them up."
    state.ask_together("stack", prompt, choices, _stacked)


def _stacked(state: State, answers: tuple[Answer, ...]) -> None:
    for answer in answers:
        seat = answer.seat
        if answer.choice == "stack":
            state.muck += without(state.down[seat] + state.up[seat], answer.cards)
            state.up[seat] = ()
            state.events.append(e.Stacked(EVERYONE, seat, len(answer.cards)))
            state.set_down(seat, answer.cards)
        elif len(state.live) > 1:  # folds count in seat order, so if all fold the last has already won
            state.fold(seat)


@plays(Roll)
def roll(state: State, step: Roll, seats: Seats) -> None:
    rolled = [(seat, state.down[seat][0]) for seat in seats if state.down[seat]]
    for seat, card in rolled:
        state.turn_up(seat, card, "rolled")
    for seat, card in reversed(rolled):
        specials.trigger(state, seat, card, "rolled")


def _picks_of_down_cards(
    state: State, seats: Seats, choice: str, label: str, wanted: int
) -> dict[int, tuple[Choice, ...]]:
    return {
        seat: (Choice(choice, label, cards=Pick(state.down[seat], count, count)),)
        for seat in seats
        if (count := min(wanted, len(state.down[seat])))
    }


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"
