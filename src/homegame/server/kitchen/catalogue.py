"""The rules pages' routes: every game under the server's house, and the house's own rules."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame import wire
from homegame.money import Cents
from homegame.night.commands import Options
from homegame.rules.listing import listings
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve
from homegame.rules.schema import GameOption
from homegame.rules.text.cards import HouseCard, RulesCard, house_card, rules_card
from homegame.server.context import context_of
from homegame.server.http.api import reply, whole_number
from homegame.server.kitchen import examples
from homegame.server.kitchen.form import Form, form_of, showdown_options


class _Game(Struct, frozen=True):
    card: RulesCard
    form: Form
    currency: str
    showdown_options: tuple[GameOption, ...]
    """The dealer's options that the referee has a use for."""


class _House(Struct, frozen=True):
    card: HouseCard
    currency: str
    buy_in: Cents
    clock: dict[str, int] | None
    """Every field of the house's `Clock`, whose own JSON leaves out those with default values."""


def rules_for(request: Request, game: str, options: Mapping[str, bool | int | str]) -> Rules:
    """A game of the catalogue, never a path. The house is the server's, so a link means the same to all."""
    context = context_of(request)
    return resolve(context.catalogue.game(game, context.house), context.house, options)


def _named_rules(request: Request) -> Rules:
    options = wire.decode(request.query_params.get("options") or "{}", Options)
    return rules_for(request, request.path_params["game"], options)


def _asked_number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    return None if text is None else whole_number(text, f"`{name}`")


def _games(request: Request) -> Response:
    context = context_of(request)
    house = context.house
    return reply(listings(context.catalogue, house))


def _game(request: Request) -> Response:
    rules, context = _named_rules(request), context_of(request)
    options = showdown_options(context.catalogue.game(rules.game.id), context.house)
    return reply(_Game(rules_card(rules), form_of(rules), rules.currency, options))


async def _sample(request: Request) -> Response:
    rules, seats, seed = (
        await run_in_threadpool(_named_rules, request),
        _asked_number(request, "seats"),
        _asked_number(request, "seed"),
    )
    return reply(await context_of(request).jobs.run(examples.sample, rules, seats, seed or 0))


async def _winners(request: Request) -> Response:
    rules, seats = await run_in_threadpool(_named_rules, request), _asked_number(request, "seats")
    return reply(await context_of(request).jobs.run(examples.winners, rules, seats))


def _house(request: Request) -> Response:
    context = context_of(request)
    house, games = context.house, context.catalogue.games()
    card = house_card(house, games)
    return reply(
        _House(card, house.currency, house.buy_in_cents, asdict(house.clock) if house.clock else None)
    )


routes: list[BaseRoute] = [
    Route("/api/catalogue", _games),
    Route("/api/catalogue/{game}", _game),
    Route("/api/catalogue/{game}/sample", _sample),
    Route("/api/catalogue/{game}/winners", _winners),
    Route("/api/house-rules", _house),
]
