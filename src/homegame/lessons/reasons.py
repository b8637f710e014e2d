"""Why the bot answers as it does, in a sentence that needs no poker words: the price and the chances."""

from typing import NamedTuple

from homegame.engine.decisions import Answer
from homegame.engine.view import View
from homegame.lessons.appraisal import Appraisal, is_like
from homegame.lessons.moves import Form, in_words
from homegame.lessons.results import Verdict
from homegame.lessons.stakes import price_of, stakes_of
from homegame.money import Cents, format_money
from homegame.rules.resolved import Rules
from homegame.rules.text.words import capital
from homegame.rules.topics import BETTING

_PUSHES = ("bet", "raise", "complete")
_SALES = ("sell", "agree")


class _Tense(NamedTuple):
    was: str
    risked: str
    needed: str
    could: str
    gave: str


_THEN = _Tense("was", "risked", "needed", "could", "gave")
_NOW = _Tense("is", "risks", "need", "can", "gives")


class Reasons:
    def __init__(self, rules: Rules, view: View, appraisal: Appraisal) -> None:
        assert view.decision is not None
        self._rules, self._view, self._topic = view.in_force(rules), view, view.decision.topic
        self._appraisal, self._best = appraisal, appraisal.best
        self._splits = len(self._rules.halves) > 1
        self._is_betting = self._topic in (*BETTING, "pay")

    def looking_back(self, answer: Answer, verdict: Verdict) -> str:
        best = self._best
        instead = f"the bot would have {self._said(best, 'done')}"
        if verdict == "close":
            opinion = f"{instead}{self._aim(best)}, but there was little in it"
        elif verdict != "sound":
            opinion = instead + self._aim(best) + self._would_bring(best, than=answer)
        elif not is_like(answer, best):
            opinion = "the bot sometimes does the same" + self._aim(answer)
        else:
            opinion = (
                "the bot would have done the same" if answer.amount == best.amount else instead
            ) + self._aim(best)
        return _sentence(self._facts(answer, _THEN), opinion)

    def advice(self, also: Answer | None) -> str:
        sometimes = f", or sometimes {self._said(also, 'do')}" if also else self._aim(self._best)
        return f"The bot would {self._said(self._best, 'do')}{sometimes}."

    def looking_ahead(self) -> str:
        facts = self._facts(self._best, _NOW)
        other = self._appraisal.alternative
        if other and (share := self._share_if_unlike(other, self._best)) is not None:
            facts += f", against {_percent(share)} if you {self._said(other, 'do')}"
        return _sentence(facts)

    def _facts(self, answer: Answer, tense: _Tense) -> str:
        share, pot = self._appraisal.share(answer), self._money(self._view.pot)
        if share is None:
            return ""
        if self._is_betting:
            beside_the_point = answer.choice in _PUSHES and self._best.choice in _PUSHES
            price = "" if beside_the_point else self._price_of_staying(share, tense)
            return price or self._chances(share, tense)
        match self._topic:
            case "guts":
                risk = self._money(self._rules.match(self._view.pot))
                beaten = f"your chance of being beaten {tense.was} {_percent(1 - share)}"
                return f"going in {tense.risked} {risk} with {pot} in the pot, and {beaten}"
            case "wager":
                between = f"the chance of a card in between {tense.was} {_percent(share)}"
                return f"{between}, and one that ties with either end costs double"
            case "swap":
                return f"your card {tense.was} better than {_percent(share)} of the other cards"
        if answer.choice in _SALES:
            return f"after such a sale {self._chances(share, tense)}"
        if cost := price_of(answer, self._view):
            return (
                f"paying {self._money(cost)}, with {pot} in the pot, {tense.gave} you {self._prospect(share)}"
            )
        return f"that {tense.gave} you {self._prospect(share)}"

    def _price_of_staying(self, share: float, tense: _Tense) -> str:
        price, pot = stakes_of(self._view)
        if not price:
            return ""
        needed = price / (pot + price)
        enough = f"to get {needed:.0%} of the pot" if self._splits else f"to win {needed:.0%} of the time"
        link = "and" if round(share, 2) >= round(needed, 2) else "but"
        had = f"{tense.could} expect" if self._splits else f"your chance {tense.was}"
        paying = f"to pay {self._money(price)} for a pot of {self._money(pot)}"
        return f"{paying} you {tense.needed} {enough}, {link} {had} {_percent(share)}"

    def _chances(self, share: float, tense: _Tense) -> str:
        if self._splits:
            return f"you {tense.could} expect {_percent(share)} of the pot"
        return f"your chance of winning {tense.was} {_percent(share)}"

    def _prospect(self, share: float) -> str:
        return (
            f"{_percent(share)} of the pot on average"
            if self._splits
            else f"a winning chance of {_percent(share)}"
        )

    def _aim(self, answer: Answer) -> str:
        """What a bet is for, and why a call or a fold goes against the plain price."""
        share = self._appraisal.share(answer)
        if not self._is_betting or share is None:
            return ""
        if answer.choice in _PUSHES:
            ahead = share > 1 / len(self._view.contenders)
            return ", to make worse hands pay" if ahead else ", hoping to push the others out"
        price, pot = stakes_of(self._view)
        if not (price and any(each.bets for each in self._rules.outline.effects_from(self._view.step + 1))):
            return ""
        if round(share, 2) >= round(price / (pot + price), 2):
            return ", with more bets still to pay" if answer.choice == "fold" else ""
        return "" if answer.choice == "fold" else ", hoping to win more on later bets"

    def _would_bring(self, answer: Answer, than: Answer) -> str:
        share = self._share_if_unlike(answer, than)
        return "" if share is None else f", for {_percent(share)}"

    def _share_if_unlike(self, answer: Answer, other: Answer) -> float | None:
        share, others = self._appraisal.share(answer), self._appraisal.share(other)
        return None if share is None or others is None or _percent(share) == _percent(others) else share

    def _said(self, answer: Answer, form: Form) -> str:
        return in_words(answer, self._view, self._rules.currency, form)

    def _money(self, cents: Cents) -> str:
        return format_money(cents, self._rules.currency)


def _percent(share: float) -> str:
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"about {share:.0%}"


def _sentence(*clauses: str) -> str:
    text = "; ".join(filter(None, clauses))
    return text and f"{capital(text)}."
