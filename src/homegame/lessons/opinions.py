"""One look by the bot at one decision. No other module of the lessons asks the bot anything."""

from random import Random
from typing import NamedTuple

import numpy as np

from homegame.bots import cardplay, chips, contests, market
from homegame.bots.betting.choice import weigh_bets
from homegame.bots.bot import Bot
from homegame.bots.gains import best_of
from homegame.bots.outlook import Outlook, Prospect
from homegame.bots.situation import rivals, seen
from homegame.bots.temper import TEMPERS, Temper
from homegame.bots.worlds import Setting
from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.view import View
from homegame.lessons.stakes import price_of, stakes_of
from homegame.odds.scorer import Scorer
from homegame.rules.resolved import Rules
from homegame.rules.topics import BETTING

_STRENGTH = "hard"
_SCALES = cardplay.SCALES | market.SCALES

Figures = dict[Answer, float]


class Opinion(NamedTuple):
    habits: Figures
    """How often it gives each answer."""
    shares: Figures
    """The chance of winning, or the part of the pot to expect, after each answer for which it can say."""
    worths: Figures
    """In cents, of each answer that it can weigh. Only the differences mean anything."""
    stake: float
    """The pot that those are parts of, which may be one that is still to grow."""
    is_safe: bool = False
    """His card cannot be the one that loses a life."""


def opinion(rules: Rules, view: View, seed: int, also: Answer | None = None) -> Opinion:
    """A bet that is given as `also` is weighed beside the sizes that the bot thinks of."""
    decision, in_force = view.decision, view.in_force(rules)
    assert decision is not None
    if decision.topic in BETTING and (setting := _setting(in_force, view, decision, seed)):
        habits, gains = weigh_bets(setting, _temper(in_force), decision, also)
        shares = {answer: gain.share for answer, gain in gains.items()}
        return Opinion(habits, shares, {answer: gain.worth for answer, gain in gains.items()}, view.pot)
    if decision.topic in _SCALES and (outlook := _outlook(in_force, view, decision, seed)):
        # The bot's own worths lean towards its rules of thumb, and nobody is to be blamed for those.
        gains, stake = _SCALES[decision.topic](outlook, decision), outlook.stake()
        shares = {answer: gain.share for answer, gain in gains.items()}
        worths = {answer: share * stake - price_of(answer, view) for answer, share in shares.items()}
        return Opinion({best_of(gains): 1}, shares, worths, stake)
    habits = {Bot(_STRENGTH, seed).decide(rules, view): 1.0}
    shares, worths = _shares_and_worths(in_force, view, decision, seed)
    return Opinion(habits, shares, worths, view.pot, contests.cannot_be_worst(in_force, view))


def _shares_and_worths(rules: Rules, view: View, decision: Decision, seed: int) -> tuple[Figures, Figures]:
    answers = [least_of(decision, choice) for choice in decision.choices]
    match decision.topic:
        case "pay" if outlook := _outlook(rules, view, decision, seed):
            share, (price, pot) = float(outlook.mean_shares([outlook.hand])[0]), stakes_of(view)
            worths = {"fold": 0.0, "pay": share * (pot + price) - price}
            return dict.fromkeys(answers, share), {a: worths[a.choice] for a in answers}
        case "auction" | "name" | "consent" if outlook := _outlook(rules, view, decision, seed):
            hands = _after_sales(outlook.hand, view, decision)
            return dict(zip(hands, map(float, outlook.mean_shares([*hands.values()])), strict=True)), {}
        case "guts":
            chance, worth = contests.going_in(rules, view, decision, Random(seed), TEMPERS[_STRENGTH].reading)
            return dict.fromkeys(answers, chance), {a: worth * (a.choice == "in") for a in answers}
        case "wager" if amounts := decision.choices[-1].amount:
            chance, edge = chips.wager_odds(rules, view.seats[decision.seat], seen(view))
            answers.append(decision.choose("wager", amounts.most))
            return dict.fromkeys(answers, chance), {a: edge * (a.amount or 0) for a in answers}
        case "swap":
            return dict.fromkeys(answers, contests.beats_another(rules, view, decision, Random(seed))), {}
    return {}, {}


def _after_sales(hand: Prospect, view: View, decision: Decision) -> dict[Answer, Prospect]:
    """His hand if each answer leads to a sale, where he can tell which card would be sold."""
    hands = {decision.harmless(): hand}
    for choice in decision.choices:
        answer = least_of(decision, choice)
        if choice.cards:
            hands |= {
                decision.choose(choice.id, answer.amount, [c]): hand.less((c,)) for c in choice.cards.among
            }
        elif choice.kind == "name":
            hands[answer] = hand._replace(up=(*hand.up, choice.card)) if choice.card else hand
        elif choice.id == "agree" and view.lot and view.lot.card:
            hands[answer] = hand.less((view.lot.card,))
    return hands


def _outlook(rules: Rules, view: View, decision: Decision, seed: int) -> Outlook | None:
    setting = _setting(rules, view, decision, seed)
    return Outlook(setting, _temper(rules)) if setting else None


def _setting(rules: Rules, view: View, decision: Decision, seed: int) -> Setting | None:
    """None where no card can change who gets the pot."""
    if not (rivals(view) and rules.halves):
        return None
    return Setting(rules, view, decision.seat, np.random.default_rng(seed))


def _temper(rules: Rules) -> Temper:
    return TEMPERS[_STRENGTH] if Scorer.of(rules).compiled else TEMPERS[_STRENGTH].thriftier()
