"""`draw` and `take`: optional cards, one player at a time."""

from homegame.cards import SUITS, parse_card, parse_rank, pretty_cards, without
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice, Pick
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps.deals import deal_one, give
from homegame.engine.steps.registry import plays
from homegame.money import Cents
from homegame.rules.text.words import a_rank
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
        earned = _earned_draws(state, seat, step)
        prompt = _prompt(state, step, len(prices) - 1, bool(earned))
        state.ask(seat, "draw", prompt, (*choices, *earned), _drawn, step)


def _earned_draws(state: State, seat: int, step: Draw) -> list[Choice]:
    """A choice for each card that he could show to draw one more. Nobody else can tell that he has any."""
    cards, count = state.down[seat] + state.up[seat], step.draw + 1
    prices = tuple(_price(state, step, each) for each in range(count + 1)) if step.price else ()
    if (
        not step.one_more_with
        or count > min(len(cards), state.cards_left)
        or sum(prices[-1:]) > state.stacks[seat]
    ):
        return []
    return [
        Choice(
            f"draw:{SUITS[card.suit]}",
            f"Show {pretty_cards([card])}, replace {count}",
            cards=Pick(without(cards, (card,)) if len(cards) > count else cards, count, count, prices=prices),
            card=card,
        )
        for card in cards
        if card.rank == parse_rank(step.one_more_with)
    ]


def _price(state: State, step: Draw, count: int) -> Cents:
    if count == step.draw and step.all_for:
        return state.amount(step.all_for)
    return count * state.amount(step.price)


def _prompt(state: State, step: Draw, most: int, earned: bool) -> str:
    prompt = "You may replace one card" if most == 1 else f"You may replace up to {most} cards"
    if price := state.amount(step.price):
        prompt += f" for {state.say(price)}" + (" each" if most > 1 else "")
    if step.all_for and most == step.draw:
        prompt += f", or all {most} for {state.say(state.amount(step.all_for))}"
    if earned:
        prompt += f", or {most + 1} if you show {a_rank(step.one_more_with)}"
    return prompt + "."


def _drawn(state: State, answer: Answer, step: Draw) -> None:
    seat, count = answer.seat, len(answer.cards)
    if not count:
        state.events.append(e.Declined(EVERYONE, seat, "draw"))
        return
    state.drew += (seat,)
    state.pay(seat, _price(state, step, count), "price")
    held = state.down[seat]
    down = state.remove(seat, answer.cards)
    if count > step.draw and step.one_more_with:
        shown = parse_card(step.one_more_with + answer.choice.partition(":")[2])
        if shown in held:
            state.events.append(e.Flashed(EVERYONE, seat, shown, shown not in answer.cards))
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
