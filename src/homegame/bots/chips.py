"""The bot with its chips: betting, matching the pot, and wagering against it."""

from random import Random

import numpy as np

from homegame.bots import nerve
from homegame.bots.outlook import AtAGlance, Outlook, Weighed
from homegame.bots.ranges import calling_standing, step
from homegame.bots.situation import amount_near, seen
from homegame.bots.temper import Temper
from homegame.bots.worlds import Floats
from homegame.cards import Card
from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.view import SeatView, View
from homegame.money import Cents
from homegame.rules.resolved import Rules

_LATER_BETS = {"spread": 0.6, "fixed": 0.2, "pot": 0.35, "none": 0.35}
"""By the kind of limit, about what part of a bet it costs to stay in for each later round."""
_TRAPS = 0.1
"""How often it only checks or calls with a strong hand while there are rounds to come."""


def bet(outlook: Outlook, decision: Decision) -> Answer:
    """Bet when ahead of the hands that would call, sometimes bluff, and call when the price is right."""
    shares = outlook.shares([outlook.hand])[0]
    call = decision.find("call")
    owed = call.cost if call else 0
    stays = call is None or _worth_paying(outlook, float(shares.mean()), owed, others_pay=True)
    more = next((choice for choice in decision.choices if choice.id in ("bet", "raise", "complete")), None)
    if more and more.amount:
        total = amount_near(more.amount, outlook.me.bet + owed + _size(outlook) * (outlook.view.pot + owed))
        if _bets(outlook, shares, owed, total, stays):
            return decision.choose(more.id, total)
    return least_of(decision, call) if call and stays else decision.harmless()


def match(outlook: Outlook, decision: Decision) -> Answer:
    """Pay to stay in, or fold."""
    pay = decision.find("pay")
    if pay and _worth_paying(
        outlook, float(outlook.mean_shares([outlook.hand])[0]), pay.cost, others_pay=False
    ):
        return least_of(decision, pay)
    return decision.choose("fold")


def wager(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    """Wager all that is allowed when the third card is likely enough to fall between."""
    _, edge = wager_odds(rules, view.seats[decision.seat], seen(view) if temper.reading else set())
    choice = decision.choices[-1]
    return (
        decision.choose(choice.id, choice.amount.most) if edge > 0 and choice.amount else decision.harmless()
    )


def wager_odds(rules: Rules, seat: SeatView, gone: set[Card]) -> tuple[float, float]:
    """The chance of a card between his two, and what each cent that he wagers wins on average."""
    bottom, top = sorted(card.rank for card in seat.up[-2:])
    ranks = [card.rank for card in set(rules.deck) - gone or rules.deck]  # with none left, a reshuffle
    wins = [1 if bottom < rank < top else -2 if rank in (bottom, top) else -1 for rank in ranks]
    return wins.count(1) / len(wins), sum(wins) / len(wins)


def in_or_out(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    return nerve.in_or_out(rules, view, decision, Random(decision.number), temper.reading)


def keep_or_swap(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    return nerve.keep_or_swap(rules, view, decision, Random(decision.number))


def no_chips(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    """Buying is not a move: a table does it for its bots."""
    return decision.harmless()


def _size(outlook: Outlook) -> float:
    """A bet as a part of the pot. It never depends on the cards, so it gives nothing away."""
    unlimited = outlook.setting.rules.stakes.limit in ("pot", "none")
    return outlook.setting.random.uniform(*((0.55, 1) if unlimited else (0.9, 2)))


def _pushes(view: View, seat: SeatView) -> int:
    """How often a player has bet or raised in this round of his own free will."""
    return sum(number == view.round and action in ("bet", "raise") for number, action in seat.actions)


def _winnable(outlook: Outlook, paying: Cents) -> Cents:
    """The pot with this payment in it, less what lies beyond the reach of a short stack."""
    reach = outlook.me.stake + outlook.me.stack
    return outlook.view.pot + paying - sum(max(each.stake - reach, 0) for each in outlook.view.seats)


def _still_owed(outlook: Outlook, level: Cents) -> list[Cents]:
    """What each rival must add to stay, if the bet is `level`."""
    return [min(max(level - each.bet, 0), each.to_bet) for each in outlook.rivals]


def _worth_paying(outlook: Outlook, share: float, price: Cents, *, others_pay: bool) -> bool:
    me, stakes = outlook.me, outlook.setting.rules.stakes
    pot: float = _winnable(outlook, price)
    if others_pay:
        pot += 0.85 * sum(_still_owed(outlook, me.bet + price))
    unit = price if stakes.limit in ("pot", "none") else stakes.big
    later = min(_LATER_BETS[stakes.limit] * unit * min(outlook.setting.future.bets, 3), me.stack - price)
    hoped = share * (1 + outlook.temper.hope)
    return hoped * (pot + later * (len(outlook.rivals) + 1)) >= price + later


def _bets(outlook: Outlook, shares: Floats, owed: Cents, total: Cents, stays: bool) -> bool:
    """Whether to make the round's bet `total`."""
    me, temper, random = outlook.me, outlook.temper, outlook.setting.random
    cost, dues = total - me.bet, np.array(_still_owed(outlook, total))
    pot = _winnable(outlook, cost)
    raises = _pushes(outlook.view, me)
    pressed = any(_pushes(outlook.view, each) for each in outlook.rivals)  # a forced bet shows no strength

    # The worse the price, the better a rival's hand must be to call. One who is all in always stays.
    needed = np.array([calling_standing(due / (pot + due) + 0.1 * pressed, len(dues)) for due in dues])
    calls = np.where(dues[:, None] > 0, 0.1 + 0.9 * step(outlook.standing, needed[:, None], 0.08), 1)
    called = 1 - (1 - calls).prod(axis=0)
    callers = calls.sum(axis=0)

    edge = float((shares * (callers + called) - called).sum() / called.sum())
    deep = cost / (me.stack or 1) if outlook.setting.rules.stakes.limit in ("pot", "none") else 0
    if edge > temper.caution + 0.12 * pressed + 0.1 * raises + 0.2 * deep:
        return not (outlook.setting.future.bets and stays and random.random() < _TRAPS)

    betting = float(((1 - called) * pot + called * shares * pot + shares * (dues @ calls)).mean()) - cost
    waiting = float(shares.mean()) * _winnable(outlook, owed) - owed if stays else 0
    return betting > waiting and not raises and random.random() < temper.bluffing * (0.12 if pressed else 1)


WEIGHED: Weighed = {"bet": bet, "open": bet, "pay": match}
AT_A_GLANCE: AtAGlance = {"wager": wager, "guts": in_or_out, "swap": keep_or_swap, "chips": no_chips}
