"""The referee's route: a showdown for a finished hand, and the odds for one with something still to come."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.odds.ranges import parse_range
from homegame.referee.finished import FinishedHand
from homegame.referee.verdict import is_over
from homegame.rules.resolved import Rules
from homegame.rules.schema import OptionValue
from homegame.server.context import context_of
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.kitchen import answers
from homegame.server.kitchen.catalogue import rules_for


class _TypedRange(Struct, frozen=True):
    game: str
    range: str
    options: dict[str, OptionValue] = {}


async def _judge(request: Request) -> Response:
    rules, hand, showdown = await _settled(request)
    return reply(showdown or await context_of(request).jobs.run(answers.chances, rules, hand))


@with_body
def _settled(request: Request) -> tuple[Rules, FinishedHand, answers.Showdown | None]:
    hand = body_of(request, FinishedHand)
    rules = rules_for(request, hand.game, hand.options)
    return rules, hand, answers.showdown(rules, hand) if is_over(rules, hand) else None


@with_body
def _over(request: Request) -> Response:
    """Which of the two the hand would get, without the work of either."""
    hand = body_of(request, FinishedHand)
    return reply({"over": is_over(rules_for(request, hand.game, hand.options), hand)})


@with_body
def _count_range(request: Request) -> Response:
    """So that a range can be checked while it is typed."""
    typed = body_of(request, _TypedRange)
    return reply({"hands": len(parse_range(typed.range, rules_for(request, typed.game, typed.options)))})


routes: list[BaseRoute] = [
    Route("/api/referee", _judge, methods=["POST"]),
    Route("/api/referee/over", _over, methods=["POST"]),
    Route("/api/referee/range", _count_range, methods=["POST"]),
]
