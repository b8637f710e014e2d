"""Every night's money: ledgers, nights played with real chips, and the standings."""

from collections.abc import Callable
from datetime import date, datetime

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from homegame.money import Cents
from homegame.night.clock import Clock
from homegame.night.errors import NotFound, Refused
from homegame.night.formats import FORMATS, format_for
from homegame.night.money import purse
from homegame.night.money.game_results import GameResults, game_results
from homegame.night.money.ledger import (
    TOURNAMENT_KINDS,
    Count,
    Entry,
    Kind,
    Ledger,
    Row,
    by_person,
    count_chips,
    reckon,
    settle,
)
from homegame.night.money.seasons import Season, seasons_of
from homegame.night.people.roster import Roster
from homegame.night.people.tokens import digest
from homegame.night.people.typed import likeness, player_name
from homegame.night.storage import database, people
from homegame.night.storage.contest import Ending, Outcome
from homegame.night.storage.people import Arrival, Attendance
from homegame.night.storage.state import NightState, Player, Settings
from homegame.night.storage.store import Change, Store, StoredEntry, StoredNight
from homegame.tournament.tournament import Tournament

_OPEN_NOTE = "Until the tournament is over, what each player has paid into it counts as still his."


class NightSummary(Struct, frozen=True):
    night: int
    title: str
    day: date
    currency: str
    kind: Kind
    ended: bool
    hands: int
    results: list[tuple[str, Cents]]
    """Each person's name and what he is due, winners first."""
    people: list[int] = []
    """Which of the regulars each of `results` is. It is empty for practice."""
    champions: list[str] = []
    """Whoever came first in each of its tournaments."""


class Record(Struct):
    """One person over all nights."""

    name: str
    nights: int
    total: Cents
    best: Cents
    worst: Cents
    running: list[Cents]
    """His total after each of `Standings.nights`, for a chart."""
    person: int
    tournaments_won: int = 0


class Standings(Struct, frozen=True):
    currency: str
    nights: list[NightSummary]
    """Oldest first."""
    players: list[Record]
    """The leader first."""


class Recorded(Struct, frozen=True):
    """A night with real chips that is in the books already."""

    night: int
    title: str
    day: date
    same: bool
    """Whether it has the figures that were asked about."""


