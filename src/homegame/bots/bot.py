"""The bot: one player for every game. It imagines the hidden cards many times over and weighs each choice."""

from collections.abc import Callable
from random import Random

import numpy as np

from homegame.bots import cardplay, chips, market
from homegame.bots.outlook import Outlook
from homegame.bots.policy import Policy
from homegame.bots.simple import CallPolicy
from homegame.bots.situation import rivals
from homegame.bots.temper import TEMPERS
from homegame.bots.worlds import Setting
from homegame.engine.decisions import Answer, Decision, Topic, least_of
from homegame.engine.view import View
from homegame.odds.scorer import Scorer
from homegame.ranking.compiled import readiness
from homegame.ranking.compiled.jit import COMPILED
from homegame.rules.resolved import Rules

_CHOOSING: dict[Topic, Callable[[Outlook, Decision], Answer]] = {
    "bet": chips.bet,
    "open": chips.bet,
    "pay": chips.match,
    "facing": cardplay.face,
    "take": cardplay.take,
    "declare": cardplay.declare,
    "buy": market.buy,
    "keep": market.keep,
    "auction": market.propose,
    "name": market.name,
    "consent": market.consent,
    "bid": market.bid,
    "draw": cardplay.draw,
    "discard": cardplay.part_with,
    "pass": cardplay.part_with,
    "stack": cardplay.stack,
    "show": cardplay.show,
}
_CLOSE_CALLS = ("draw", "discard", "pass", "stack")
"""With dozens of ways to choose among, it takes more samples for the best to stand out from the lucky."""


class Bot(Policy):
    def __init__(self, strength: str, seed: int | str) -> None:
        self._temper = TEMPERS[strength] if COMPILED else TEMPERS[strength].thriftier()
        self._random = np.random.default_rng(Random(seed).getrandbits(128))

    def prepare(self, rules: Rules) -> None:
        readiness.warm()
        Scorer.of(rules)

    def weigh(self, rules: Rules, view: View, decision: Decision) -> Answer:
        topic, only = decision.topic, decision.choices[0]
        if topic == "muck" or (len(decision.choices) == 1 and not (only.cards or only.amount)):
            return least_of(decision, only)
        if topic == "wager":
            return chips.wager(view, decision, counts_cards=self._temper.reading > 0)
        if topic == "hole":
            return cardplay.turn_up_hole(rules, decision)
        if not rivals(view) or not (rules.game.pot.high or rules.game.pot.low):
            return CallPolicy().answer(decision)  # no card can change who gets the pot

        temper = self._temper
        # Not even a beginner calls a big bet without a look.
        cheap = all(choice.cost <= view.pot / 2 for choice in decision.choices)
        if cheap and self._random.random() < temper.slips:
            return CallPolicy().answer(decision)
        if COMPILED and topic in _CLOSE_CALLS:
            temper = temper._replace(holdings=2 * temper.holdings, worlds=5 * temper.worlds)
        outlook = Outlook(Setting(rules, view, decision.seat, self._random), temper)
        return _CHOOSING[topic](outlook, decision)
