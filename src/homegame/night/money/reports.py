"""A ledger as text for a chat, and as CSV for a spreadsheet."""

import csv
import io
import unicodedata

from homegame.money import Cents, format_money
from homegame.night.formats import FORMATS
from homegame.night.money.ledger import Ledger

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


def as_text(ledger: Ledger) -> str:
    """Short lines with no columns, since chats use proportional type."""
    results = [
        f"{row.name}{' (bot)' if row.bot else ''}: {signed(row.net, ledger.currency)}" for row in ledger.rows
    ]
    corrected = corrections(ledger)
    paragraphs = (
        [heading(ledger)],
        results,
        ["Corrections by the host:", *corrected] if corrected else [],
        [remark for remark in (ledger.warning, ledger.note) if remark],
        who_pays(ledger),
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def as_csv(ledger: Ledger) -> str:
    """A row for each player, with the payments that he makes in the last column."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow((*_COLUMNS, "pays"))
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
        ))  # fmt: skip
    return text.getvalue()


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
