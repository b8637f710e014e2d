"""The club's one tournament with real chips: its clock, its stored steps, and its result in the books."""

import threading
from contextlib import suppress
from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from homegame.night import capacity
from homegame.night.clock import Clock
from homegame.night.errors import CannotSave, NotFound, Refused, TooLate
from homegame.night.kitchen import play
from homegame.night.kitchen.commands import Command, Pause, PutAway, Request, SetUp, Undo
from homegame.night.money.books import Books
from homegame.night.money.ledger import Ledger
from homegame.night.people.tokens import new_token
from homegame.night.storage import kitchen
from homegame.night.storage.kitchen import Sheet, Step
from homegame.night.storage.store import Store
from homegame.tournament.levels import Chips
from homegame.tournament.plan import Plan, check
from homegame.tournament.scoreboard import Scoreboard, scoreboard
from homegame.tournament.tournament import Tournament

TITLE = "Kitchen tournament"
FORGOTTEN_SECONDS = 6 * 3600
"""A clock that has run this long with no word from the host pauses itself."""


class KitchenTournament(Struct, frozen=True):
    board: Scoreboard
    plan: Plan
    currency: str
    chips_in_play: Chips


class DeskView(Struct, frozen=True):
    version: int
    now: float
    """On the clock of the board's `ends_at`."""
    ticking: bool
    paused: bool
    news: str
    may_undo: bool
    """Whether what `news` tells of can be taken back."""
    tournament: KitchenTournament | None


class Desk:
    """For many threads. A change is on the disk before anyone sees it, or else it did not happen."""

    def __init__(self, store: Store, books: Books, clock: Clock) -> None:
        self._store, self._books, self._clock = store, books, clock
        self._turn = threading.Lock()
        with store.one_moment() as sql:
            self._steps = kitchen.last_two(sql) or [Step()]
        self._stored_at = clock.seconds()

    @property
    def is_set_up(self) -> bool:
        return self._steps[0].sheet is not None

    @property
    def pulse(self) -> list[tuple[int, int]]:
        """Something that changes as play goes on, and is empty when there is none. It waits for no disk."""
        step = self._steps[0]
        if step.sheet is None or step.sheet.record.over:
            return []
        return [(step.version, step.sheet.record.moment(step.time).level)]

    def view(self) -> DeskView:
        with self._turn:
            step, may_undo = self._present(self._clock.seconds()), len(self._steps) > 1
        shown = _shown(step.sheet, step.time) if step.sheet else None
        return DeskView(step.version, step.time, step.is_ticking, step.paused, step.news, may_undo, shown)

    def ledger(self) -> Ledger:
        sheet = self._steps[0].sheet
        if sheet is None or not sheet.record.over:
            raise NotFound("No tournament has been played to its end.")
        if (night := self._books.night_recorded_by(sheet.id)) is None:
            raise NotFound("The host has deleted this tournament from the standings.")
        return self._books.ledger(night)

    def apply(self, request: Request, currency: str) -> None:
        """`currency` is that of a tournament which this request opens."""
        with self._turn:
            seconds = self._clock.seconds()
            present = self._present(seconds)
            if request.version != present.version:
                raise TooLate("The tournament has changed since then. Look at it again.")
            step, replacing = self._after(present, request.command, currency)
            step = replace(step, version=present.version + 1, time=present.time, tended=present.time)
            self._save(replace(step, paused=step.paused and step.is_in_play), replacing, seconds)

    def mark_time(self) -> None:
        """For every few seconds, which is then the most that a crash puts the clock back."""
        with self._turn, suppress(CannotSave):
            seconds = self._clock.seconds()
            if (step := self._present(seconds)).is_ticking:
                self._save(replace(step, paused=step.time - step.tended > FORGOTTEN_SECONDS), 1, seconds)

    def _present(self, seconds: float) -> Step:
        step = self._steps[0]
        passed = seconds - self._stored_at if step.is_ticking else 0.0
        return replace(step, time=round(step.time + passed, 3))

    def _after(self, present: Step, command: Command, currency: str) -> tuple[Step, int]:
        """The step that a command leads to, and how many of the latest it takes the place of."""
        match command, deepcopy(present.sheet):
            case Undo(), _:
                if len(self._steps) < 2:
                    raise Refused("There is nothing to undo.")
                return replace(self._steps[1], paused=present.paused), 2
            case SetUp(plan), None:
                check(plan)
                opened = Sheet(new_token(), currency, Tournament(plan))
                return Step(opened, "Entries are open."), capacity.STEPS_KEPT
            case _, None:
                raise Refused("No tournament has been set up.")
            case PutAway(), _:
                return Step(None, "The tournament was put away."), 0
            case Pause(paused), _:
                if not present.is_in_play:
                    raise Refused("The clock is not running.")
                return replace(present, paused=paused), 1
            case told, sheet:
                news = play.write(sheet, told, present.time, self._clock.date().date())
                return replace(present, sheet=sheet, news=news), 0

    def _save(self, step: Step, replacing: int, seconds: float) -> None:
        with self._store.transaction() as sql:
            kitchen.drop(sql, replacing)
            kitchen.add(sql, step)
            self._follow_in_the_books(self._steps[0].sheet, step.sheet)
            steps = kitchen.last_two(sql)
        self._steps, self._stored_at = steps, seconds

    def _follow_in_the_books(self, before: Sheet | None, after: Sheet | None) -> None:
        """The result enters them with the step that ends the tournament, and leaves if that is undone."""
        if before is None or after is None or before.record.over == after.record.over:
            return
        if after.record.over:
            name_of = after.names.__getitem__
            self._books.record_tournament(after.id, after.record, name_of, TITLE, after.currency, after.day)
        elif (night := self._books.night_recorded_by(after.id)) is not None:
            self._books.forget(night)


def _shown(sheet: Sheet, now: float) -> KitchenTournament:
    record = sheet.record
    board = scoreboard(record, now, sheet.names.__getitem__)
    return KitchenTournament(board, record.plan, sheet.currency, record.chips_in_play)
