"""`offer`: a round of up cards in which a card is shown first, and players pay to buy it or to pass it on."""

from homegame.cards import Card, pretty_cards
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.state import MIDDLE, Seats, State
from homegame.engine.steps.deals import deal_one, give
from homegame.engine.steps.registry import plays
from homegame.money import Cents
from homegame.rules.verbs.offers import Offer


@plays(Offer)
def offer(state: State, step: Offer, seats: Seats) -> None:
    price = state.amount(step.price)
    if step.offer == "to pass":
        _offer_to_pass(state, seats, (), price)
    else:
        order = state.live_from(state.first_offer + 1)
        state.first_offer = order[0]
        _offer_to_buy(state, order, (), price)


def _offer_to_buy(state: State, waiting: Seats, declined: Seats, price: Cents) -> None:
    waiting = state.still_live(waiting)
    card = _card_on_offer(state, price) if waiting else None
    if card is None:
        _discard_and_deal(state, declined + waiting)
    elif price > state.stacks[waiting[0]]:
        state.push(_offer_to_buy, waiting[1:], (*declined, waiting[0]), price)
    else:
        choices = (Choice("decline", "Let it go"), Choice("buy", "Buy it", price))
        prompt = f"Buy the {pretty_cards([card])}, or take your chance on an unseen card?"
        state.ask(waiting[0], "buy", prompt, choices, _bought_or_not, waiting[1:], declined, price)


def _bought_or_not(state: State, answer: Answer, waiting: Seats, declined: Seats, price: Cents) -> None:
    if answer.choice == "decline":
        state.events.append(e.Declined(EVERYONE, answer.seat, "buy"))
        state.push(_offer_to_buy, waiting, (*declined, answer.seat), price)
    else:
        state.pay(answer.seat, price, "price")
        state.push(_offer_to_buy, waiting, declined, price)
        give(state, answer.seat, _withdraw(state), up=True)


def _offer_to_pass(state: State, waiting: Seats, passed: Seats, price: Cents) -> None:
    waiting = state.still_live(waiting)
    card = _card_on_offer(state, price) if waiting else None
    if card is None:
        _discard_and_deal(state, passed)
    elif price > state.stacks[waiting[0]]:
        _keep(state, waiting[0], waiting[1:], passed, price)
    else:
        choices = (Choice("keep", "Keep it"), Choice("pass", "Pass it on", price))
        prompt = f"Keep the {pretty_cards([card])}, or pay to pass it and take an unseen card?"
        state.ask(waiting[0], "keep", prompt, choices, _kept_or_not, waiting[1:], passed, price)


def _kept_or_not(state: State, answer: Answer, waiting: Seats, passed: Seats, price: Cents) -> None:
    if answer.choice == "keep":
        _keep(state, answer.seat, waiting, passed, price)
    else:
        state.pay(answer.seat, price, "price")
        state.events.append(e.Declined(EVERYONE, answer.seat, "keep"))
        state.push(_offer_to_pass, waiting, (*passed, answer.seat), price)


def _keep(state: State, seat: int, waiting: Seats, passed: Seats, price: Cents) -> None:
    state.push(_offer_to_pass, waiting, (), price)
    state.push_each(deal_one, passed, True)
    give(state, seat, _withdraw(state), up=True)


def _card_on_offer(state: State, price: Cents) -> Card | None:
    """The card in the middle, turning up a new one if need be; None when no cards are left."""
    if state.offer is None and state.cards_left:
        state.offer = state.draw(MIDDLE)
        state.events.append(e.Offered(EVERYONE, state.offer, price))
    return state.offer


def _withdraw(state: State) -> Card:
    card, state.offer = state.offer, None
    assert card is not None
    state.events.append(e.Offered(EVERYONE, None))
    return card


def _discard_and_deal(state: State, seats: Seats) -> None:
    """Throw away a card that nobody wanted, and deal to those who are still owed one."""
    if state.offer is not None:
        state.muck += (_withdraw(state),)
    state.push_each(deal_one, seats, True)
