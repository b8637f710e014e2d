"""The tables of the tab: payments that were ticked, who was last told to pay whom, and settled nights."""

import sqlite3
from datetime import datetime

from msgspec import Struct

from homegame.money import Cents
from homegame.night.storage.seals import opened, sealed
from homegame.night.storage.state import NightState

Plan = list[tuple[int, int, Cents]]
"""Who pays whom how much, by the ids of people."""


class StoredPayment(Struct, frozen=True):
    at: datetime
    currency: str
    payer: int
    payee: int
    amount: Cents
    ticked_by: int | None
    """None for an owner or host who had no seat."""


def payments(sql: sqlite3.Connection) -> dict[int, StoredPayment]:
    """By number, oldest first, without those that were undone."""
    rows = sql.execute("SELECT id, payment FROM payments WHERE NOT undone ORDER BY id")
    return {number: opened(payment, StoredPayment) for number, payment in rows}


def last_number(sql: sqlite3.Connection) -> int:
    return int(sql.execute("SELECT coalesce(max(id), 0) FROM payments").fetchone()[0])


def has_receipt(sql: sqlite3.Connection, receipt: str) -> bool:
    return sql.execute("SELECT 1 FROM payments WHERE receipt = ?", (receipt,)).fetchone() is not None


def add(sql: sqlite3.Connection, receipt: str, payment: StoredPayment) -> None:
    values = (receipt, payment.payer, payment.payee, sealed(payment))
    sql.execute("INSERT INTO payments (receipt, payer, payee, payment, undone) VALUES (?,?,?,?,0)", values)


def undo(sql: sqlite3.Connection, number: int) -> None:
    """The row stays, so that a late copy of its request is still recognised."""
    sql.execute("UPDATE payments SET undone = 1 WHERE id = ?", (number,))


def plan(sql: sqlite3.Connection, currency: str) -> Plan:
    row = sql.execute("SELECT debts FROM plans WHERE currency = ?", (currency,)).fetchone()
    return opened(row[0], Plan) if row else []


def keep_plan(sql: sqlite3.Connection, currency: str, debts: Plan) -> None:
    sql.execute("INSERT OR REPLACE INTO plans VALUES (?,?)", (currency, sealed(debts)))


def settled(sql: sqlite3.Connection) -> dict[int, NightState]:
    """The nights that were paid outside the tab, each as it stood then."""
    return {
        night: opened(state, NightState) for night, state in sql.execute("SELECT night, state FROM settled")
    }


def mark_settled(sql: sqlite3.Connection, night: int, is_settled: bool) -> None:
    sql.execute("DELETE FROM settled WHERE night = ?", (night,))
    if is_settled:
        sql.execute("INSERT INTO settled SELECT id, state FROM nights WHERE id = ?", (night,))
