"""`offer` and `shop`: a round of up cards that are shown first, for players to buy or to pass on."""

from homegame.cards import Card, pretty_cards, without
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.state import MIDDLE, Seats, State
from homegame.engine.steps.deals import deal_one, give
from homegame.engine.steps.registry import plays
from homegame.money import Cents
from homegame.rules.verbs.offers import Offer, Shop

_FREE_CARD = Choice("take", "Free card")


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
        passing = "pay to pass" if price else "pass"
        prompt = f"Keep the {pretty_cards([card])}, or {passing} it and take an unseen card?"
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


@plays(Shop)
def shop(state: State, step: Shop, seats: Seats) -> None:
    prices = tuple(map(state.amount, step.shop))
    if not any(effect.row for effect in state.rules.outline.effects_from(state.step)):
        state.push(_stock_the_row, ())
    state.push_each(_ask_to_shop, seats, prices)
    _stock_the_row(state, prices)


def _stock_the_row(state: State, prices: tuple[Cents, ...]) -> None:
    """Leave a card for each price, as far as the deck lasts."""
    state.row, state.muck = state.row[: len(prices)], state.muck + state.row[len(prices) :]
    while len(state.row) < len(prices) and state.cards_left:
        state.row += (state.draw(MIDDLE),)
    state.events.append(e.Stocked(EVERYONE, tuple(map(e.Ware, state.row, prices))))


def _ask_to_shop(state: State, seat: int, prices: tuple[Cents, ...]) -> None:
    wares = [
        Choice(f"buy:{place}", pretty_cards([card]), price, card=card)
        for place, (card, price) in enumerate(zip(state.row, prices, strict=False))
        if price <= state.stacks[seat]
    ]
    if wares:
        prompt = "Buy a card from the row, or take an unseen one free?"
        state.ask(seat, "shop", prompt, (_FREE_CARD, *wares), _shopped, prices)
    else:
        deal_one(state, seat, True)


def _shopped(state: State, answer: Answer, prices: tuple[Cents, ...]) -> None:
    if answer.choice == _FREE_CARD.id:
        deal_one(state, answer.seat, True)
        return
    place = int(answer.choice.partition(":")[2])
    card = state.row[place]
    state.pay(answer.seat, prices[place], "price")
    state.row = without(state.row, (card,))
    state.push(_stock_the_row, prices)
    give(state, answer.seat, card, up=True)
