"""The routes that teach: a hint at a practice table, and a player's review of a hand that he played."""

from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.server.compute import tasks
from homegame.server.compute.teacher import NotYet
from homegame.server.context import context_of
from homegame.server.http.access import table_of
from homegame.server.http.api import reply, whole_number


async def _review(request: Request) -> Response:
    table, viewer = await run_in_threadpool(table_of, request)
    number = whole_number(request.path_params["number"], "The number in the address")
    hand = await run_in_threadpool(table.own_hand, viewer, number)
    work = partial(tasks.review_further, hand.rules, hand.events, hand.seat, hand.untapped)
    allowed = partial(table.require_leisure, viewer, hand.player)
    review = await context_of(request).teacher.ask(viewer.key, allowed, work)
    return await run_in_threadpool(_reply, review)


async def _hint(request: Request) -> Response:
    table, viewer = await run_in_threadpool(table_of, request)
    hand, decision = (
        whole_number(request.query_params.get(name, ""), f"`{name}`") for name in ("hand", "decision")
    )
    own_turn = partial(table.own_turn, viewer, hand, decision)
    work = partial(tasks.hint, *await run_in_threadpool(own_turn))
    hint = await context_of(request).teacher.ask(viewer.key, own_turn, work)
    await run_in_threadpool(own_turn)  # he may have decided meanwhile
    return _reply(hint)


def _reply(answer: object) -> Response:
    return reply(answer, 202 if isinstance(answer, NotYet) else 200)


routes: list[BaseRoute] = [
    Route("/api/table/hands/{number}/review", _review),
    Route("/api/table/hint", _hint),
]
