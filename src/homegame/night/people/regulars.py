"""Knowing the regulars, and mending what the club has wrong about them. No money is ever edited for it."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import date

from msgspec import Struct

from homegame.night.errors import Forbidden, NameTaken, NotFound, Refused
from homegame.night.people.roster import Person, Roster
from homegame.night.people.tokens import digest
from homegame.night.people.typed import likeness, player_name
from homegame.night.people.visitor import Visitor
from homegame.night.storage import people
from homegame.night.storage.store import Store


class Regular(Struct, frozen=True):
    person: int
    name: str
    nights: int


class Sitting(Struct, frozen=True):
    night: int
    player: int
    title: str
    day: date


class Profile(Struct, frozen=True):
    name: str
    former: list[str]
    merged: list[Regular]
    """Those who were merged into him, and can be split off again."""
    sittings: list[Sitting]
    """Newest first."""


class Regulars:
    def __init__(self, store: Store) -> None:
        self._store = store

    def everybody(self) -> list[Regular]:
        """Whoever has come most often is first."""
        with self._store.one_moment() as sql:
            roster, nights = people.roster(sql), people.all_attendance(sql).values()
        counts = Counter(id for night in nights for id in {roster.person(id).id for id in night.values()})
        found = (Regular(p.id, p.name, counts[p.id]) for p in roster.records.values() if not p.merged_into)
        return sorted(found, key=lambda regular: (-regular.nights, likeness(regular.name)))

    def recognise(self, night: int, seat_key: str, name: str) -> str | None:
        """Whose phone this is: by the seat that its key held on that night, or else by the name it gave."""
        with self._store.one_moment() as sql:
            roster, key = people.roster(sql), digest(seat_key)
            with suppress(NotFound):
                players = self._store.night(night).state.players
                for player, record in people.attendance(sql, night).items():
                    if players[player].key == key:
                        return roster.person(record).name
        named = roster.called(name)
        return roster.person(named.id).name if named else None

    def profile(self, id: int) -> Profile:
        with self._store.one_moment() as sql:
            roster = people.roster(sql)
            person, sittings = roster.person(id), []
            for night, player in people.sittings(sql, roster.parts(person.id)):
                state = self._store.night(night).state
                sittings.append(Sitting(night, player, state.settings.title, state.day))
            merged = [
                Regular(part.id, part.name, len(people.sittings(sql, roster.parts(part.id))))
                for part in roster.records.values()
                if part.merged_into == person.id
            ]
        sittings.sort(key=lambda sitting: (sitting.day, sitting.night), reverse=True)
        return Profile(person.name, person.former, merged, sittings)

    def rename(self, id: int, typed: str) -> None:
        """On every night, past ones too. The old name still leads to him."""
        with self._store.transaction() as sql:
            _rename(sql, people.roster(sql), id, player_name(typed))

    def drop_former_name(self, id: int, name: str) -> None:
        """Free a name that he had, with any ban on it, for somebody else."""
        with self._store.transaction() as sql:
            _drop_name(sql, people.roster(sql).record(id), name)

    def merge(self, id: int, into: int) -> None:
        """The first one's nights and payments count for the second, whose name stays."""
        with self._store.transaction() as sql:
            roster = people.roster(sql)
            person, keeper = roster.person(id), roster.person(into)
            if person is not keeper:
                person.merged_into = keeper.id
                people.save(sql, person)

    def split(self, id: int) -> None:
        """Undo a merge. He takes back the nights and payments that he brought to it."""
        with self._store.transaction() as sql:
            roster = people.roster(sql)
            record = roster.record(id)
            if record.merged_into is None:
                return
            if likeness(roster.person(id).name) == likeness(record.name):
                raise NameTaken(f"Both would be called {record.name}. Change this one's name first.")
            record.merged_into = None
            people.save(sql, record)
            people.drop_unused(sql)

    def name_seat(self, visitor: Visitor, night: int, player: int, typed: str, *, stranger: bool) -> None:
        """Mend the name at one seat of one night.

        Another regular's name gives him the seat's night, as a new name gives it to a new person if it is a
        `stranger`'s. Any other is a better spelling of the same person's name.
        """
        name = player_name(typed)
        with self._store.transaction() as sql:
            roster, attendance = people.roster(sql), people.attendance(sql, night)
            if player not in attendance:
                raise NotFound("No regular has that seat. Bots and those who practise keep their names.")
            person, named = roster.person(attendance[player]), roster.called(name)
            respelt = not stranger and (named is None or roster.person(named.id) is person)
            if not visitor.owner:
                is_new = people.sittings(sql, roster.parts(person.id)) == [(night, player)]
                self._require_say(visitor, night, player, respelt=respelt, is_new=is_new)
            if respelt:
                _rename(sql, roster, person.id, name)
                return
            if named and roster.person(named.id) in map(roster.person, attendance.values()):
                raise NameTaken(f"{name} has a seat on that night already. If this is another, add a letter.")
            people.tie(sql, night, player, (named or people.add(sql, name)).id)
            people.drop_unused(sql)

    def _require_say(self, visitor: Visitor, night: int, player: int, *, respelt: bool, is_new: bool) -> None:
        """A player may pick again until he has played, and respell a name that he made or played under."""
        if visitor.night != night or not (visitor.host or visitor.player == player):
            raise Forbidden("Only the host can change somebody else's name.")
        state = self._store.night(night).state
        if state.phase == "ended":
            raise Refused(
                "This night is over. Names are now mended on the Nights page, by whoever runs homegame."
            )
        if visitor.host:
            return
        played = visitor.was_dealt_in(self._store)
        if respelt and not (played or is_new):
            raise Forbidden("Play a hand under this name first, or ask the host to mend it.")
        if not respelt and (played or player in state.lineup):
            raise Forbidden(
                "You have played under this name, so only the host can give your night to another."
            )


def _rename(sql: sqlite3.Connection, roster: Roster, id: int, name: str) -> None:
    """A name that another only used to have is taken from him."""
    person, other = roster.person(id), roster.called(name)
    if other and roster.person(other.id) is not person:
        if likeness(other.name) == likeness(name):
            if other.merged_into:
                keeper = roster.person(other.id).name
                raise NameTaken(f"{other.name} was merged into {keeper}, and is still a name of {keeper}'s.")
            raise NameTaken(
                f"Somebody is called {other.name} already. If they are one person, merge them. "
                "If not, add a letter to tell them apart."
            )
        _drop_name(sql, other, name)
    person.name, person.former = name, [*person.former, person.name]
    _drop_name(sql, person, name)


def _drop_name(sql: sqlite3.Connection, record: Person, name: str) -> None:
    record.former = [former for former in record.former if likeness(former) != likeness(name)]
    people.save(sql, record)
