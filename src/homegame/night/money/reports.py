"""A ledger as text for a chat, and as CSV for a spreadsheet."""

import csv
import io
import unicodedata

from homegame.money import Cents, format_money
from homegame.night.formats import FORMATS
from homegame.night.money.ledger import Ledger, Placing
from homegame.night.storage.contest import Ending
from homegame.rules.text.words import capital, ordinal

_FORMULA_STARTS = ("=", "+", "-", "@")
_COLUMNS = (
    "date",
    "player",
    "bot",
    "bought in",
    "cashed out",
    "chips",
    "corrected",
    "net",
    "due",
    "currency",
)
_TOURNAMENT_COLUMNS = ("place", "prizes", "bounties")
_ENDINGS: dict[Ending, str] = {"won": "", "deal": ", ended by a deal", "stopped": ", stopped and paid by ICM"}


def signed(cents: Cents, currency: str) -> str:
    """`+$2.50`, `-50c`, `even`."""
    return ("+" if cents > 0 else "") + format_money(cents, currency) if cents else "even"


def heading(ledger: Ledger) -> str:
    """`Poker night, 9 January 2026 (41 hands)`."""
    day = f", {ledger.day.day} {ledger.day:%B %Y}" if ledger.day else ""
    hands = f"{ledger.hands} hand{'' if ledger.hands == 1 else 's'}{'' if ledger.ended else ' so far'}"
    return ledger.title + day + ("" if ledger.kind == "chips" else f" ({hands})")


def who_pays(ledger: Ledger) -> list[str]:
    if not FORMATS[ledger.kind].for_money:
        return []
    return [
        f"{payment.payer} pays {payment.payee} {format_money(payment.amount, ledger.currency)}"
        for payment in ledger.payments
    ] or ["Nobody owes anything."]


def corrections(ledger: Ledger) -> list[str]:
    """The host's corrections, which anyone who pays by this ledger should see."""
    return [
        f"{entry.name} {signed(entry.amount, ledger.currency)}: {entry.note}"
        for entry in ledger.entries
        if entry.note
    ]


def tournaments(ledger: Ledger) -> list[list[str]]:
    """For each, a heading and a line for each place."""
    return [
        [
            f"Tournament{f' {number}' * (len(ledger.tournaments) > 1)}{_ENDINGS[result.ending]}:",
            *(_placed(placing, ledger.currency) for placing in result.places),
        ]
        for number, result in enumerate(ledger.tournaments, 1)
    ]


def _placed(placing: Placing, currency: str) -> str:
    parts = ((placing.prize, ""), (placing.bounties, " in bounties"))
    won = " and ".join(format_money(cents, currency) + words for cents, words in parts if cents)
    return f"{capital(ordinal(placing.place))}: {placing.name}{won and ', '}{won}"


def as_text(ledger: Ledger) -> str:
    """Short lines with no columns, since chats use proportional type."""
    results = [
        f"{row.name}{' (bot)' if row.bot else ''}: {signed(row.net, ledger.currency)}" for row in ledger.rows
    ]
    corrected = corrections(ledger)
    paragraphs = (
        [heading(ledger)],
        results,
        *tournaments(ledger),
        ["Corrections by the host:", *corrected] if corrected else [],
        [remark for remark in (ledger.warning, ledger.note) if remark],
        who_pays(ledger),
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def as_csv(ledger: Ledger) -> str:
    """A row for each player, with the payments that he makes and then how he did in any tournaments."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow((*_COLUMNS, "pays", *(_TOURNAMENT_COLUMNS if ledger.tournaments else ())))
    for row in ledger.rows:
        amounts = (row.bought_in, row.cashed_out, row.chips, row.corrected, row.net, row.due)
        pays = (
            f"{_decimal(paid.amount)} to {paid.payee}" for paid in ledger.payments if paid.payer == row.name
        )
        writer.writerow((
            ledger.day or "",
            _inert(row.name),
            "yes" if row.bot else "no",
            *map(_decimal, amounts),
            _inert(ledger.currency),
            _inert(", ".join(pays)),
            *(_in_tournaments(ledger, row.name) if ledger.tournaments else ()),
        ))  # fmt: skip
    return text.getvalue()


def _in_tournaments(ledger: Ledger, name: str) -> tuple[str, str, str]:
    own = [placing for result in ledger.tournaments for placing in result.places if placing.name == name]
    places = " and ".join(str(placing.place) for placing in own)
    return places, _decimal(sum(each.prize for each in own)), _decimal(sum(each.bounties for each in own))


def _decimal(cents: Cents) -> str:
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100}.{abs(cents) % 100:02}"


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula, also where it takes ";" for ","."""
    return ";".join(f"'{part}" if _is_formula(part) else part for part in text.split(";"))


def unguarded(cell: str) -> str:
    """The text that `as_csv` was given for a cell, whether or not a spreadsheet has kept its apostrophes."""
    return ";".join(
        part[1:] if part[:1] == "'" and _is_formula(part[1:]) else part for part in cell.split(";")
    )


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_STARTS)
