"""Kill the server at random moments in play: every acknowledged action survives, and none counts twice.

Phones at several tables play random games as fast as the server answers, with a one-cent correction by the
host now and then, which would show if it were repeated. They take moves back, and vote hands wound back
and misdealt. After each `kill -9` the same command is run again. Each table then sends its last acknowledged
request once more, and the one that was in flight. At the end the database must hold exactly what was
acknowledged, in order, less the answers that were undone.
"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from homegame.engine.events import Answered, Misdealt, Rewound
from homegame.night.storage.store import Store
from proofs.driving import Json, Phone, ServerProcess, next_command

_NAMES = ("North", "East", "South", "West")
_LONGEST_LIFE = 0.4
"""Seconds of play before a kill."""
_TAKING_BACK = 0.1
_MOTIONS = {"misdeal": 0.005, "wind back": 0.03}
"""How often each is put, when it can be."""
_UNDOINGS = ("take_back", "wind_back", "misdeal")


class Sent(NamedTuple):
    phone: int
    id: str
    command: Json
    undoes: int = 0
    """How many answers the table said that a wind-back would undo."""


@dataclass
class Party:
    """The phones at one table, and all that they have been told."""

    key: str
    chance: Random
    seats: list[str | None] = field(default_factory=lambda: [None] * len(_NAMES))
    phones: list[Phone] = field(default_factory=list)
    acknowledged: list[Sent] = field(default_factory=list)
    in_flight: Sent | None = None
    caught_in_flight: int = 0

    def connect(self, server: ServerProcess, stack: ExitStack) -> None:
        """Every phone must find the table no older than it last saw it, and if as old, the same cards."""
        before = [phone.snapshot for phone in self.phones]
        self.phones = [
            stack.enter_context(Phone(server.socket_url, self.key, seat=seat, owner=server.owner))
            for seat in self.seats
        ]
        self.seats = [phone.seat for phone in self.phones]
        for old, new in zip(before, [phone.catch_up() for phone in self.phones], strict=False):
            _require(new["version"] >= old["version"], "the table went back in time")
            _require(new["version"] > old["version"] or new["view"] == old["view"], "the cards changed")

    def sit_down(self) -> None:
        for phone, name in zip(self.phones, _NAMES, strict=True):
            phone.do("sit", name=name)
        self.phones[0].do("start")

    def send_again(self) -> None:
        for sent in self.acknowledged[-1:]:
            answer = self.phones[sent.phone].attempt(sent.command, sent.id)
            _require(answer["type"] == "done", f"an acknowledged request was forgotten: {answer}")
        if self.in_flight:
            self.caught_in_flight += 1
            self._send(self.in_flight)

    def play_until_killed(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                version = max(phone.snapshot["version"] for phone in self.phones)
                for phone in self.phones:
                    phone.until(lambda snapshot, least=version: snapshot["version"] >= least)  # type: ignore[misc]
                self._send(self._choose())

    def check(self, store: Store) -> None:
        night = self.phones[0].snapshot["table"]["night"]
        hands = {hand.number: store.finished_hand(night, hand.number)[1] for hand in store.summaries(night)}
        hands.setdefault(store.night(night).state.hand, store.hand_in_play(night))
        asked = {(act["hand"], act["decision"]) for act in self._all("act")}  # the table answers the rest
        stored = [
            (number, event.answer.number, event.answer.choice, [*map(str, event.answer.cards)])
            for number in sorted(hands)
            for event in hands[number]
            if isinstance(event, Answered) and (number, event.answer.number) in asked
        ]
        standing = self._standing({answer[:2] for answer in stored})
        _require(stored == standing, "the stored answers are not those that were acknowledged")
        undone = [
            (
                number,
                "misdeal"
                if isinstance(event, Misdealt)
                else "wind_back"
                if event.seat is None
                else "take_back",
            )
            for number in sorted(hands)
            for event in hands[number]
            if isinstance(event, Rewound | Misdealt)
        ]
        wanted = [(sent.command["hand"], sent.command["type"]) for sent in self.undoings()]
        _require(undone == wanted, "what is stored as undone is not what was acknowledged")
        noted = [entry.note.rpartition(" ")[2] for entry in store.entries(night) if "#" in entry.note]
        corrections = [correction["reason"] for correction in self._all("correct")]
        _require(noted == corrections, "the stored corrections are not those that were acknowledged")

    def undoings(self) -> list[Sent]:
        """Everyone agrees to a motion, so each has carried but one that is still being voted on."""
        undoings = [sent for sent in self.acknowledged if sent.command["type"] in _UNDOINGS]
        return undoings[:-1] if self.phones[0].snapshot["table"]["ballot"] else undoings

    def _standing(self, kept: set[tuple[int, int]]) -> list[tuple[int, int, str, list[str]]]:
        """The acknowledged answers that were not undone.

        A wind-back's count takes in the table's own answers, so it may stop short, at one that is `kept`.
        """
        acts: list[Json] = []
        carried = self.undoings()
        for sent in self.acknowledged:
            command = sent.command
            if command["type"] == "act":
                acts.append(command)
            elif command["type"] == "take_back":
                acts = [
                    act
                    for act in acts
                    if (act["hand"], act["decision"]) != (command["hand"], command["decision"])
                ]
            elif command["type"] == "wind_back" and sent in carried:
                for _ in range(sent.undoes):
                    if acts and (acts[-1]["hand"], acts[-1]["decision"]) not in kept:
                        acts.pop()
        return [(act["hand"], act["decision"], act["choice"], act.get("cards", [])) for act in acts]

    def _all(self, kind: str) -> list[Json]:
        return [sent.command for sent in self.acknowledged if sent.command["type"] == kind]

    def _choose(self) -> Sent:
        name = f"#{len(self.acknowledged)}"
        if undoing := self._undoing(name):
            return undoing
        if self.chance.random() < 0.85:
            for index, phone in enumerate(self.phones):
                if command := next_command(phone.snapshot, self.chance):
                    return Sent(index, name, command)
        taker = self.chance.randrange(len(_NAMES))
        return Sent(0, name, {"type": "correct", "giver": None, "taker": taker, "amount": 1, "reason": name})

    def _undoing(self, name: str) -> Sent | None:
        table, roll = self.phones[0].snapshot["table"], self.chance.random()
        for motion, often in _MOTIONS.items():
            if motion in table["motions"] and roll < often:
                command = {"type": motion.replace(" ", "_"), "hand": table["hand"]}
                return Sent(0, name, command, table["undoable"])
        for index, phone in enumerate(self.phones):
            if (decision := phone.snapshot["you"]["take_back"]) and self.chance.random() < _TAKING_BACK:
                return Sent(index, name, {"type": "take_back", "hand": table["hand"], "decision": decision})
        return None

    def _send(self, sent: Sent) -> None:
        self.in_flight = sent
        answer = self.phones[sent.phone].attempt(sent.command, sent.id)
        self.in_flight = None
        if answer["type"] == "done":
            self.acknowledged.append(sent)
        else:  # a clock can move the table on, but nothing else may go wrong
            _require(answer["code"] == "stale" and sent.command["type"] != "act", f"{sent} met {answer}")


class Outcome(NamedTuple):
    acknowledged: int
    in_flight: int
    hands: int
    undoings: Counter[str]


def prove(kills: int, tables: int, seed: int, folder: Path) -> Outcome:
    """Raises `AssertionError` at the first thing that is lost or doubled."""
    chance = Random(seed)
    with ServerProcess(folder / "data") as server, ThreadPoolExecutor(tables) as threads:
        parties = [Party(server.open_table().key, Random(chance.random())) for _ in range(tables)]
        for life in range(kills + 1):
            with ExitStack() as phones:
                for party in parties:
                    party.connect(server, phones)
                    party.send_again() if life else party.sit_down()
                if life == kills:
                    for party in parties:
                        party.phones[0].catch_up()
                    ledgers = [
                        server.fetch("/api/table/ledger", homegame_table=p.key).json() for p in parties
                    ]
                    break
                playing = [threads.submit(party.play_until_killed) for party in parties]
                time.sleep(chance.uniform(0, _LONGEST_LIFE))
                server.kill()
                for future in playing:
                    future.result()
            server.start()
    with closing(Store(server.data, writable=False)) as store:
        for party, ledger in zip(parties, ledgers, strict=True):
            party.check(store)
            _require(sum(row["net"] for row in ledger["rows"]) == 0, "a ledger does not sum to zero")
    _require(not server.log.read_text(), f"the server complained: {server.log.read_text()}")
    return Outcome(
        sum(len(party.acknowledged) for party in parties),
        sum(party.caught_in_flight for party in parties),
        sum(ledger["hands"] for ledger in ledgers),
        Counter(sent.command["type"] for party in parties for sent in party.undoings()),
    )


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0, help="for the players' choices and the moments")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        try:
            outcome = prove(asked.kills, asked.tables, asked.seed, Path(folder))
        except AssertionError as fault:
            sys.exit(f"FAILED: {fault}")
    print(
        f"{asked.kills} kills in {outcome.hands:,} hands: all {outcome.acknowledged:,} acknowledged requests "
        f"survived, and none counted twice. {outcome.in_flight:,} were in flight at a kill and sent again. "
        f"Among them were {outcome.undoings['take_back']:,} take-backs, "
        f"{outcome.undoings['wind_back']:,} wind-backs and {outcome.undoings['misdeal']:,} misdeals."
    )


if __name__ == "__main__":
    main()
