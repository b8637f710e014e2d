"""A night that has ended, in brief: how everyone did, and what it is remembered for."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache

from msgspec import Struct

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night.errors import Refused
from homegame.night.money.books import Books
from homegame.night.money.ledger import TournamentResult
from homegame.night.storage.store import Store
from homegame.night.views.highlights import Award, Played, awards
from homegame.night.views.replays import HandRecord

_NIGHTS_KEPT = 64


class Recap(Struct, frozen=True):
    title: str
    day: date | None
    currency: str
    hands: int
    games: int
    results: list[tuple[str, Cents]]
    """Each player's name and net, winners first."""
    awards: list[Award]
    tournaments: list[TournamentResult] = []


class Recaps:
    """A night's hands are read once, by the first thread that asks. Its money and names may change later."""

    def __init__(self, store: Store, books: Books) -> None:
        self._store, self._books = store, books
        self._turn = threading.Lock()
        self._judged = lru_cache(_NIGHTS_KEPT)(self._judge)

    def of(self, night: int) -> Recap:
        ledger = self._books.ledger(night)
        if not ledger.ended:
            raise Refused("The recap comes when the night is over.")
        names = tuple(self._books.names(night))
        with self._turn:
            games, earned = self._judged(night, names, ledger.currency)
        results = [(row.name, row.net) for row in ledger.rows]
        occasion = ledger.title, ledger.day, ledger.currency, ledger.hands
        return Recap(*occasion, games, results, earned, ledger.tournaments)

    def _judge(self, night: int, names: tuple[str, ...], currency: str) -> tuple[int, list[Award]]:
        hands = list(self._played(night, names))
        return len({hand.record.rules.game.name for hand in hands}), awards(hands, currency)

    def _played(self, night: int, names: tuple[str, ...]) -> Iterator[Played]:
        rules = cache(self._store.rules)
        for summary in reversed(self._store.summaries(night)):
            with suppress(BadInput):  # a hand that this version cannot read wins nothing
                events = self._store.finished_hand(night, summary.number)[1]
                public = [event for event in events if event.reaches(None)]
                record = HandRecord(rules(summary.rules), public, None, summary.shown)
                yield Played(summary.number, [names[player] for player in summary.lineup], record)
