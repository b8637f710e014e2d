"""The workshop's routes. A game comes as text, which may extend the catalogue's games and no other file."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame.files import decode_text
from homegame.money import Cents
from homegame.night import commands
from homegame.night.commands import Options, Word
from homegame.night.errors import Refused, TooLate
from homegame.rules.files.source import MOST_BYTES, Table
from homegame.rules.house import House
from homegame.rules.names import quoted
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve
from homegame.server.context import context_of
from homegame.server.http.access import is_owner, joined_table, require_guest, require_owner, table_of
from homegame.server.http.api import body_of, reply, with_body
from homegame.server.quotas import Limits
from homegame.server.workshop import drafts, versions
from homegame.simulation.findings import Report


class _Setting(Struct, frozen=True):
    """What a draft is written for, and what this browser may do with it."""

    currency: str
    stakes: list[str]
    amounts: dict[str, Cents]
    owner: bool
    table: str | None
    """The name of the table that a proposal would go to."""


class _Text(Struct, forbid_unknown_fields=True):
    text: str


class _Edit(_Text):
    table: Table | None = None


class _Upload(Struct, forbid_unknown_fields=True):
    name: Word
    content: bytes


class _Trial(_Text):
    options: Options = {}
    seats: Annotated[int, Meta(ge=2, le=10)] | None = None


class _Proposal(_Text):
    id: Annotated[str, Meta(min_length=1, max_length=64)]


class _Save(_Text):
    replacing: Word | None = None
    """The version of the host's own game of this name, which he has agreed to replace."""


def house_of(request: Request) -> House:
    """That of the table at which this browser plays, or else the server's."""
    context, table = context_of(request), joined_table(request)
    house = table.settings.house if table and not table.ended else context.house_id
    return context.club.library.in_use(House, house)


def _setting(request: Request) -> Response:
    house, table = house_of(request), joined_table(request)
    tables = (*(own.amounts for own in house.games.values()), house.amounts)
    amounts = {name: house.cents(money) for one in tables for name, money in one.items()}
    title = table.title if table and not table.ended and not table.settings.practice else None
    return reply(_Setting(house.currency, [*house.stakes], amounts, is_owner(request), title))


def _start(request: Request) -> Response:
    catalogue = context_of(request).catalogue
    game = catalogue.game(request.path_params["game"])
    return reply(_Text(drafts.starting_text(catalogue, game)))


@with_body
def _import(request: Request) -> Response:
    upload = body_of(request, _Upload)
    return reply(_Text(decode_text(upload.content, quoted(upload.name), MOST_BYTES)))


@with_body
def _review(request: Request) -> Response:
    edit, catalogue = body_of(request, _Edit), context_of(request).catalogue
    return reply(drafts.review(catalogue, house_of(request), edit.text, edit.table))


def _trial(request: Request) -> tuple[Rules, int | None]:
    """Anyone on the home network may try a game out. At a public address it is for those who play here."""
    context = context_of(request)
    if context.site.shared.startswith("https:"):
        require_guest(request)
    trial, house = body_of(request, _Trial), house_of(request)
    game = drafts.parse(context.catalogue, house, trial.text)
    house.require_allowed(game)
    rules = resolve(game, house, trial.options)
    if trial.seats and trial.seats > rules.game.seats:
        raise Refused(f"{game.name} seats {rules.game.seats} at most.")
    return rules, trial.seats


async def _playtest(request: Request) -> Response:
    context = context_of(request)
    job = context.jobs.start(
        _play, *await with_body(_trial)(request), context.limits, seconds=context.limits.long_job_seconds
    )
    return reply(context.jobs.status(job))


def _play(rules: Rules, seats: int | None, bounds: Limits, progress: Callable[[int, int], None]) -> Report:
    from homegame.simulation.playtest import playtest

    return playtest(
        rules, seats, hands=bounds.playtest_hands, seconds=bounds.playtest_seconds, progress=progress
    )


@with_body
def _practise(request: Request) -> Response:
    rules, seats = _trial(request)
    return reply({"url": context_of(request).rooms.open_practice(rules, bots=seats and seats - 1)})


@with_body
def _propose(request: Request) -> Response:
    proposal = body_of(request, _Proposal)
    table, credential = table_of(request)
    try:
        table.apply(credential, commands.Request(proposal.id, commands.Propose(proposal.text)))
    finally:
        context_of(request).rooms.changed(table).result()  # a full disk pauses it, and its screens say so
    return reply({"table": table.title})


@with_body
def _save(request: Request) -> Response:
    require_owner(request)
    context, save, house = context_of(request), body_of(request, _Save), house_of(request)
    text = decode_text(save.text.encode(), "the game", MOST_BYTES)
    if save.replacing is None:
        return reply({"id": context.club.library.add_game(text, house).id})

    catalogue = context.catalogue
    game = drafts.parse(catalogue, house, text)
    house.require_allowed(game)
    namesake = drafts.namesake(catalogue, game)
    if namesake is None or namesake.version is None:
        raise TooLate(f"You have no game called {game.name} to replace.")
    old = catalogue.game(namesake.name)
    path = catalogue.path_of(old)
    versions.require_harmless(context.data, path, text)
    with context.saving:
        versions.supersede(path, save.replacing, path, text)
    context.club.library.forget()
    return reply({"id": old.id})


routes: list[BaseRoute] = [
    Route("/api/workshop", _setting),
    Route("/api/workshop/games/{game}", _start),
    Route("/api/workshop/import", _import, methods=["POST"]),
    Route("/api/workshop/draft", _review, methods=["POST"]),
    Route("/api/workshop/playtest", _playtest, methods=["POST"]),
    Route("/api/workshop/practice", _practise, methods=["POST"]),
    Route("/api/workshop/proposals", _propose, methods=["POST"]),
    Route("/api/workshop/games", _save, methods=["POST"]),
]
