"""Ledgers, past nights and standings, drawn for the terminal."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rich import box
from rich.table import Table
from rich.text import Text

from homegame.cli.common import print_json
from homegame.cli.terminal import out
from homegame.money import Cents, format_money
from homegame.night.clock import Clock
from homegame.night.errors import NotFound
from homegame.night.money import reports
from homegame.night.money.books import Books, NightSummary, Standings
from homegame.night.money.game_results import GameResults
from homegame.night.money.ledger import Ledger
from homegame.night.money.seasons import Season
from homegame.night.money.tab import Tab
from homegame.night.people.visitor import Visitor
from homegame.night.storage import database
from homegame.night.storage.store import Store
from homegame.rules.names import listed

_CHART_NIGHTS = 20


@contextmanager
def open_books(folder: Path) -> Iterator[Books]:
    """For reading only, so it takes no lock and can run beside a server. A database alone will do."""
    if not database.in_or_at(folder).exists():
        raise NotFound(f"No night has been played yet in {folder}. `homegame` starts one.")
    with closing(Store(folder, writable=False)) as store:
        yield Books(store, Clock())


def show_ledger(ledger: Ledger, form: str | None) -> None:
    if form == "json":
        print_json(ledger)
    elif form == "text":
        print(reports.as_text(ledger), end="")
    elif form == "csv":
        sys.stdout.buffer.write(reports.as_csv(ledger).encode())  # UTF-8, with its own line ends
        sys.stdout.flush()
    else:
        _draw_ledger(ledger)


def show_nights(nights: list[NightSummary], as_json: bool) -> None:
    if as_json:
        print_json(nights)
        return
    table = _table("Night", "Date", "Title", "Hands", "Players", "Best", left=(1, 2, 5))
    for night in nights:
        state = {"practice": " (practice)", "chips": " (chips)"}.get(night.kind, "")
        best = [f"{name} {reports.signed(due, night.currency)}" for name, due in night.results if due > 0]
        table.add_row(
            str(night.night),
            night.day.isoformat(),
            night.title + (state or ("" if night.ended else " (open)")),
            "" if night.kind == "chips" else str(night.hands),
            str(len(night.results)),
            best[0] if best else "",
        )
    out.print(table if nights else "No night has been played yet.")


def show_standings(standings: list[Standings], as_json: bool, season: Season | None = None) -> None:
    if as_json:
        print_json(standings)
        return
    if not standings:
        when = f"for {season.id}" if season else "yet"
        out.print(f"There are no standings {when}: they need a night on which two people played for money.")
    for each in standings:
        totals = [total for record in each.players for total in record.running[-_CHART_NIGHTS:]]
        table = _table("Player", "Nights", "Total", "Best", "Worst", "Night by night", left=(0, 5))
        for record in each.players:
            amounts = (_signed(cents, each.currency) for cents in (record.total, record.best, record.worst))
            chart = _chart(record.running[-_CHART_NIGHTS:], min(totals), max(totals))
            table.add_row(record.name, str(record.nights), *amounts, chart)
        count = len(each.nights)
        heading = f"Standings after {count} night{'' if count == 1 else 's'}"
        out.print(f"\n{season.name}. {heading}" if season else f"\n{heading}", style="bold")
        out.print(table)


def show_tab(books: Books, as_json: bool) -> None:
    accounts = Tab(books.store, Clock()).statement(Visitor()).accounts
    if as_json:
        print_json(accounts)
        return
    debts = [
        f"{debt.payer.name} owes {debt.payee.name} {format_money(debt.amount, account.currency)}"
        for account in accounts
        for debt in account.debts
    ]
    out.print("\n".join(debts) or "Nobody owes anything.")


def show_seasons(seasons: dict[Season, list[Standings]], as_json: bool) -> None:
    if as_json:
        print_json([{"id": each.id, "name": each.name, "standings": seasons[each]} for each in seasons])
        return
    table = _table("Season", "When", "Nights", "Leader", "Total", left=(0, 1, 3))
    for season, standings in seasons.items():
        for each in standings:
            most = each.players[0].total
            leaders = listed([record.name for record in each.players if record.total == most])
            table.add_row(
                season.id, season.name, str(len(each.nights)), leaders, _signed(most, each.currency)
            )
    out.print(table if seasons else "No season has been played yet.")


def show_games(results: list[GameResults], as_json: bool) -> None:
    if as_json:
        print_json(results)
        return
    table = _table("Game", "Player", "Hands", "Total", left=(0, 1))
    for each in results:
        for result in each.games:
            for place, record in enumerate(result.players):
                total = _signed(record.total, each.currency)
                table.add_row("" if place else result.game, record.name, str(record.hands), total)
    out.print(
        table if table.rows else "There are no results by game: they need hands played for money at a table."
    )


def _draw_ledger(ledger: Ledger) -> None:
    currency, due_differs = ledger.currency, any(row.due != row.net for row in ledger.rows)
    table = _table("Player", "Bought in", "Cashed out", "Chips", "Net", *["Real money"] * due_differs)
    for row in ledger.rows:
        table.add_row(
            row.name + (" (bot)" if row.bot else ""),
            *(format_money(cents, currency) for cents in (row.bought_in, row.cashed_out, row.chips)),
            _signed(row.net, currency),
            *["" if row.bot else _signed(row.due, currency)] * due_differs,
        )
    out.print(reports.heading(ledger), style="bold")
    out.print(table)
    for lines in reports.tournaments(ledger):
        out.print(*lines, sep="\n  ", end="\n\n")
    for correction in reports.corrections(ledger):
        out.print(f"Corrected by the host: {correction}")
    if ledger.warning:
        out.print(ledger.warning, style="yellow")
    if ledger.note:
        out.print(ledger.note)
    for payment in reports.who_pays(ledger):
        out.print(payment, style="bold")


def _table(*headings: str, left: tuple[int, ...] = (0,)) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="left" if column in left else "right", overflow="fold")
    return table


def _signed(cents: Cents, currency: str) -> Text:
    return Text(reports.signed(cents, currency), "green" if cents > 0 else "red" if cents else "")


def _chart(totals: list[Cents], least: Cents, most: Cents) -> str:
    bars = "▁▂▃▄▅▆▇█" if out.encoding.startswith("utf") else "_.-=^"
    return "".join(bars[(total - least) * (len(bars) - 1) // max(1, most - least)] for total in totals)
