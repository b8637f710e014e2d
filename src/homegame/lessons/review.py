"""A player's review of a hand: a verdict on each of his decisions, and those that cost most."""

from collections import OrderedDict
from collections.abc import Collection, Iterable
from itertools import islice

from msgspec.structs import replace

from homegame import wire
from homegame.engine.decisions import Answer, Range, is_one_answer
from homegame.engine.events import Event
from homegame.engine.view import View
from homegame.lessons.appraisal import Appraisal
from homegame.lessons.moves import PHRASES, in_words
from homegame.lessons.reasons import Reasons
from homegame.lessons.results import Lesson, Review, Verdict
from homegame.lessons.stakes import risk_of
from homegame.lessons.turns import Turn, turns_of
from homegame.money import Cents
from homegame.rules.resolved import Rules
from homegame.rules.text.words import capital, counted, number
from homegame.rules.topics import TOPICS

MOST_LESSONS = 100
_MOST_MARKED = 3
_NOW_AND_THEN = 0.15
"""What the bot does this often is a way to play."""
_TRIFLE = 0.03
"""The part of the pot that a loss must surely pass, for the bot's weighing is itself only an estimate."""

_KEPT = 10 * MOST_LESSONS
_judged: OrderedDict[tuple[Rules, bytes], Lesson] = OrderedDict()
"""The latest to be used come last."""


def review(
    rules: Rules,
    events: Iterable[Event],
    seat: int,
    skipped: Collection[int] = (),
    afresh: int = MOST_LESSONS,
) -> Review | None:
    """Of a seat's decisions, but for the numbers `skipped`. None if over `afresh` were still to be judged."""
    turns = list(islice(filter(_teaches, turns_of(rules, events, seat, skipped)), MOST_LESSONS + 1))
    lessons = []
    for turn in turns[:MOST_LESSONS]:
        key = rules, wire.encode(turn)
        if key not in _judged:
            if not afresh:
                return None
            _judged[key], afresh = lesson_of(rules, turn), afresh - 1
            if len(_judged) > _KEPT:
                _judged.popitem(last=False)
        _judged.move_to_end(key)
        lessons.append(_judged[key])
    doubted = [place for place, lesson in enumerate(lessons) if lesson.verdict in ("costly", "different")]
    marked = sorted(doubted, key=lambda place: (-lessons[place].cost, -lessons[place].gap))[:_MOST_MARKED]
    summary = _summary([lesson.verdict for lesson in lessons])
    if len(turns) > MOST_LESSONS:
        summary += f" Only your first {MOST_LESSONS} decisions were looked at."
    return Review(summary, lessons, marked, rules.currency)


def lesson_of(rules: Rules, turn: Turn) -> Lesson:
    view, answer = turn
    appraisal = Appraisal(rules, _at_his_price(view, answer), answer)
    verdict, cost = _verdict(appraisal, answer)
    why = Reasons(rules, view, appraisal).looking_back(answer, verdict)
    gap = abs(risk_of(answer, view) - risk_of(appraisal.best, view))
    return Lesson(
        view.for_screens(), verdict, f"You {in_words(answer, view, rules.currency, 'did')}.", why, cost, gap
    )


def _teaches(turn: Turn) -> bool:
    decision = turn.view.decision
    return decision is not None and decision.topic in PHRASES and not is_one_answer(decision.choices)


def _at_his_price(view: View, answer: Answer) -> View:
    """Where he named a price to pay, the bot is asked whether it would pay that."""
    decision, amount = view.decision, answer.amount
    if decision is None or amount is None or TOPICS[decision.topic].amount != "cost":
        return view
    choices = (replace(each, amount=each.amount and Range(amount, amount)) for each in decision.choices)
    return replace(view, decision=replace(decision, choices=tuple(choices)))


def _verdict(appraisal: Appraisal, answer: Answer) -> tuple[Verdict, Cents]:
    if appraisal.frequency(answer) >= _NOW_AND_THEN:
        return "sound", 0
    loss = appraisal.loss(answer)
    if loss is None:
        return "different", 0
    if loss.least < max(_TRIFLE * appraisal.stake, 1):
        return "close", 0
    return "costly", round(float(f"{loss.likely:.2g}"))


def _summary(verdicts: list[Verdict]) -> str:
    if not verdicts:
        return "You had nothing to decide in this hand, or the table answered for you."
    if "costly" in verdicts:
        return capital(f"{_those('costly', verdicts)} cost you.")
    if "different" in verdicts:
        return f"The bot differs on {_those('different', verdicts)}, but cannot put a cost on that."
    return "The bot found nothing that cost you."


def _those(verdict: Verdict, verdicts: list[Verdict]) -> str:
    count, total = verdicts.count(verdict), len(verdicts)
    some = "" if total == 1 else "each of " if count == total else f"{number(count)} of "
    return f"{some}your {counted(total, 'decision')}"