class Books:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    @property
    def store(self) -> Store:
        return self._store

    def ledger(self, night: int) -> Ledger:
        """Worked out afresh from the entries and the finished hands, and checked against the chips."""
        with self._store.one_moment() as sql:
            stored = self._store.night(night)
            entries, hands = self._store.entries(night), self._store.summaries(night)
            ledger = _named_sheet(stored, people.attendance(sql, night), people.roster(sql))
        state, format = stored.state, format_for(stored.kind, stored.state)
        rows = {id: Row(row.name, row.bot, person=row.person) for id, row in enumerate(ledger.rows)}
        try:
            for entry in entries:
                _enter(rows[entry.player], entry)
            for hand in (hand for hand in hands if not hand.in_chips):
                for player, net in zip(hand.lineup, hand.nets, strict=True):
                    rows[player].chips += net
        except (KeyError, ValueError) as error:
            raise database.damaged(self._store.path) from error
        for (id, row), kept in zip(rows.items(), ledger.rows, strict=True):
            row.chips = format.worth(row.chips) + purse.in_the_pool(state, id)
            kept.corrected = row.corrected  # only the entries know it
            if row != kept:
                raise database.damaged(self._store.path)
        ledger.entries = [Entry(e.at, e.kind, rows[e.player].name, e.amount, e.note) for e in entries]
        ledger.tournaments = [purse.result_of(outcome, ledger.rows) for outcome in state.outcomes]
        ledger.note = _OPEN_NOTE if state.tournament and state.tournament.is_running else None
        return settle(ledger, format.for_money)

    def names(self, night: int) -> list[str]:
        """The present name of each of a night's players, in order of arrival."""
        with self._store.one_moment() as sql:
            sheet = _named_sheet(self._store.night(night), people.attendance(sql, night), people.roster(sql))
        return [row.name for row in sheet.rows]

    def nights(self) -> list[NightSummary]:
        """Every night at which somebody sat, newest first."""
        with self._store.one_moment() as sql:
            stored, attendance, roster = (
                self._store.all_nights(),
                people.all_attendance(sql),
                people.roster(sql),
            )
        nights = [summary(each, attendance.get(each.id, {}), roster) for each in stored if each.state.players]
        return sorted(nights, key=lambda night: (night.day, night.night), reverse=True)

    def latest(self) -> int:
        """The night that somebody who asks for "the ledger" means: the last on which there was real play."""
        nights = self.nights()
        if not nights:
            raise NotFound("No night has been played yet.")
        return max(nights, key=lambda night: (FORMATS[night.kind].for_money, _was_played(night))).night

    def standings(self, season: Season | None = None) -> list[Standings]:
        """One for each currency, the latest first, over the nights on which people played each other."""
        by_currency: dict[str, list[NightSummary]] = {}
        for night in self._contests():
            if season is None or season.holds(night.day):
                by_currency.setdefault(night.currency, []).insert(0, night)
        return [Standings(currency, nights, _records(nights)) for currency, nights in by_currency.items()]

    def seasons(self) -> list[Season]:
        return seasons_of(night.day for night in self._contests())

    def by_game(self, season: Season | None = None) -> list[GameResults]:
        """Over the same nights as each of the `standings`."""
        return [
            game_results(self._store, each.currency, [night.night for night in each.nights])
            for each in self.standings(season)
        ]

    def record(self, request: str, counted: Ledger, day: date | None = None) -> Ledger:
        """Keep a night that `count_chips` has settled. Other figures for the same `request` correct it."""
        for stored in self._store.nights_with_receipt(_older_receipt(request, counted, day)):
            return self.ledger(stored.id)
        receipt = digest(request)
        earlier = next(iter(self._store.nights_with_receipt(receipt)), None)
        if earlier and _holds(earlier, counted, day):
            return self.ledger(earlier.id)
        now = self._clock.date()
        return self._keep(receipt, earlier, *recorded_night(counted, day or now.date(), now))

    def record_tournament(
        self,
        request: str,
        tournament: Tournament,
        name_of: Callable[[int], str],
        title: str,
        currency: str,
        day: date | None = None,
    ) -> Ledger:
        """Keep one that was played to its end with real chips. The same `request` again replaces it."""
        if not tournament.over:
            raise Refused("The tournament is not over yet.")
        standings, receipt, now = tournament.standings(), digest(request), self._clock.date()
        counts = [Count(name_of(each.player), each.paid, each.prize + each.bounties) for each in standings]
        counted = count_chips(counts, currency, title)
        state, change = recorded_night(counted, day or now.date(), now)
        numbers = {likeness(player.name): player.id for player in state.players}
        seat = {each.player: numbers[likeness(player_name(name_of(each.player)))] for each in standings}
        ending: Ending = "deal" if tournament.deal else "won"
        change.entries = [
            StoredEntry(now, kind, seat[player], amount)
            for kind, player, amount in (*purse.purchases(tournament), *purse.winnings(standings))
            if amount
        ]
        state.outcomes = [Outcome(ending, [replace(each, player=seat[each.player]) for each in standings])]
        return self._keep(receipt, next(iter(self._store.nights_with_receipt(receipt)), None), state, change)

    def recorded(self, request: str, counted: Ledger, day: date | None = None) -> Recorded | None:
        """The night that `record` would correct, or else one that has these very figures."""
        twins = (night for night in self._store.all_nights() if _holds(night, counted, day))
        for stored in self._store.nights_with_receipt(digest(request)) or twins:
            state = stored.state
            return Recorded(stored.id, state.settings.title, state.day, _holds(stored, counted, day))
        return None

    def night_recorded_by(self, request: str) -> int | None:
        return next((stored.id for stored in self._store.nights_with_receipt(digest(request))), None)

    def forget(self, night: int) -> None:
        """Delete a night that was recorded by mistake."""
        if self._store.night(night).kind != "chips":
            raise Refused("A night that was played at a table stays in the books. Its host can correct it.")
        self._store.delete_recorded_night(night)

    def _keep(self, receipt: str, earlier: StoredNight | None, state: NightState, change: Change) -> Ledger:
        known = self._people_by_name(earlier) if earlier else {}
        change.arrivals = [Arrival(p.id, p.name, known.get(likeness(p.name))) for p in state.players]
        replacing = earlier.id if earlier else None
        night = self._store.add_night("chips", state, change, receipt=receipt, replacing=replacing)
        return self.ledger(night)

    def _contests(self) -> list[NightSummary]:
        played = (night for night in self.nights() if _was_played(night) and len(night.results) > 1)
        return [night for night in played if FORMATS[night.kind].for_money]

    def _people_by_name(self, stored: StoredNight) -> dict[str, int]:
        """Who was who, so that mending a figure does not undo the owner's word on that."""
        with self._store.one_moment() as sql:
            attendance = people.attendance(sql, stored.id)
        return {likeness(stored.state.players[player].name): person for player, person in attendance.items()}


