"""What people bring from earlier hands and nights: the games that they have played, and their habits."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from homegame.night.storage import people
from homegame.night.storage.seals import opened
from homegame.night.storage.state import NightState


class Debut(NamedTuple):
    card: int
    """`Called.card`."""
    player: int


def record(sql: sqlite3.Connection, night: int, debuts: Iterable[Debut]) -> None:
    for card, player in debuts:
        sql.execute("INSERT OR IGNORE INTO debuts VALUES (?,?,?)", (card, night, player))


def who_has_played(sql: sqlite3.Connection, night: int, card: int) -> set[int]:
    """Of this night's players. One who has no record, as at practice, has only this night to go by."""
    query = (
        "SELECT night, player, person FROM debuts LEFT JOIN attendance USING (night, player) WHERE card = ?"
    )
    debuts, roster = sql.execute(query, (card,)).fetchall(), people.roster(sql)
    veterans = {roster.person(person).id for _, _, person in debuts if person is not None}
    tonight = people.attendance(sql, night).items()
    return {player for when, player, _ in debuts if when == night} | {
        player for player, person in tonight if roster.person(person).id in veterans
    }


def habits_of(sql: sqlite3.Connection, name: str) -> dict[str, bool]:
    """As they were at the last table of the person whom this name leads to."""
    roster = people.roster(sql)
    record = roster.called(name)
    ids = [part.id for part in roster.parts(roster.person(record.id).id)] if record else []
    query = f"""SELECT state, player FROM attendance JOIN nights ON nights.id = night
        WHERE person IN ({",".join("?" * len(ids))}) AND link IS NOT NULL ORDER BY night DESC LIMIT 1"""
    for state, player in sql.execute(query, ids):
        return dict(opened(state, NightState).players[player].habits)
    return {}
