"""The tables of people, and of which person each night's players were. Bots and practice have none."""

import sqlite3
from collections.abc import Sequence

from msgspec import Struct

from homegame.night.people.roster import Person, Roster
from homegame.night.storage.seals import opened, sealed

Attendance = dict[int, int]
"""For each player of one night, the id of his record."""


class Arrival(Struct, frozen=True):
    """A player who is new to a night. His record is found by `person`, `outside_id` or `name`, or is made."""

    player: int
    name: str
    person: int | None = None
    outside_id: str | None = None


def roster(sql: sqlite3.Connection) -> Roster:
    return Roster(opened(row[0], Person) for row in sql.execute("SELECT person FROM people ORDER BY id"))


def attendance(sql: sqlite3.Connection, night: int) -> Attendance:
    return dict(sql.execute("SELECT player, person FROM attendance WHERE night = ?", (night,)))


def all_attendance(sql: sqlite3.Connection) -> dict[int, Attendance]:
    nights: dict[int, Attendance] = {}
    for night, player, person in sql.execute("SELECT night, player, person FROM attendance"):
        nights.setdefault(night, {})[player] = person
    return nights


def sittings(sql: sqlite3.Connection, records: Sequence[Person]) -> list[tuple[int, int]]:
    """The night and the player of each time that one of these sat down."""
    query = "SELECT night, player FROM attendance WHERE person = ?"
    return [sitting for record in records for sitting in sql.execute(query, (record.id,))]


def add(sql: sqlite3.Connection, name: str) -> Person:
    (id,) = sql.execute(
        "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'people'"
    ).fetchone()
    save(sql, person := Person(id=id, name=name))
    return person


def save(sql: sqlite3.Connection, person: Person) -> None:
    sql.execute("INSERT OR REPLACE INTO people VALUES (?,?)", (person.id, sealed(person)))


def tie(sql: sqlite3.Connection, night: int, player: int, person: int) -> None:
    sql.execute("INSERT OR REPLACE INTO attendance VALUES (?,?,?)", (night, player, person))


def enrol(sql: sqlite3.Connection, night: int, arrivals: Sequence[Arrival]) -> None:
    known = roster(sql)
    for arrival in arrivals:
        outside_id = arrival.outside_id
        by_id = known.known_outside_as(outside_id) if outside_id else None
        person = known.records.get(arrival.person or 0) or by_id or known.called(arrival.name)
        person = person or add(sql, arrival.name)
        known.records[person.id] = person
        if outside_id and not by_id:
            person.outside_ids.append(outside_id)
            save(sql, person)
        tie(sql, night, arrival.player, person.id)


def drop_unused(sql: sqlite3.Connection) -> None:
    """Forget those of whom no night and no payment is left, so that their names are free again."""
    known = roster(sql)
    used = sql.execute(
        "SELECT person FROM attendance UNION SELECT payer FROM payments WHERE NOT undone "
        "UNION SELECT payee FROM payments WHERE NOT undone"
    )
    kept = {known.person(id).id for (id,) in used}
    for id in known.records:
        if known.person(id).id not in kept:
            sql.execute("DELETE FROM people WHERE id = ?", (id,))
