"""`auction`: players sell cards to one another. The money goes to the card's owner, not to the pot."""

from msgspec.structs import replace

from homegame.cards import Card, pretty_cards, without
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice, Pick, Range
from homegame.engine.events import EVERYONE, Lot
from homegame.engine.state import Seats, State
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.auctions import Auction

_CONSENT = (Choice("refuse", "Refuse"), Choice("agree", "Put it up"))


@plays(Auction)
def auction(state: State, step: Auction, seats: Seats) -> None:
    state.push_each(_ask_for_a_lot, state.live_from(state.best_showing()), step.auction)


def _bidders(state: State, owner: int, first: int, full: int) -> Seats:
    return tuple(
        seat
        for seat in state.live_from(first)
        if seat != owner and len(state.down[seat] + state.up[seat]) < full
    )


def _reserves(state: State, owner: int, full: int) -> Range | None:
    """The minimum prices at which someone could buy a card of this owner's; None if nobody could."""
    if not state.stacks[owner] or not state.down[owner] + state.up[owner]:
        return None
    step = state.rules.stakes.step
    most = max((state.stacks[seat] - 1 for seat in _bidders(state, owner, 0, full)), default=0)
    return Range(step, most - most % step, step) if most >= step else None


def _ask_for_a_lot(state: State, seat: int, full: int) -> None:
    if not state.stacks[seat]:
        return
    choices = [Choice("decline", "No auction")]
    if reserves := _reserves(state, seat, full):
        pick = Pick(state.down[seat] + state.up[seat], 1, 1)
        choices.append(Choice("sell", "Sell a card, from", amount=reserves, cards=pick))
    for owner in state.live_from(seat)[1:]:
        if _reserves(state, owner, full):
            choices.append(Choice(f"ask:{owner}", f"Ask {state.names[owner]}", seat=owner))
    if len(choices) > 1:
        prompt = "Auction one of your cards, or ask for another player's?"
        state.ask(seat, "auction", prompt, tuple(choices), _lot_chosen, full)


def _lot_chosen(state: State, answer: Answer, full: int) -> None:
    seat = answer.seat
    if answer.choice == "decline":
        state.events.append(e.Declined(EVERYONE, seat, "auction"))
    elif answer.choice == "sell":
        card = answer.cards[0]
        _open_bidding(state, _list(state, seat, card, answer), card, full)
    else:
        owner = int(answer.choice.partition(":")[2])
        down = state.down[owner]
        labels = ["Down card" if len(down) == 1 else f"Down card {n}" for n in range(1, len(down) + 1)]
        labels += [pretty_cards([card]) for card in state.up[owner]]
        reserves = _reserves(state, owner, full)
        cards = zip(labels, (None,) * len(down) + state.up[owner], strict=True)
        choices = tuple(
            Choice(f"name:{n}", label, amount=reserves, card=card) for n, (label, card) in enumerate(cards)
        )
        prompt = f"Which of {state.names[owner]}'s cards, and at what minimum price?"
        state.ask(seat, "name", prompt, choices, _card_named, owner, full)


def _card_named(state: State, answer: Answer, owner: int, full: int) -> None:
    card = (state.down[owner] + state.up[owner])[int(answer.choice.partition(":")[2])]
    lot = _list(state, owner, card, answer)
    asker = state.names[answer.seat]
    prompt = f"{asker} wants your {pretty_cards([card])} auctioned, from {state.say(lot.least)}."
    state.ask(owner, "consent", prompt, _CONSENT, _consent_given, lot, card, full)


def _list(state: State, owner: int, card: Card, proposal: Answer) -> Lot:
    assert proposal.amount is not None
    lot = Lot(owner, card if card in state.up[owner] else None, proposal.amount, proposal.seat)
    state.events.append(e.Listed(EVERYONE, lot))
    return lot


def _consent_given(state: State, answer: Answer, lot: Lot, card: Card, full: int) -> None:
    if answer.choice == "refuse":
        state.events.append(e.Declined(EVERYONE, answer.seat, "consent"))
    else:
        _open_bidding(state, lot, card, full)


def _open_bidding(state: State, lot: Lot, card: Card, full: int) -> None:
    _ask_for_a_bid(state, lot, card, _bidders(state, lot.owner, lot.proposer, full))


def _ask_for_a_bid(state: State, lot: Lot, card: Card, bidders: Seats) -> None:
    """`bidders` have not passed, and are in the order of their turns. The highest bidder comes last."""
    step = state.rules.stakes.step
    least = lot.least if lot.bidder is None else lot.bid + step
    bidders = tuple(seat for seat in bidders if seat == lot.bidder or state.stacks[seat] > least)
    if not bidders or bidders[0] == lot.bidder:
        _sell(state, lot, card)
        return
    seat = bidders[0]
    most = state.stacks[seat] - 1
    bids = Range(least, most - (most - least) % step, step)
    name = "down card" if lot.card is None else pretty_cards([lot.card])
    choices = (Choice("pass", "Pass"), Choice("bid", "Bid", amount=bids))
    state.ask(
        seat, "bid", f"Bid for {state.names[lot.owner]}'s {name}?", choices, _bid, lot, card, bidders[1:]
    )


def _bid(state: State, answer: Answer, lot: Lot, card: Card, others: Seats) -> None:
    if answer.amount is None:
        state.events.append(e.Declined(EVERYONE, answer.seat, "bid"))
        _ask_for_a_bid(state, lot, card, others)
    else:
        state.events.append(e.Bid(EVERYONE, answer.seat, answer.amount))
        _ask_for_a_bid(
            state, replace(lot, bidder=answer.seat, bid=answer.amount), card, (*others, answer.seat)
        )


def _sell(state: State, lot: Lot, card: Card) -> None:
    state.events.append(e.Sold(EVERYONE, lot))
    owner, buyer = lot.owner, lot.bidder
    if buyer is None:
        return
    state.stacks[buyer] -= lot.bid
    state.stacks[owner] += lot.bid
    if lot.card is None:
        state.set_down(owner, without(state.down[owner], (card,)))
        state.set_down(buyer, (*state.down[buyer], card))
    else:
        state.up[owner] = without(state.up[owner], (card,))
        state.up[buyer] += (card,)