def recorded_night(counted: Ledger, day: date, at: datetime) -> tuple[NightState, Change]:
    """What is stored of a night that was played elsewhere, but for who its people are."""
    settings = Settings(title=counted.title, house="", buy_in=0)
    state = NightState(settings=settings, currency=counted.currency, day=day, changed=at, phase="ended")
    change = Change()
    for number, row in enumerate(counted.rows):
        player = Player(id=number, name=row.name, bought_in=row.bought_in, cashed_out=row.cashed_out)
        player.bot = "medium" if row.bot else None  # no ledger tells its strength
        state.players.append(player)
        change.entries.append(StoredEntry(at, "buy-in", number, row.bought_in))
        change.entries.append(StoredEntry(at, "cash-out", number, row.cashed_out))
    return state, change


def _older_receipt(request: str, counted: Ledger, day: date | None) -> str:
    """The first release made a receipt of the night's figures too, as its structs printed them."""
    return digest(
        repr((request, counted, day)).replace(", person=None)", ")").replace(", tournaments=[])", ")")
    )


def _holds(stored: StoredNight, counted: Ledger, day: date | None) -> bool:
    """Whether this is a recorded night with these figures. With no `day`, any will do."""

    def figures(ledger: Ledger) -> object:
        rows = {(row.name, row.bought_in, row.cashed_out) for row in ledger.rows}
        return ledger.kind, ledger.title, ledger.currency, rows

    return day in (None, stored.state.day) and figures(_sheet(stored)) == figures(counted)


def _enter(row: Row, entry: StoredEntry) -> None:
    if signs := TOURNAMENT_KINDS.get(entry.kind):
        row.bought_in += signs[0] * entry.amount
        row.cashed_out += signs[1] * entry.amount
        return
    if entry.kind == "cash-out":
        row.cashed_out += entry.amount
        row.chips -= entry.amount
        return
    row.chips += entry.amount
    if entry.kind == "correction":
        row.corrected += entry.amount
    else:
        row.bought_in += entry.amount


def _sheet(stored: StoredNight) -> Ledger:
    """A ledger from the players' running totals, in order of arrival and not yet settled."""
    state, holding = stored.state, format_for(stored.kind, stored.state).holding
    rows = [Row(p.name, bool(p.bot), p.bought_in, p.cashed_out, holding(state, p)) for p in state.players]
    return Ledger(
        night=stored.id,
        title=state.settings.title,
        day=state.day,
        currency=state.currency,
        kind=stored.kind,
        ended=state.phase == "ended",
        hands=state.hands_played,
        rows=rows,
    )


def _named_sheet(stored: StoredNight, attendance: Attendance, roster: Roster) -> Ledger:
    """As `_sheet`, with each person under his present name."""
    sheet = _sheet(stored)
    for player, row in enumerate(sheet.rows):
        if player in attendance:
            person = roster.person(attendance[player])
            row.name, row.person = person.name, person.id
    return sheet


def summary(stored: StoredNight, attendance: Attendance, roster: Roster) -> NightSummary:
    sheet = _named_sheet(stored, attendance, roster)
    placed = (each for outcome in stored.state.outcomes for each in outcome.standings)
    champions = [sheet.rows[each.player].name for each in placed if each.place == 1]
    reckon(sheet.rows, FORMATS[stored.kind].for_money)
    rows = [row for row in by_person(sheet.rows) if not row.bot]
    results, ids = [(row.name, row.due) for row in rows], [row.person for row in rows if row.person]
    return convert({**asdict(sheet), "results": results, "people": ids, "champions": champions}, NightSummary)


def _was_played(night: NightSummary) -> bool:
    return night.hands > 0 or night.kind == "chips" or any(due for _, due in night.results)


def _records(nights: list[NightSummary]) -> list[Record]:
    records: dict[int, Record] = {}
    for earlier, night in enumerate(nights):
        for person, (name, due) in zip(night.people, night.results, strict=True):
            record = records.setdefault(person, Record(name, 0, 0, due, due, [0] * earlier, person))
            record.nights += 1
            record.total += due
            record.tournaments_won += night.champions.count(name)
            record.best, record.worst = max(record.best, due), min(record.worst, due)
        for record in records.values():
            record.running.append(record.total)
    return sorted(records.values(), key=lambda record: -record.total)
