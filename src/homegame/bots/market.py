"""The bot at market: cards on offer, and auctions. A card is worth the share of the pot that it adds."""

from homegame.bots.gains import Gain, Gains, Scales, taking_the_best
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


def buy(outlook: Outlook, decision: Decision) -> Gains:
    """Buy the card on offer, or take an unseen one."""
    choice, (unseen, offered) = decision.choices[-1], _unseen_or(outlook, outlook.view.offer)
    worth = (offered - unseen) * outlook.stake() - choice.cost
    return {decision.harmless(): Gain(unseen, 0), least_of(decision, choice): Gain(offered, worth)}


def keep(outlook: Outlook, decision: Decision) -> Gains:
    """Keep the card on offer, or pay to pass it on and take an unseen one."""
    choice, (unseen, offered) = decision.choices[-1], _unseen_or(outlook, outlook.view.offer)
    worth = (unseen - offered) * outlook.stake() - choice.cost
    return {decision.harmless(): Gain(offered, 0), least_of(decision, choice): Gain(unseen, worth)}


def shop(outlook: Outlook, decision: Decision) -> Gains:
    """Buy the card of the row that is worth most beyond its price, or take an unseen one."""
    wares = {choice.card: choice for choice in decision.choices if choice.card}
    unseen, *shares = _shares(outlook, tuple(wares))
    return {decision.harmless(): Gain(unseen, 0)} | {
        decision.choose(choice.id): Gain(share, _BARGAIN * (share - unseen) * outlook.stake() - choice.cost)
        for choice, share in zip(wares.values(), shares, strict=True)
    }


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


def bid(outlook: Outlook, decision: Decision) -> Gains:
    """Go up by the least step while the card is a bargain. A hidden card is no better than the deck's."""
    choice, lot = decision.choices[-1], outlook.view.lot
    assert lot is not None and choice.amount is not None
    unseen, bought = _unseen_or(outlook, lot.card)
    worth = _BARGAIN * (bought - unseen) * outlook.stake() - choice.amount.least
    return {decision.harmless(): Gain(unseen, 0), least_of(decision, choice): Gain(bought, worth)}


def _unseen_or(outlook: Outlook, card: Card | None) -> tuple[float, float]:
    shares = _shares(outlook, () if card is None else (card,))
    return shares[0], shares[-1]


def _shares(outlook: Outlook, cards: Cards) -> list[float]:
    """Its share as things stand, and then with each card in the place of one still to be dealt."""
    hand = outlook.hand
    return list(
        map(float, outlook.mean_shares([hand, *(hand._replace(up=(*hand.up, card)) for card in cards)]))
    )


def _worths(outlook: Outlook, cards: Cards) -> list[float]:
    """What each card would add, in cents."""
    now, *after = _shares(outlook, cards)
    return [(share - now) * outlook.stake() for share in after]


def _losses(outlook: Outlook, cards: Cards) -> list[float]:
    """What it would lose, in cents, with each of its own cards."""
    now, *after = outlook.mean_shares([outlook.hand, *(outlook.hand.less((card,)) for card in cards)])
    return [float(now - share) * outlook.stake() for share in after]


SCALES: Scales = {"buy": buy, "keep": keep, "shop": shop, "bid": bid}
WEIGHED: Weighed = taking_the_best(SCALES) | {"auction": propose, "name": name, "consent": consent}
