"""Why the bot answers as it does, in a sentence that needs no poker words: the price and the chances."""

from typing import NamedTuple

from homegame.engine.decisions import Answer
from homegame.engine.view import View
from homegame.lessons.appraisal import Appraisal, is_like
from homegame.lessons.moves import Form, in_words
from homegame.lessons.results import Verdict
from homegame.lessons.stakes import price_of, risk_of, stakes_of
from homegame.money import Cents, format_money
from homegame.rules.resolved import Rules
from homegame.rules.text.words import capital
from homegame.rules.topics import BETTING, TOPICS

_PUSHES = ("bet", "raise", "complete")
_SALES = ("sell", "agree")


class _Tense(NamedTuple):
    was: str
    meant: str
    needed: str
    could: str
    gave: str


_THEN = _Tense("was", "meant", "needed", "could", "gave")
_NOW = _Tense("is", "means", "need", "can", "gives")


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
            opinion = f"{instead}{self._aim(best)}, though there was little in it"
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
        if other and (shares := self._shares_worth_telling(self._best, other)):
            best, others = shares
            facts += f", against {_percent(others)} if you {self._said(other, 'do')}"
            if others > best and self._saving(self._best, other):
                facts += ", which gains too little for the price"
        return _sentence(facts)

    def _facts(self, answer: Answer, tense: _Tense) -> str:
        share, pot = self._appraisal.share(answer), self._money(self._view.pot)
        if share is None:
            return ""
        if self._is_betting:
            chances = self._chances(share, tense)
            if answer.choice not in _PUSHES:
                return self._price_of_staying(share, tense) or chances
            if is_like(answer, self._best):
                return chances
            risk, prize = self._money(risk_of(answer, self._view)), self._money(stakes_of(self._view).pot)
            return f"that risked {risk} for a pot of {prize}, and {chances}"
        match self._topic:
            case "guts":
                risk = self._money(self._rules.match(self._view.pot))
                beaten = f"your chance of being beaten {tense.was} {_percent(1 - share)}"
                return f"going in {tense.meant} risking {risk} with {pot} in the pot, and {beaten}"
            case "wager":
                between = f"the chance of a card in between {tense.was} {_percent(share)}"
                return f"{between}, and one that ties with either end costs double"
            case "swap" if self._appraisal.is_safe:
                return f"your card {tense.was} safe, for your neighbour took a worse one from you"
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
        """What a bet is for, and why an answer goes against the plain price."""
        share, series = self._appraisal.share(answer), self._view.series
        if answer.choice == "out" and series and series.wins_to_go(answer.seat) > 1:
            return ", as being in alone earns only a leg"
        if not self._is_betting or share is None:
            return ""
        if answer.choice in _PUSHES:
            ahead = share > 1 / len(self._view.contenders)
            return ", to make worse hands pay" if ahead else ", hoping that nobody calls"
        price, pot = stakes_of(self._view)
        if not (price and any(each.bets for each in self._rules.outline.effects_from(self._view.step + 1))):
            return ""
        if round(share, 2) >= round(price / (pot + price), 2):
            return ", for fear of later bets" if answer.choice == "fold" else ""
        return "" if answer.choice == "fold" else ", hoping to win more on later bets"

    def _would_bring(self, answer: Answer, than: Answer) -> str:
        if not (shares := self._shares_worth_telling(answer, than)):
            return ""
        saving = self._saving(answer, than)
        return f", which gives {_percent(shares[0])}" + (
            f" and saves {self._money(saving)}" if saving else ""
        )

    def _shares_worth_telling(self, answer: Answer, other: Answer) -> tuple[float, float] | None:
        """Those of two ways to play the cards, if they differ, or if the other is dearer for the same."""
        share, others = self._appraisal.share(answer), self._appraisal.share(other)
        if self._is_betting or share is None or others is None:
            return None
        return (share, others) if _percent(share) != _percent(others) or self._saving(answer, other) else None

    def _saving(self, answer: Answer, other: Answer) -> Cents:
        """Of what is paid for cards. A wager is no such price, for it may come back."""
        if self._topic == "wager" or TOPICS[self._topic].amount != "cost":
            return 0
        return max(price_of(other, self._view) - price_of(answer, self._view), 0)

    def _said(self, answer: Answer, form: Form) -> str:
        return in_words(answer, self._view, self._rules.currency, form)

    def _money(self, cents: Cents) -> str:
        return format_money(cents, self._rules.currency)


def _percent(share: float) -> str:
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"about {share:.0%}"


def _sentence(*clauses: str) -> str:
    text = "; ".join(filter(None, clauses))
    return text and f"{capital(text)}."
