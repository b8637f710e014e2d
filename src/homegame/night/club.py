"""A data folder and every table in it."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path
from random import Random
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from homegame.engine.deck import Deck
from homegame.night import capacity
from homegame.night.clock import Clock
from homegame.night.errors import CannotSave, NotFound, Refused, StoreError
from homegame.night.kitchen.desk import Desk
from homegame.night.library import Library
from homegame.night.money.books import Books
from homegame.night.money.imports.importer import Importer
from homegame.night.money.tab import Tab
from homegame.night.night import Surroundings
from homegame.night.people.regulars import Regulars
from homegame.night.people.tokens import Credential, digest, new_token
from homegame.night.people.typed import night_title
from homegame.night.play import habits
from homegame.night.storage import club_link, database, resume
from homegame.night.storage.setups import SetUps
from homegame.night.storage.state import NightState, Settings
from homegame.night.storage.store import Change, Store, StoredNight, fingerprint
from homegame.night.table import Table
from homegame.night.views.recap import Recaps
from homegame.rules.catalogue import Catalogue
from homegame.rules.house import HOME, House
from homegame.rules.resolved import Rules

LOCK_NAME = "homegame.lock"
FIRST_TITLE = "Poker night"
_PATIENCE_SECONDS = 5


class Club(AbstractContextManager["Club"]):
    """Locks the folder and resumes its open tables, or raises `StoreError` and leaves it as it was.

    `decks` gives each hand's deck, and `seed` fixes which games the bots call.
    """

    def __init__(
        self,
        data_dir: Path | str,
        *,
        clock: Clock | None = None,
        decks: Callable[[], Deck] | None = None,
        seed: int | None = None,
    ) -> None:
        folder, clock = Path(data_dir), clock or Clock()
        self._opening = threading.Lock()
        self._linking = threading.RLock()
        self._link: club_link.ClubLink | None = None
        self._open: list[Table] = []
        self._by_link: WeakValueDictionary[str, Table] = WeakValueDictionary()
        """Also ended tables, for as long as somebody holds them, so that no night is in memory twice."""
        with ExitStack() as undo:
            self._lock = _lock(folder)
            undo.callback(lambda: self._lock.release())
            self._store = Store(folder, writable=True, reclaim=partial(self._reclaim, folder))
            undo.callback(self._store.close)
            self._host_tokens = self._store.host_tokens()
            self.library = Library(folder)
            self.books = Books(self._store, clock)
            self.regulars, self.tab = Regulars(self._store), Tab(self._store, clock)
            self.importer = Importer(self._store, clock)
            self.setups = SetUps(self._store)
            self.desk = Desk(self._store, self.books, clock)
            self.recaps = Recaps(self._store, self.books)
            self._around = Surroundings(self._store, self.library, clock, decks or Deck.random, Random(seed))
            for stored in self._store.open_nights():
                self._resume(stored)
            self._undo = undo.pop_all()

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Nothing is saved here, for nothing is unsaved."""
        self._undo.close()

    @property
    def catalogue(self) -> Catalogue:
        return self.library.catalogue()

    @property
    def tables(self) -> list[Table]:
        """Those whose night has not ended, oldest first."""
        return [table for table in self._open if not table.ended]

    @property
    def link(self) -> club_link.ClubLink:
        with self._linking:
            self._link = self._link or club_link.load(self._store)
            return self._link

    def replace_link(self, key: str) -> None:
        """Unless the link with this key has been replaced already."""
        with self._linking:
            if self.link.has_key(key):
                self._link = club_link.replace(self._store, self.link)

    @property
    def title(self) -> str:
        """What the group calls its night."""
        for table in self.tables:
            if not table.settings.practice:
                return table.title
        usual = habits.of_last_night(self._store, self.library)
        return usual.title if usual else FIRST_TITLE

    @property
    def usual_house(self) -> str:
        usual = habits.of_last_night(self._store, self.library)
        return (usual and usual.house) or HOME

    def next_table(self, title: str | None = None, house: str | None = None) -> Table:
        """Open a table that is set as the last night's was, but for what is given here."""
        usual = habits.of_last_night(self._store, self.library) or habits.Habits(FIRST_TITLE, None, [])
        table = self.create_table(title=title or usual.title, house=house or usual.house or HOME)
        if usual.orders:
            table.change(partial(habits.take_up, habits=usual))
        return table

    def create_table(
        self,
        host_key: str | None = None,
        *,
        title: str = FIRST_TITLE,
        house: str = HOME,
        practice: bool = False,
        rules: Rules | None = None,
    ) -> Table:
        """Open a table. With `rules` it plays only that game, which need not be in the catalogue."""
        if len(self.tables) >= capacity.OPEN_TABLES:
            raise Refused(
                f"{capacity.OPEN_TABLES} tables are open already. End the night at one of them first."
            )
        chosen, now = self.library.in_use(House, house), self._around.clock.date()
        settings = Settings(
            title=night_title(title),
            house=chosen.id,
            game=rules.game.name if rules else None,
            buy_in=chosen.buy_in_cents,
            practice=practice,
        )
        state = NightState(
            settings=settings,
            currency=chosen.currency,
            day=now.date(),
            changed=now,
            host=digest(host_key) if host_key else None,
            house=fingerprint(chosen),
            only_rules=fingerprint(rules) if rules else None,
        )
        change = Change(rules=[rules] if rules else [], houses=[chosen])
        links = new_token(), new_token()
        with self._opening:
            night = self._store.add_night("practice" if practice else "table", state, change, links=links)
            return self._resume(self._store.night(night))

    def enter(self, link: str, key: str | None = None, owner: bool = False) -> tuple[Table, Credential]:
        """The table that a link leads to, and what its bearer may do. The TV's link only ever shows."""
        table = self._by_link.get(digest(link)) or self._reopen(link)
        if link == table.tv_link:
            return table, Credential(tv=True)
        return table, Credential(digest(key) if key else None, owner)

    def table_of(self, night: int) -> Table:
        """The table at which a night was played, even long ago."""
        if link := self._store.night(night).link:
            return self.enter(link)[0]
        raise NotFound("That night was not played at a table.")

    def new_host_token(self) -> str:
        """A secret for whoever runs the server. Only its digest is kept, so each start makes another."""
        token = new_token()
        self._store.add_host_token(digest(token))
        self._host_tokens = self._store.host_tokens()
        return token

    def is_host_token(self, token: str) -> bool:
        return digest(token) in self._host_tokens

    def house_changed(self) -> list[Table]:
        """Read the houses again after one was saved. Returns the tables whose house is different."""
        self.library.forget()
        return [table for table in self.tables if table.notice_house()]

    def look_around(self) -> list[Table]:
        """For every few seconds: see `Table.look_around`. Returns the tables that have news."""
        self.library.catalogue()
        self.desk.mark_time()
        return [table for table in self.tables if table.look_around()]

    def _reclaim(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)  # but not its parents, which may be a disk that has been unplugged
        self._lock.release()
        try:
            self._lock = _lock(folder)
        except StoreError as error:
            raise CannotSave("The data folder was deleted, and cannot be made again.") from error

    def _reopen(self, link: str) -> Table:
        with self._opening:
            if table := self._by_link.get(digest(link)):  # another thread was first
                return table
            for stored in self._store.nights_with_link(link):
                return self._resume(stored)
        raise NotFound("That link leads to no table. Ask the host for a new one.")

    def _resume(self, stored: StoredNight) -> Table:
        night = resume.load(stored, self._around)
        table = Table(night, stored.link, stored.tv_link)
        if resume.is_broken(night):
            table.change(resume.void)
        table.look_around()
        self._by_link[digest(table.link)] = self._by_link[digest(table.tv_link)] = table
        if not table.ended:
            self._open = [*self.tables, table]
        return table


def store_beside_server(folder: Path) -> Store:
    """For a short write, whether or not a server holds the folder: it reads the books afresh each time.

    Only making or upgrading the database needs the lock, so neither happens under an older server.
    """
    if not database.is_up_to_date(folder / database.FILE_NAME):
        lock = _lock(folder, _PATIENCE_SECONDS)
        try:
            Store(folder, writable=True).close()
        finally:
            lock.release()
    store = Store(folder, writable=True)
    store.connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_SECONDS * 1000}")
    return store


def _lock(folder: Path, patience: float = 0) -> FileLock:
    """The system releases the lock when its holder dies, so a killed server leaves nothing stale."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / LOCK_NAME, thread_local=False)
        lock.acquire(timeout=patience)
    except Timeout:
        raise StoreError(
            f"Another homegame is already running on {folder}. Use that one, stop it, "
            "or give this one another folder with --data."
        ) from None
    except (OSError, NotImplementedError) as error:
        cause = "it is a file" if folder.is_file() else getattr(error, "strerror", None) or error
        raise StoreError(
            f"Cannot use {folder} as the data folder: {cause}. Choose another with --data."
        ) from None
    return lock
