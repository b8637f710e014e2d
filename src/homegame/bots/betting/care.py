"""Care with a deep stack, where there is no limit.

A pot grows very large only between the best few holdings, and a range has too few of those to be right about
them. Where the solution is torn between a bet and a cheaper move, the cheaper is then the better. Calls are
left as they were solved: to fold more would pay anyone who bets without a look.
"""

from collections.abc import Mapping

from homegame.bots.betting.tree import STAY, Option
from homegame.bots.worlds import Setting
from homegame.money import Cents

_CARE = 0.25
_DEEP = 60
"""With so many least bets at stake, a bet must gain that part of itself; with fewer, less."""
_SURE = 0.85
"""From this share of the pot up, a hand has ever less to fear."""
_NO_MATTER = 0.015
"""A doubt of less than this part of the pot and the price changes nothing."""


def with_care(
    setting: Setting,
    share: float,
    often: Mapping[Option, float],
    gains: Mapping[Option, float],
    costs: Mapping[Option, Cents],
) -> dict[Option, float]:
    """How often each move is made, once the large bets that gain too little are passed up."""
    me, stakes, careful = setting.me, setting.rules.stakes, dict(often)
    if not stakes.unbounded:
        return careful
    care = _CARE * min((1 - share) / (1 - _SURE), 1)
    prices = {option: min(cost, me.stack) for option, cost in costs.items()}
    doubts = {
        option: care * max(price - prices[STAY], 0) * min((me.stake + price) / (_DEEP * stakes.small), 1)
        for option, price in prices.items()
    }
    for option in sorted(prices, key=prices.__getitem__, reverse=True):
        if doubts[option] > _NO_MATTER * (setting.view.pot + prices[option]):
            no_dearer = [other for other in prices if prices[other] <= prices[option]]
            safest = max(no_dearer, key=lambda other: gains[other] - doubts[other])
            moved, careful[option] = careful[option], 0
            careful[safest] += moved
    return careful
