"""The bot: one player for every game. It imagines the hidden cards many times over and weighs each choice."""

from random import Random

import numpy as np

from homegame.bots import cardplay, chips, market
from homegame.bots.betting.choice import weigh_bets
from homegame.bots.outlook import Outlook
from homegame.bots.policy import Policy
from homegame.bots.simple import CallPolicy
from homegame.bots.situation import rivals
from homegame.bots.temper import TEMPERS
from homegame.bots.worlds import Setting
from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.view import View
from homegame.odds.scorer import Scorer
from homegame.ranking.compiled import readiness
from homegame.rules.resolved import Rules
from homegame.rules.topics import BETTING

WEIGHED = chips.WEIGHED | cardplay.WEIGHED | market.WEIGHED
AT_A_GLANCE = chips.AT_A_GLANCE | cardplay.AT_A_GLANCE
_CLOSE_CALLS = ("draw", "discard", "pass", "stack")
"""With dozens of ways to choose among, it takes more samples for the best to stand out from the lucky."""


class Bot(Policy):
    def __init__(self, strength: str, seed: int | str) -> None:
        self._temper = TEMPERS[strength]
        self._random = np.random.default_rng(Random(seed).getrandbits(128))

    def prepare(self, rules: Rules) -> None:
        readiness.warm()
        Scorer.of(rules)

    def weigh(self, rules: Rules, view: View, decision: Decision) -> Answer:
        topic, only = decision.topic, decision.choices[0]
        if len(decision.choices) == 1 and not (only.cards or only.amount):
            return least_of(decision, only)
        if topic in AT_A_GLANCE:
            return AT_A_GLANCE[topic](rules, view, decision, self._temper)
        if not rivals(view) or not rules.halves:
            return CallPolicy().answer(decision)  # no card can change who gets the pot

        compiled = Scorer.of(rules).compiled
        temper = self._temper if compiled else self._temper.thriftier()
        # Not even a beginner calls a big bet without a look.
        cheap = all(choice.cost <= view.pot / 2 for choice in decision.choices)
        if cheap and self._random.random() < temper.slips:
            return CallPolicy().answer(decision)
        setting = Setting(rules, view, decision.seat, self._random)
        if topic in BETTING:
            habits = weigh_bets(setting, temper, decision).habits
            return [*habits][self._random.choice(len(habits), p=[*habits.values()])]
        worlds = temper.worlds * (5 if compiled and topic in _CLOSE_CALLS else 1)
        return WEIGHED[topic](Outlook(setting, temper, worlds), decision)
