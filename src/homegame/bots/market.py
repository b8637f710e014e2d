"""The bot at market: cards on offer, and auctions. A card is worth the share of the pot that it adds."""

from homegame.bots.outlook import Outlook, Weighed
from homegame.bots.situation import amount_near
from homegame.cards import Card, Cards
from homegame.engine.decisions import Answer, Decision, least_of

_BARGAIN = 0.75
"""It pays at most this part of what a card is worth to it."""
_MARK_UP = 0.12
"""The part of the pot that it asks for a card beyond its own loss, since the buyer gains at its expense."""
_WORTH_ASKING = 0.1
"""The part of the pot that another player's card must be worth, for it to put that card up for auction."""


def buy(outlook: Outlook, decision: Decision) -> Answer:
    """Buy the card on offer, or take an unseen one."""
    choice = decision.choices[-1]
    return (
        least_of(decision, choice)
        if _worth(outlook, outlook.view.offer) > choice.cost
        else decision.harmless()
    )


def keep(outlook: Outlook, decision: Decision) -> Answer:
    """Keep the card on offer, or pay to pass it on and take an unseen one."""
    choice = decision.choices[-1]
    return (
        least_of(decision, choice)
        if -_worth(outlook, outlook.view.offer) > choice.cost
        else decision.harmless()
    )


def shop(outlook: Outlook, decision: Decision) -> Answer:
    """Buy the card of the row that is worth most beyond its price, or take an unseen one."""
    wares = {choice.card: choice for choice in decision.choices if choice.card}
    gains = {
        choice.id: _BARGAIN * worth - choice.cost
        for choice, worth in zip(wares.values(), _worths(outlook, tuple(wares)), strict=True)
    }
    best = max(gains, key=gains.__getitem__)
    return decision.choose(best) if gains[best] > 0 else decision.harmless()


def propose(outlook: Outlook, decision: Decision) -> Answer:
    """Ask for a rival's card that would help a lot, or else offer one that it would be glad to lose."""
    asks = [(ask, ask.seat) for ask in decision.choices if ask.seat is not None]
    wanted = [(card, ask) for ask, seat in asks for card in outlook.view.seats[seat].up]
    if wanted:
        worths = _worths(outlook, tuple(card for card, _ in wanted))
        if max(worths) > _WORTH_ASKING * outlook.stake():
            return least_of(decision, wanted[worths.index(max(worths))][1])
    sell = decision.find("sell")
    if sell and sell.cards and sell.amount:
        losses = _losses(outlook, sell.cards.among)
        if min(losses) < 0:
            card = sell.cards.among[losses.index(min(losses))]
            return decision.choose("sell", amount_near(sell.amount, _MARK_UP * outlook.stake()), [card])
    return decision.harmless()


def name(outlook: Outlook, decision: Decision) -> Answer:
    """Say which of a rival's cards it wants, and name a price that its owner might take."""
    choices = {choice.card: choice for choice in decision.choices if choice.card}
    if not choices:
        return decision.harmless()
    worths = _worths(outlook, tuple(choices))
    choice = list(choices.values())[worths.index(max(worths))]
    assert choice.amount is not None
    return decision.choose(choice.id, amount_near(choice.amount, max(worths) / 2))


def consent(outlook: Outlook, decision: Decision) -> Answer:
    """Let one of its cards be auctioned if the least price makes up for it."""
    lot = outlook.view.lot
    assert lot is not None
    loss = max(_losses(outlook, outlook.hand.down if lot.card is None else (lot.card,)))
    return decision.choose("agree" if lot.least >= loss + 2 * _MARK_UP * outlook.stake() else "refuse")


def bid(outlook: Outlook, decision: Decision) -> Answer:
    """Go up by the least step while the card is a bargain. A hidden card is no better than the deck's."""
    choice, lot = decision.choices[-1], outlook.view.lot
    if lot and choice.amount and choice.amount.least <= _BARGAIN * _worth(outlook, lot.card):
        return least_of(decision, choice)
    return decision.harmless()


def _worth(outlook: Outlook, card: Card | None) -> float:
    return 0 if card is None else _worths(outlook, (card,))[0]


def _worths(outlook: Outlook, cards: Cards) -> list[float]:
    """What each card would add, in cents, if it took the place of one still to be dealt."""
    hand = outlook.hand
    now, *after = outlook.mean_shares([hand, *(hand._replace(up=(*hand.up, card)) for card in cards)])
    return [float(share - now) * outlook.stake() for share in after]


def _losses(outlook: Outlook, cards: Cards) -> list[float]:
    """What it would lose, in cents, with each of its own cards."""
    now, *after = outlook.mean_shares([outlook.hand, *(outlook.hand.less((card,)) for card in cards)])
    return [float(now - share) * outlook.stake() for share in after]


WEIGHED: Weighed = {
    "buy": buy,
    "keep": keep,
    "shop": shop,
    "auction": propose,
    "name": name,
    "consent": consent,
    "bid": bid,
}
