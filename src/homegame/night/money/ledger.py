"""A night's money: what each player put in and took out, and who pays whom."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from homegame.errors import BadInput
from homegame.money import MOST_CENTS, Cents, format_money
from homegame.night import capacity
from homegame.night.money.payments import fewest_payments, scaled_to_zero
from homegame.night.people.typed import likeness, night_title, one_line, player_name
from homegame.night.storage.contest import Ending

Kind = Literal["table", "practice", "chips"]
"""Played at a table for money; played for nothing; played with real chips and recorded afterwards."""
EntryKind = Literal[
    "buy-in", "rebuy", "cash-out", "correction",
    "entry", "tournament rebuy", "add-on", "refund", "prize", "bounty",
]  # fmt: skip
TOURNAMENT_KINDS: dict[EntryKind, tuple[int, int]] = {
    "entry": (1, 0),
    "tournament rebuy": (1, 0),
    "add-on": (1, 0),
    "refund": (-1, 0),
    "prize": (0, 1),
    "bounty": (0, 1),
}
"""How each counts in a player's `bought_in` and `cashed_out`. None of them moves his `chips`."""

CHIPS_TITLE = "Kitchen table"
_BOTS_NOTE = "Money won from bots or lost to them is play money, so only the rest is paid."
_PRACTICE_NOTE = "This was practice, so nobody owes anything."


class Row(Struct):
    name: str
    bot: bool = False
    bought_in: Cents = 0
    cashed_out: Cents = 0
    chips: Cents = 0
    """As of the last finished hand. During a tournament, the money that he has paid into it."""
    corrected: Cents = 0
    """The part of `net` that came from the host's corrections."""
    net: Cents = 0
    """`chips + cashed_out - bought_in`. A table's nets sum to zero."""
    due: Cents = 0
    """Real money that he is owed, or if negative owes. These always sum to zero."""
    person: int | None = None
    """Which of the regulars he is. None for a bot, at practice, and in a count that has not been recorded."""


class Payment(Struct, frozen=True):
    payer: str
    payee: str
    amount: Cents


class Entry(Struct, frozen=True):
    at: datetime
    kind: EntryKind
    name: str
    amount: Cents
    note: str


class Placing(Struct, frozen=True):
    place: int
    name: str
    bot: bool
    paid: Cents
    """For his entry, rebuys and add-ons, with the bounties on his head."""
    prize: Cents
    bounties: Cents


class TournamentResult(Struct, frozen=True):
    ending: Ending
    places: list[Placing]
    """From first place down."""


class Ledger(Struct, kw_only=True):
    night: int | None = None
    """None for a count that has not been recorded."""
    title: str
    day: date | None = None
    currency: str
    kind: Kind
    ended: bool = True
    hands: int = 0
    rows: list[Row]
    """The biggest winner first."""
    payments: list[Payment] = []
    entries: list[Entry] = []
    warning: str | None = None
    """Set when real chips do not add up."""
    note: str | None = None
    """Why `due` differs from `net`, where bots or practice are the cause; or that a tournament is open."""
    tournaments: list[TournamentResult] = []
    """Those that are over, in the order played. Their money is in `rows` too."""


class Count(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's night with real chips."""

    name: str
    bought_in: Annotated[int, Meta(ge=0, le=MOST_CENTS)]
    final: Annotated[int, Meta(ge=0, le=MOST_CENTS)]


def count_chips(counts: Sequence[Count], currency: str = "$", title: str = CHIPS_TITLE) -> Ledger:
    """Settle a night played with real chips. If they do not add up, the ledger has a warning."""
    if not 2 <= len(counts) <= capacity.PLAYERS:
        raise BadInput(f"A night takes from 2 to {capacity.PLAYERS} players, not {len(counts)}.")
    rows: dict[str, Row] = {}
    for count in counts:
        name = player_name(count.name)
        if likeness(name) in rows:
            raise BadInput(f"{name} is listed twice. Add the buy-ins together, or tell the names apart.")
        if not (0 <= count.bought_in <= MOST_CENTS and 0 <= count.final <= MOST_CENTS):
            raise BadInput(f"{name}'s amounts must be from nothing to {format_money(MOST_CENTS, currency)}.")
        rows[likeness(name)] = Row(name=name, bought_in=count.bought_in, cashed_out=count.final)
    sign = one_line(currency, "currency", 8)
    return settle(Ledger(title=night_title(title), currency=sign, kind="chips", rows=list(rows.values())))


def reckon(rows: list[Row], for_money: bool) -> None:
    """Fill in each row's `net` and `due`, and put the winners first."""
    for row in rows:
        row.net = row.chips + row.cashed_out - row.bought_in
    rows.sort(key=lambda row: -row.net)
    if for_money:
        people = [row for row in rows if not row.bot]
        for row, due in zip(people, scaled_to_zero([row.net for row in people]), strict=True):
            row.due = due


def by_person(rows: list[Row]) -> list[Row]:
    """Reckoned rows, with those of one person added together: he may have sat under two names."""
    joined: dict[object, Row] = {}
    for row in rows:
        first = joined.setdefault(row.person or row.name, row)
        if first is not row:
            for amount in ("bought_in", "cashed_out", "chips", "corrected", "net", "due"):
                setattr(first, amount, getattr(first, amount) + getattr(row, amount))
    return sorted(joined.values(), key=lambda row: -row.net)


def settle(ledger: Ledger, for_money: bool = True) -> Ledger:
    """Complete a ledger whose rows have their buy-ins, cash-outs and chips."""
    reckon(ledger.rows, for_money)
    rows = ledger.rows = by_person(ledger.rows)
    ledger.payments = [
        Payment(rows[payer].name, rows[payee].name, amount)
        for payer, payee, amount in fewest_payments([row.due for row in rows])
    ]
    if not for_money:
        ledger.note = _PRACTICE_NOTE
    elif any(row.bot and row.net for row in rows):
        ledger.note = _BOTS_NOTE
    if surplus := sum(row.net for row in rows):
        ledger.warning = _mismatch(sum(row.bought_in for row in rows), surplus, ledger.currency)
    return ledger


def _mismatch(bought: Cents, surplus: Cents, currency: str) -> str:
    gap, remedy = ("more", "winners get") if surplus > 0 else ("less", "losers pay")
    return (
        f"The chips come to {format_money(bought + surplus, currency)}, which is "
        f"{format_money(abs(surplus), currency)} {gap} than the {format_money(bought, currency)} bought in. "
        f"Count again, and look for a forgotten rebuy. As it stands, the {remedy} that much less."
    )
