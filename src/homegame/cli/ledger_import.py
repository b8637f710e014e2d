"""`homegame ledger --import`."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import typer

from homegame.cli.common import read_input
from homegame.cli.terminal import err
from homegame.errors import BadInput
from homegame.night.clock import Clock
from homegame.night.club import store_beside_server
from homegame.night.money.books import Books
from homegame.night.money.imports.importer import Importer, Report
from homegame.night.money.imports.past import Answers, PastNight, Question, Unclear
from homegame.night.money.imports.readers import MOST_BYTES, read_night
from homegame.night.money.ledger import Ledger
from homegame.night.people.typed import likeness, player_name
from homegame.rules.catalogue import Catalogue
from homegame.rules.house import HOME, House

_HOW_TO_ANSWER: dict[Question, str] = {
    "unit": "Say which it counts in with --unit cents or --unit whole.",
    "day": "Say which day it was with --day, written like 2026-03-31.",
    "another": "If it is another night, add --another.",
}


def import_night(file: str, folder: Path, answers: Answers, taken_as: Iterable[str], paid: bool) -> Ledger:
    """The folder is not touched until the file has been read. What was done is told on standard error."""
    text = read_input(file, MOST_BYTES)
    try:
        past = read_night(text, answers)
    except BadInput as error:
        advice = f" {_HOW_TO_ANSWER[error.question]}" if isinstance(error, Unclear) else ""
        raise BadInput(f"{file}: {error}{advice}") from None
    rulings = dict(_ruling(typed, past) for typed in taken_as)
    currency = past.currency or Catalogue(folder).find(House, HOME).currency
    with closing(store_beside_server(folder)) as store:
        report = Importer(store, Clock()).bring_in([(past, answers)], rulings, currency, paid=paid)
        (outcome,) = report.outcomes
        if outcome.fate == "doubtful":
            raise BadInput(f"{file}: {outcome.told} {_HOW_TO_ANSWER['another']}")
        err.print("\n".join(_remarks(report, past, answers, paid)), soft_wrap=True)
        return Books(store, Clock()).ledger(outcome.night.night)


def _ruling(typed: str, past: PastNight) -> tuple[str, str]:
    who, _, name = typed.rpartition("=")
    if not who:
        raise typer.BadParameter(f"{typed!r}: write ID=NAME or NICKNAME=NAME", param_hint="--as")
    by_id = [each for each in past.entrants if each.key == who.strip()]
    meant = by_id or [each for each in past.entrants if likeness(who) in map(likeness, each.nicknames)]
    if len(meant) != 1:
        cause = "several have that nickname, so give an id" if meant else "nobody in the file is called that"
        raise typer.BadParameter(f"{typed!r}: {cause}", param_hint="--as")
    return meant[0].key, player_name(name)


def _remarks(report: Report, past: PastNight, answers: Answers, paid: bool) -> Iterable[str]:
    (outcome,) = report.outcomes
    if outcome.fate == "new":
        yield f"Recorded as night {outcome.night.night}, and {'taken as paid' if paid else 'put on the tab'}."
    else:
        yield f"{outcome.told} {_HOW_TO_ANSWER['another']}" if outcome.fate == "twin" else outcome.told
    if report.matches and past.unit == "cents" and not answers.unit:
        yield "Its amounts were read as cents. If the game had no cents, import it again with --unit whole."
    names = [each.name for each in report.matches]
    for each in report.matches:
        if each.nicknames != [each.name] or names.count(each.name) > 1:
            id = f" ({each.key})" if each.key_is_id else ""
            yield f"{' / '.join(each.nicknames)}{id} is taken for {each.name}."
