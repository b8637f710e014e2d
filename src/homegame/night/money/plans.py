"""Who is to pay whom on the tab. Many plans may be equally short, and one that people have seen is kept."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from homegame.money import Cents
from homegame.night.money.payments import fewest_payments
from homegame.night.storage.ticks import Plan

_fewest = lru_cache(maxsize=16)(fewest_payments)


def plan_for(balances: Mapping[int, Cents], earlier: Plan) -> Plan:
    """The fewest payments that clear these people's balances: `earlier`, if it still is that."""
    ids = list(balances)
    fresh = [(ids[payer], ids[payee], amount) for payer, payee, amount in _fewest(tuple(balances.values()))]
    return earlier if len(earlier) == len(fresh) and _totals(earlier) == _totals(fresh) else fresh


def after(plan: Plan, payer: int, payee: int, paid: Cents) -> Plan:
    """What is left of a plan after a payment, or with a negative one, after it is undone."""
    debts = {(owing, owed): amount for owing, owed, amount in plan}
    debts[payer, payee] = debts.get((payer, payee), 0) - paid
    return [(*pair, amount) for pair, amount in debts.items() if amount > 0]


def _totals(plan: Plan) -> tuple[Counter[int], Counter[int]]:
    """What each person pays, and what each gets."""
    pays, gets = Counter[int](), Counter[int]()
    for payer, payee, amount in plan:
        pays[payer] += amount
        gets[payee] += amount
    return pays, gets
