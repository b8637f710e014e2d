"""What the worker processes run. NumPy and Numba are imported inside each function, never by the server."""

from homegame.bots.policies import make_policy
from homegame.engine.decisions import Answer
from homegame.engine.events import Event
from homegame.engine.view import View
from homegame.lessons.results import Hint, Review
from homegame.odds.results import HandOdds, Moment
from homegame.rules.resolved import Rules


def decide(policy: str, seed: int, rules: Rules, view: View) -> Answer:
    return make_policy(policy, seed).decide(rules, view)


def odds_now(rules: Rules, view: View) -> HandOdds | None:
    from homegame.odds.live import live_odds

    return live_odds(rules, view)


def chances_by_card(rules: Rules, events: list[Event], seat: int | None) -> list[Moment]:
    from homegame.odds.live import chances

    return chances(rules, events, seat)


def hint(rules: Rules, view: View) -> Hint:
    from homegame.lessons.hint import hint_for

    return hint_for(rules, view)


def review_further(rules: Rules, events: list[Event], seat: int, skipped: list[int]) -> Review | None:
    """None until it has been called once for each decision that this process has not judged yet."""
    from homegame.lessons.review import review

    return review(rules, events, seat, skipped, afresh=1)
