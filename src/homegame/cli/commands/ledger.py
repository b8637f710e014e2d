"""`homegame ledger`."""

from datetime import datetime
from typing import Annotated, Literal

import typer

from homegame.cli.common import DataOption, JsonOption

_IMPORTING = "Importing"


def command(
    night: Annotated[
        int | None, typer.Argument(help="A night's number, from --nights. Left out, the latest.", min=1)
    ] = None,
    nights: Annotated[bool, typer.Option("--nights", help="List every night.")] = False,
    standings: Annotated[bool, typer.Option("--standings", help="Everyone's total over all nights.")] = False,
    tab: Annotated[bool, typer.Option("--tab", help="Who owes whom, over all nights.")] = False,
    by_game: Annotated[bool, typer.Option("--by-game", help="Everyone's total at each game.")] = False,
    seasons: Annotated[bool, typer.Option("--seasons", help="List every season, with its leader.")] = False,
    season: Annotated[
        str | None, typer.Option("--season", help="The standings of one year or quarter: 2026, 2026-Q1.")
    ] = None,
    as_text: Annotated[bool, typer.Option("--text", help="Print the night as text for a chat.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the night as CSV.")] = False,
    as_json: JsonOption = False,
    data: DataOption = None,
    file: Annotated[
        str | None,
        typer.Option(
            "--import",
            metavar="FILE",
            help="Record the night in a PokerNow ledger or a CSV from --csv.",
            rich_help_panel=_IMPORTING,
        ),
    ] = None,
    unpaid: Annotated[
        bool, typer.Option("--unpaid", help="Put it on the tab.", rich_help_panel=_IMPORTING)
    ] = False,
    taken_as: Annotated[
        list[str] | None,
        typer.Option(
            "--as",
            metavar="WHO=NAME",
            help="Who an id or nickname is here. Repeatable.",
            rich_help_panel=_IMPORTING,
        ),
    ] = None,
    unit: Annotated[
        Literal["cents", "whole"] | None,
        typer.Option(help="What PokerNow's amounts count. Left out, cents.", rich_help_panel=_IMPORTING),
    ] = None,
    day: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"],
            metavar="YYYY-MM-DD",
            help="Its day, if the file leaves that in doubt.",
            rich_help_panel=_IMPORTING,
        ),
    ] = None,
    another: Annotated[
        bool,
        typer.Option(
            "--another",
            help="It is not the night of that day which it looks like.",
            rich_help_panel=_IMPORTING,
        ),
    ] = False,
) -> None:
    """Show who won and who pays whom, past nights and the standings. It works while a table is running."""
    from homegame.cli import ledger_tables
    from homegame.files import data_folder
    from homegame.night.money.seasons import read_season

    if as_text + as_csv + as_json > 1:
        raise typer.BadParameter("choose one of --text, --csv and --json")
    standings = standings or by_game or season is not None
    if nights + standings + seasons + tab + (night is not None or as_text or as_csv) > 1:
        raise typer.BadParameter(
            "choose one night (with --text or --csv), or --nights, --seasons, --tab "
            "or --standings (with --season or --by-game)"
        )
    within = None if season is None else read_season(season)
    form = "text" if as_text else "csv" if as_csv else "json" if as_json else None
    if file is not None:
        from homegame.cli.ledger_import import import_night
        from homegame.night.money.imports.past import Answers

        if nights or standings or seasons or tab or night:
            raise typer.BadParameter("--import prints the night that it records, so it goes with no other")
        answers = Answers(unit=unit, day=day.date() if day else None, another=another)
        ledger_tables.show_ledger(
            import_night(file, data_folder(data), answers, taken_as or (), not unpaid), form
        )
        return
    if unpaid or taken_as or unit or day or another:
        raise typer.BadParameter("--unpaid, --as, --unit, --day and --another go with --import")
    backup = data and data.expanduser()
    with ledger_tables.open_books(backup if backup and backup.is_file() else data_folder(data)) as books:
        if nights:
            ledger_tables.show_nights(books.nights(), as_json)
        elif tab:
            ledger_tables.show_tab(books, as_json)
        elif seasons:
            ledger_tables.show_seasons({each: books.standings(each) for each in books.seasons()}, as_json)
        elif by_game:
            ledger_tables.show_games(books.by_game(within), as_json)
        elif standings:
            ledger_tables.show_standings(books.standings(within), as_json, within)
        else:
            ledger = books.ledger(night or books.latest())
            ledger_tables.show_ledger(ledger, form)
            if form is None and night is None and any(len(each.nights) > 1 for each in books.standings()):
                ledger_tables.show_standings(books.standings(), as_json=False)
