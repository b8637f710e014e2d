"""What the bot would do in a player's place, now."""

from homegame.engine.view import View
from homegame.lessons.appraisal import Appraisal
from homegame.lessons.reasons import Reasons
from homegame.lessons.results import Hint
from homegame.rules.resolved import Rules

_OFTEN = 0.25
"""A second way that the bot plays this often is named too."""


def hint_for(rules: Rules, view: View) -> Hint:
    assert view.decision is not None
    appraisal = Appraisal(rules, view)
    usual = (each for each in appraisal.favourites if appraisal.frequency(each) >= _OFTEN)
    also = next((each for each in usual if each.choice != appraisal.best.choice), None)
    reasons = Reasons(rules, view, appraisal)
    return Hint(view.decision.number, reasons.advice(also), reasons.looking_ahead())
