"""Routes that only read: rules cards, the picker, past hands, ledgers and past nights."""

from msgspec import Struct
from msgspec.structs import asdict
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from homegame import wire
from homegame.history.writing import can_write, write_phh
from homegame.night.commands import Options
from homegame.night.money import reports
from homegame.night.money.books import Standings
from homegame.night.money.ledger import Ledger
from homegame.night.money.seasons import Season, read_season
from homegame.night.views.replays import HandRecord, replay
from homegame.rules.guide import guesses
from homegame.rules.house import House
from homegame.rules.resolver import resolve
from homegame.rules.text.cards import rules_card
from homegame.server.compute import tasks
from homegame.server.context import context_of
from homegame.server.http.access import known_table, require_guest, table_of
from homegame.server.http.api import download, reply, whole_number
from homegame.server.refusals import NotFound


class _SeasonStandings(Struct):
    seasons: list[tuple[str, str]]
    """The id and the name of each that may be asked for."""
    standings: list[Standings]


class Guesses(Struct, frozen=True):
    """What a search may have meant, where no name holds its words."""

    games: list[str]
    ban: str | None
    """The house may ban a name that no game has."""


def _guesses(request: Request) -> Response:
    context, table, text = context_of(request), known_table(request), request.query_params.get("text", "")
    house = context.club.library.in_use(House, table.settings.house) if table else context.house
    return reply(Guesses([game.id for game in guesses(text, context.catalogue.games())], house.ban_on(text)))


def _game_card(request: Request) -> Response:
    context, table, game = context_of(request), known_table(request), request.path_params["game"]
    options = wire.decode(request.query_params.get("options") or "{}", Options)
    return reply(rules_card(table.preview(game, options) if table else context.rules(game, options)))


def _called_card(request: Request) -> Response:
    table, _ = table_of(request)
    rules = table.rules()
    if rules is None:
        raise NotFound("No game has been called yet.")
    return reply(rules_card(rules))


def _picker(request: Request) -> Response:
    table, _ = table_of(request)
    return reply(table.picker())


def _proposal(request: Request) -> Response:
    table, _ = table_of(request)
    catalogue, text = context_of(request).catalogue, table.proposal_text(_number(request))
    house = context_of(request).club.library.in_use(House, table.settings.house)
    return reply({"text": text, "card": rules_card(resolve(catalogue.parse_game(text, house=house), house))})


def _past_hands(request: Request) -> Response:
    table, _ = table_of(request)
    before = request.query_params.get("before")
    return reply(table.past_hands(whole_number(before, "`before`") if before else None))


def _record(request: Request) -> HandRecord:
    table, viewer = table_of(request)
    return table.hand_record(viewer, _number(request))


def _replay(request: Request) -> Response:
    seen = _record(request)
    fields = asdict(replay(_number(request), seen))
    rules = fields.pop("rules")
    told = {"card": rules_card(rules), "currency": rules.currency, "phh": can_write(rules, seen.events)}
    return reply(fields | told)


def _phh(request: Request) -> Response:
    seen = _record(request)
    return download(write_phh(seen.rules, seen.events), f"hand-{_number(request)}.phh")


async def _chances(request: Request) -> Response:
    seen = await run_in_threadpool(_record, request)
    jobs = context_of(request).jobs
    return reply(await jobs.run(tasks.chances_by_card, seen.rules, seen.events, seen.seat))


def _tonight(request: Request) -> Response:
    table, _ = table_of(request)
    return _in_asked_form(request, table.ledger())


def _tonights_recap(request: Request) -> Response:
    table, _ = table_of(request)
    return reply(context_of(request).club.recaps.of(table.night))


def _correction(request: Request) -> Response:
    table, _ = table_of(request)
    parts = (
        whole_number(request.query_params.get(name, ""), f"`{name}`") for name in ("giver", "taker", "amount")
    )
    return reply(table.correction_warnings(*parts))


def _nights(request: Request) -> Response:
    require_guest(request)
    books = context_of(request).club.books
    return reply({"nights": books.nights(), "standings": books.standings()})


def _night(request: Request) -> Response:
    require_guest(request)
    return _in_asked_form(request, context_of(request).club.books.ledger(_number(request)))


def _recap(request: Request) -> Response:
    require_guest(request)
    return reply(context_of(request).club.recaps.of(_number(request)))


def _standings(request: Request) -> Response:
    require_guest(request)
    books = context_of(request).club.books
    seasons = [(season.id, season.name) for season in books.seasons()]
    return reply(_SeasonStandings(seasons, books.standings(_season(request))))


def _by_game(request: Request) -> Response:
    require_guest(request)
    return reply(context_of(request).club.books.by_game(_season(request)))


def _season(request: Request) -> Season | None:
    asked = request.query_params.get("season")
    return read_season(asked) if asked else None


def _in_asked_form(request: Request, ledger: Ledger) -> Response:
    match request.path_params.get("form"):
        case None:
            return reply(ledger)
        case "txt":
            return download(reports.as_text(ledger), f"ledger-{ledger.day}.txt")
        case "csv":
            return download(reports.as_csv(ledger), f"ledger-{ledger.day}.csv", "text/csv")
    raise NotFound("A ledger comes as .txt or .csv.")


def _number(request: Request) -> int:
    return whole_number(request.path_params["number"], "The number in the address")


routes: list[BaseRoute] = [
    Route("/api/games/{game}/card", _game_card),
    Route("/api/guesses", _guesses),
    Route("/api/table/card", _called_card),
    Route("/api/table/games", _picker),
    Route("/api/table/proposals/{number}", _proposal),
    Route("/api/table/hands", _past_hands),
    Route("/api/table/hands/{number}", _replay),
    Route("/api/table/hands/{number}/chances", _chances),
    Route("/api/table/hands/{number}/phh", _phh),
    Route("/api/table/ledger", _tonight),
    Route("/api/table/ledger.{form}", _tonight),
    Route("/api/table/recap", _tonights_recap),
    Route("/api/table/correction", _correction),
    Route("/api/standings", _standings),
    Route("/api/standings/games", _by_game),
    Route("/api/nights", _nights),
    Route("/api/nights/{number}", _night),
    Route("/api/nights/{number}/recap", _recap),
    Route("/api/nights/{number}/ledger.{form}", _night),
]
