"""The bot's own hand placed among the grades of a solved round, and the answers that follow."""

import numpy as np

from homegame.bots.betting.grades import Grades, promise_of
from homegame.bots.betting.tree import FOLD, STAY, Option
from homegame.bots.gains import Advice, Gain
from homegame.bots.reading import Reading, Spot, read
from homegame.bots.showdowns import run_out
from homegame.bots.situation import amount_near
from homegame.bots.temper import Temper
from homegame.bots.worlds import Floats, Marks, Setting
from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.streets import Move
from homegame.ranking.compiled.masks import Masks

_MET = 12
"""How many of the field's hands its own meets on each run-out."""
_SELDOM = 0.04
"""A move that is made less often than this is what is left of the solver's first guesses."""
_TRIFLE = 0.02
"""It is made all the same if it costs no more than this part of the pot, as a rare bluff does."""


def weigh_bets(setting: Setting, temper: Temper, decision: Decision, also: Answer | None = None) -> Advice:
    """A bet or raise given as `also` is weighed at its own size."""
    reading, seat = read(setting.rules, setting.view, temper), decision.seat
    if decision.find("bring-in"):  # with every hand, which tells nothing
        return Advice({decision.harmless(): 1}, {})
    pushed = also and also.amount and reading.option_of(Move(seat, "bet", also.amount))
    spot = reading.spot(seat, pushed or None)
    promise, share = _appraised(setting, reading, spot.solution.grades)
    solution, grade = spot.solution, _grade(setting, spot, promise)
    options = {solution.tree.nodes[child].option: child for child in solution.tree.children[spot.node]}

    often = {option: float(solution.play[child, grade]) for option, child in options.items()}
    gains = {option: float(solution.gains[child, grade]) for option, child in options.items()}
    good_enough = max(gains.values()) - _TRIFLE * setting.view.pot
    often = {
        option: each * (each >= _SELDOM or (option.total > 0 and gains[option] >= good_enough))
        for option, each in often.items()
    }
    if temper.hope and FOLD in often:
        folds = float(solution.play[options[FOLD], _grade(setting, spot, promise * (1 + temper.hope))])
        _hold_back(often, FOLD, min(folds / (often[FOLD] or 1), 1))
    for option in options.keys() - {FOLD, STAY}:
        _hold_back(often, option, temper.boldness if share * len(reading.ranges) > 1 else temper.bluffing)

    advice, total = Advice({}, {}), sum(often.values())
    for option in options:
        answer = also if also and option == pushed else _answer(decision, option)
        if often[option]:
            advice.habits[answer] = advice.habits.get(answer, 0) + often[option] / total
        advice.gains.setdefault(answer, Gain(share, gains[option]))
    return advice


def _hold_back(often: dict[Option, float], option: Option, kept: float) -> None:
    """Check or call in its place, but for this part of the time."""
    often[STAY] += often[option] * (1 - kept)
    often[option] *= kept


def _appraised(setting: Setting, reading: Reading, grades: Grades) -> tuple[float, float]:
    """Its hand's promise against the field that the grades were made with, and its share if all stay."""
    field, worlds, complete = grades.field, reading.temper.worlds, reading.scene.is_complete
    runs, met = (1, worlds) if complete and not setting.me.forehead else (worlds // 4, min(worlds // 4, _MET))
    boards = setting.boards(np.full(runs, setting.unseen, np.int64))

    def marks(seat: int, hidden: Masks) -> Marks:
        finished = run_out(setting, seat, hidden.reshape(runs, -1), boards)
        return reading.showdowns.claimed(seat, finished, None if complete else setting.random)

    # Its own cards rule out some of the field's hands.
    seen = {rival: grades.ranges[rival].seen_from(setting, rival) for rival in field.rivals}
    possible = np.ones(len(field.range.belief))
    for rival, places, stays in zip(field.rivals, field.places, field.staying, strict=True):
        possible *= np.where(stays, (seen[rival].belief / grades.ranges[rival].belief)[places], 1)
    hands = field.range.given(possible, 0).picks(runs * met, setting.random)

    own = marks(
        setting.seat,
        grades.ranges[setting.seat].seen_from(setting, setting.seat).sample(runs, setting.random),
    )
    theirs = np.array(
        [
            marks(rival, seen[rival].hidden[places[hands]])
            for rival, places in zip(field.rivals, field.places, strict=True)
        ]
    )
    shares = _shares(own, (theirs * field.staying[:, hands].reshape(-1, 1, runs, met)).max(axis=0))
    by_run = shares.mean(axis=None if setting.on_foreheads else 1).reshape(-1, 1)
    return float(promise_of(by_run)[0]), float(_shares(own, theirs.max(axis=0)).mean())


def _shares(own: Marks, best: Marks) -> Floats:
    halves = np.maximum((np.maximum(own, best) > 0).sum(axis=0), 1)
    shares: Floats = 0.5 + 0.5 * np.sign(own - best).sum(axis=0) / halves
    return shares


def _grade(setting: Setting, spot: Spot, promise: float) -> int:
    """That of one of the imagined holdings that are most like its own."""
    grades = spot.solution.grades
    gaps = abs(grades.promise[spot.actor] - promise)
    return int(grades.of[spot.actor, setting.random.choice(np.flatnonzero(gaps == gaps.min()))])


def _answer(decision: Decision, option: Option) -> Answer:
    """The nearest that is legal."""
    if option.kind == "push" and (push := next((each for each in decision.choices if each.amount), None)):
        assert push.amount is not None
        return decision.choose(push.id, amount_near(push.amount, option.total))
    ids = ("fold", "check", "call") if option == FOLD else ("check", "call")
    return least_of(decision, next(filter(None, map(decision.find, ids)), decision.choices[0]))
