"""Putting past nights in the books, each once, and all of them or none."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Literal

from msgspec import Struct

from homegame.money import Cents
from homegame.night.clock import Clock
from homegame.night.formats import FORMATS
from homegame.night.money.books import NightSummary, recorded_night, summary
from homegame.night.money.imports.matches import Rulings, match
from homegame.night.money.imports.past import Answers, Entrant, PastNight, distinct
from homegame.night.money.ledger import Ledger, Row, by_person, reckon
from homegame.night.people.roster import Person, Roster
from homegame.night.people.tokens import digest
from homegame.night.people.typed import likeness
from homegame.night.storage import people, ticks
from homegame.night.storage.people import Arrival
from homegame.night.storage.store import Store, StoredNight

Fate = Literal["new", "updated", "known", "outdated", "twin", "doubtful"]
"""Only the first two change the books."""

_TOLD: dict[Fate, str] = {
    "new": "A new night.",
    "updated": "Another download of night {night}, whose figures it replaces.",
    "known": "This is in the books already, as night {night}.",
    "outdated": "Night {night} is a later download of this game, and stays as it is.",
    "twin": "Night {night} has the same day and results, so this is not counted again.",
    "doubtful": "Night {night} has the same day and people but other results. This may be that night "
    "before or after a change, so it is not recorded.",
}


class Outcome(Struct, frozen=True):
    fate: Fate
    told: str
    night: NightSummary
    """As the books now have it; or the one that kept it out."""


class Match(Struct):
    """Whom a player of the files is taken for."""

    key: str
    key_is_id: bool
    nicknames: list[str]
    name: str
    new: bool
    """He was not among the regulars before."""


class Report(Struct, frozen=True):
    outcomes: list[Outcome]
    """In the order that the nights were given."""
    matches: list[Match]


class Importer:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def bring_in(
        self,
        nights: Sequence[tuple[PastNight, Answers]],
        rulings: Rulings,
        currency: str,
        *,
        paid: bool = True,
        preview: bool = False,
    ) -> Report:
        """A `preview` does the same and takes it back, so it cannot differ from the real thing.

        `currency` is for a file that names none, while the books have no night to go by.
        """

        def age(index: int) -> tuple[date, float, Cents]:
            past = nights[index][0]
            return (
                past.day,
                past.as_of.timestamp() if past.as_of else 0,
                sum(e.bought_in for e in past.entrants),
            )

        with self._store.transaction() as sql:
            sql.execute("SAVEPOINT preview")
            batch = _Batch(self._store, sql, self._clock, currency, rulings, paid)
            outcomes = {index: batch.add(*nights[index]) for index in sorted(range(len(nights)), key=age)}
            if preview:
                sql.execute("ROLLBACK TO preview")
        return Report([outcomes[index] for index in range(len(nights))], list(batch.matches.values()))


class _Batch:
    """Nights that share a transaction. It seeks no payments, which can be slow, for the tables wait on it."""

    def __init__(
        self, store: Store, sql: sqlite3.Connection, clock: Clock, currency: str, rulings: Rulings, paid: bool
    ) -> None:
        self._store, self._sql, self._now, self._paid = store, sql, clock.date(), paid
        self._rulings = dict(rulings)
        self._nights = {night.id: night for night in store.all_nights() if FORMATS[night.kind].for_money}
        latest = max(self._nights.values(), key=lambda night: (night.state.day, night.id), default=None)
        self._currency = latest.state.currency if latest else currency
        self._roster = people.roster(sql)
        self._regulars = set(self._roster.records)
        self.matches: dict[str, Match] = {}

    def add(self, past: PastNight, answers: Answers) -> Outcome:
        earlier = next(iter(self._store.nights_with_receipt(digest(past.identity))), None)
        if earlier and (fate := _why_it_stands(earlier, past, answers)):
            return self._outcome(fate, earlier)
        names = self._names(past, earlier)
        counted = Ledger(
            title=past.title,
            currency=earlier.state.currency if earlier else past.currency or self._currency,
            kind="chips",
            rows=[
                Row(each.nicknames[0] if each.bot else names[each.key], each.bot, each.bought_in, each.final)
                for each in past.entrants
            ],
        )
        if not (earlier or answers.another) and (outcome := self._look_alike(past, counted)):
            return outcome
        stored = self._store_night(past, counted, earlier)
        return self._outcome("updated" if earlier else "new", stored)

    def _names(self, past: PastNight, earlier: StoredNight | None) -> dict[str, str]:
        """A later download keeps the owner's word that a seat was somebody else's."""
        roster = self._roster
        names = match([each for each in past.entrants if not each.bot], roster, self._rulings)
        if earlier is None:
            return names
        were = {
            roster.present_name(earlier.state.players[player].name): roster.record(record).name
            for player, record in people.attendance(self._sql, earlier.id).items()
        }
        return {
            key: name if key in self._rulings else were.get(roster.present_name(name), name)
            for key, name in names.items()
        }

    def _look_alike(self, past: PastNight, counted: Ledger) -> Outcome | None:
        """A night of that day which came into the books in some other way."""
        dues = _dues(counted.rows, self._roster)
        doubtful = None
        for stored in self._nights.values():
            state = stored.state
            if (state.day, state.currency) != (past.day, counted.currency):
                continue
            if past.as_of and stored.kind == "chips" and state.settings.title == past.title:
                continue  # both tell when they began, and they began at different times
            night = self._summary(stored)
            theirs = {likeness(name): due for name, due in night.results}
            if theirs == dues:
                return self._outcome("twin", stored)
            if not past.as_of and (night.hands or any(theirs.values())) and _could_be_one_night(dues, theirs):
                doubtful = self._outcome("doubtful", stored)
        return doubtful

    def _store_night(self, past: PastNight, counted: Ledger, earlier: StoredNight | None) -> StoredNight:
        state, change = recorded_night(counted, past.day, past.as_of or self._now)
        for player, (entrant, row) in enumerate(zip(past.entrants, counted.rows, strict=True)):
            if not entrant.bot:
                record = self._record_of(entrant, row.name)
                change.arrivals.append(Arrival(player, row.name, record.id, entrant.outside_id))
                self._note(entrant, record.id)
        night = self._store.add_night(
            "chips", state, change, receipt=digest(past.identity), replacing=earlier.id if earlier else None
        )
        if self._paid and not earlier:
            ticks.mark_settled(self._sql, night, True)
        self._roster, self._nights[night] = people.roster(self._sql), self._store.night(night)
        return self._nights[night]

    def _record_of(self, entrant: Entrant, name: str) -> Person:
        """It is made if need be. A ruling takes his id from whoever had it, so that it holds next time."""
        holder = self._roster.known_outside_as(entrant.outside_id or "")
        if holder and holder.name == name:
            return holder
        if holder and entrant.key in self._rulings:
            holder.outside_ids = [id for id in holder.outside_ids if id != entrant.outside_id]
            people.save(self._sql, holder)
        record = self._roster.called(name) or people.add(self._sql, name)
        return self._roster.records.setdefault(record.id, record)

    def _note(self, entrant: Entrant, record: int) -> None:
        key, person = entrant.key, self._roster.person(record)
        is_new = person.id not in self._regulars
        noted = self.matches.setdefault(key, Match(key, bool(entrant.outside_id), [], person.name, is_new))
        noted.nicknames = distinct([*entrant.nicknames, *noted.nicknames])
        if key in self._rulings:
            self._rulings[key] = person.name  # somebody new is new only once

    def _summary(self, stored: StoredNight) -> NightSummary:
        return summary(stored, people.attendance(self._sql, stored.id), self._roster)

    def _outcome(self, fate: Fate, stored: StoredNight) -> Outcome:
        return Outcome(fate, _TOLD[fate].format(night=stored.id), self._summary(stored))


def _why_it_stands(earlier: StoredNight, past: PastNight, answers: Answers) -> Fate | None:
    """Why a night that came from this same game is not replaced, if it is not."""
    if past.as_of is None:
        return "known"
    held = [(player.bought_in, player.cashed_out) for player in earlier.state.players]
    scales = (1, 100) if answers.unit is None else (1,)  # the unit need be said only the first time
    if any(held == [(each.bought_in * by, each.final * by) for each in past.entrants] for by in scales):
        return "known"
    return "outdated" if past.as_of < earlier.state.changed else None


def _could_be_one_night(dues: dict[str, Cents], theirs: dict[str, Cents]) -> bool:
    """Between two exports people come, figures change, or a seat turns out to be somebody else's."""
    shared = len(dues.keys() & theirs.keys())
    same_figures = sorted(dues.values()) == sorted(theirs.values())
    return shared > 0 and (same_figures or shared == min(len(dues), len(theirs)))


def _dues(rows: list[Row], roster: Roster) -> dict[str, Cents]:
    named = [
        Row(likeness(roster.present_name(r.name)), r.bot, r.bought_in, r.cashed_out)
        for r in rows
        if not r.bot
    ]
    reckon(named, for_money=True)
    return {row.name: row.due for row in by_person(named)}
