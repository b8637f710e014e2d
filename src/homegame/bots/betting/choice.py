"""The bot's own hand placed among the grades of a solved round, and the answers that follow."""

import numpy as np

from homegame.bots.betting.care import with_care
from homegame.bots.betting.own_hand import appraised
from homegame.bots.betting.tree import FOLD, STAY, Option
from homegame.bots.gains import Advice, Gain
from homegame.bots.reading import Spot, read
from homegame.bots.situation import amount_near
from homegame.bots.temper import Temper
from homegame.bots.worlds import Setting
from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.streets import Move

_SELDOM = 0.04
"""A move that is made less often than this is what is left of the solver's first guesses, unless it is a bet
that costs next to nothing, as a rare bluff does."""
_TRIFLE, _BLUNDER = 0.015, 0.05
"""Of the pot and the price together, what a move may lose if it is seldom made, and however often it is."""


def weigh_bets(setting: Setting, temper: Temper, decision: Decision, also: Answer | None = None) -> Advice:
    """A bet or raise given as `also` is weighed at its own size."""
    reading, seat = read(setting.rules, setting.view, temper), decision.seat
    if decision.find("bring-in"):  # with every hand, which tells nothing
        return Advice({decision.harmless(): 1}, {})
    pushed = also and also.amount and reading.option_of(Move(seat, "bet", also.amount))
    spot = reading.spot(seat, pushed or None)
    promise, share = appraised(setting, reading, spot.solution.grades)
    solution, grade = spot.solution, _grade(setting, spot, promise)
    options = {solution.tree.nodes[child].option: child for child in solution.tree.children[spot.node]}

    gains = {option: float(solution.gains[child, grade]) for option, child in options.items()}
    costs = {
        option: max(option.total, reading.round.price.level) - reading.round.bets[seat] for option in options
    }
    best, often = max(gains.values()), {}
    for option, child in options.items():
        loss = (best - gains[option]) / (setting.view.pot + costs[option] or 1)
        usual = float(solution.play[child, grade])
        if usual < _SELDOM:
            often[option] = usual * (loss <= _TRIFLE * bool(option.total))
        else:
            often[option] = usual * (loss <= _BLUNDER or solution.secretive)
    often = with_care(setting, share, often, gains, costs)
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
