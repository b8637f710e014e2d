"""`draw` and `take`: optional cards, one player at a time."""

from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice, Pick
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps.deals import deal_one, give
from homegame.engine.steps.registry import plays
from homegame.money import Cents
from homegame.rules.verbs.draws import Draw, Take

_STAND = Choice("stand", "Keep them all")
_DECLINE = Choice("decline", "No card")


@plays(Draw)
def draw(state: State, step: Draw, seats: Seats) -> None:
    if step.who == "those who just drew":
        seats = tuple(seat for seat in seats if seat in state.drew)
    state.drew = ()
    state.push_each(_ask_to_draw, seats, step)


def _ask_to_draw(state: State, seat: int, step: Draw) -> None:
    cards = state.down[seat] + state.up[seat]
    prices = [_price(state, step, count) for count in range(min(step.draw, len(cards), state.cards_left) + 1)]
    affordable = [price <= state.stacks[seat] for price in prices]
    most = affordable.index(False) - 1 if False in affordable else len(prices) - 1
    choices = [_STAND]
    if most:
        pick = Pick(cards, 1, most, prices=tuple(prices[: most + 1]) if any(prices) else ())
        choices.append(Choice("draw", "Replace", cards=pick))
    if affordable[-1] and most < len(prices) - 1:  # the price for all is below that of fewer
        pick = Pick(cards, step.draw, step.draw, prices=tuple(prices))
        choices.append(Choice("draw:all", f"Replace {step.draw}", cards=pick))
    if len(choices) > 1:
        state.ask(seat, "draw", _prompt(state, step, len(prices) - 1), tuple(choices), _drawn, step)


def _price(state: State, step: Draw, count: int) -> Cents:
    if count == step.draw and step.all_for:
        return state.amount(step.all_for)
    return count * state.amount(step.price)


def _prompt(state: State, step: Draw, most: int) -> str:
    prompt = "You may replace one card" if most == 1 else f"You may replace up to {most} cards"
    if price := state.amount(step.price):
        prompt += f" for {state.say(price)}" + (" each" if most > 1 else "")
    if step.all_for and most == step.draw:
        prompt += f", or all {most} for {state.say(state.amount(step.all_for))}"
    return prompt + "."


def _drawn(state: State, answer: Answer, step: Draw) -> None:
    seat, count = answer.seat, len(answer.cards)
    if not count:
        state.events.append(e.Declined(EVERYONE, seat, "draw"))
        return
    state.drew += (seat,)
    state.pay(seat, _price(state, step, count), "price")
    down = state.remove(seat, answer.cards)
    replacements = [state.draw(seat) for _ in range(count)]
    state.muck += answer.cards  # only now, so that a reshuffle cannot hand them back
    for index, card in enumerate(replacements):
        give(state, seat, card, up=index >= down)


@plays(Take)
def take(state: State, step: Take, seats: Seats) -> None:
    state.push_each(_ask_to_take, seats, step)


def _ask_to_take(state: State, seat: int, step: Take) -> None:
    price = state.amount(step.price)
    if state.cards_left and price <= state.stacks[seat]:
        choices = (_DECLINE, Choice("take", "Take a card", price))
        state.ask(seat, "take", f"Do you want another card, face {step.take}?", choices, _taken, step)


def _taken(state: State, answer: Answer, step: Take) -> None:
    if answer.choice == "decline":
        state.events.append(e.Declined(EVERYONE, answer.seat, "take"))
        return
    state.took_a_card = True
    state.pay(answer.seat, state.amount(step.price), "price")
    state.push_steps(step.then, (answer.seat,))
    deal_one(state, answer.seat, step.take == "up")
