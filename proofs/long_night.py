"""Plays one long night, and compares its costs after a tenth of the hands with those at the end.

Eight people play at one table, and each action is stored and then sent to all eight. Both measurements play
the very same hands, so any difference comes from the length of the night. Times are CPU time.

    python -m proofs.long_night --hands 3000
"""

import argparse
import gc
import sys
from collections.abc import Callable
from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from homegame.bots.simple import RandomPolicy
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night import database
from homegame.night.clock import ManualClock
from homegame.night.club import Club
from homegame.night.tokens import Credential

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
GAMES = ("holdem", "stud-hilo", "7-27", "omaha-8", "fiery-bingo", "canadian-draw", "auction", "low-hole-wild")
DEEP_STACK = 10**7
TOLERANCE = 1.25
_MEMOISED = type(cache(len))


class Costs(NamedTuple):
    action: float
    """Milliseconds to apply and store one answer and encode a snapshot for all eight."""
    reconnect: float
    resume: float
    """Milliseconds to open the folder and rebuild a hand in play, less `check`."""
    blocks: int
    """Python's allocated blocks of memory, less `memos`."""
    memos: int
    """Blocks in memoised functions, such as the names of poker hands, of which there are only so many."""
    check: float
    """Milliseconds for SQLite to check the whole file for damage, which is done once at each start."""
    megabytes: float


class LongNight:
    def __init__(self, folder: Path) -> None:
        self.folder, self.played, self._seed, self._requests = folder, 0, 0, count()
        self._open(None)
        for name, player in zip(NAMES, self.players, strict=True):
            self._send(player, c.Sit(name, DEEP_STACK))
        self._send(self.players[0], c.Start())

    def close(self) -> None:
        self.club.close()

    def play_until(self, hands: int) -> None:
        while self.played < hands:
            self._deal(self.played)
            self._play_out()

    def measure(self, hands: int, repeats: int) -> Costs:
        """Play the same `hands` hands as every other measurement does, then one that is interrupted."""
        seconds = actions = 0.0
        for seed in range(hands):
            self._deal(seed)
            spent, taken = self._play_out(show=True)
            seconds, actions = seconds + spent, actions + taken
        self._deal(0)
        blocks, memos = _memory()
        path = self.folder / database.FILE_NAME
        reconnect, resume = (
            _milliseconds(repeats, self._reconnect),
            _milliseconds(repeats, self._reopen, self.close),
        )
        check = _milliseconds(repeats, lambda: database.open_to_read(path).close())
        self._play_out()
        return Costs(
            1000 * seconds / actions,
            reconnect,
            resume - check,
            blocks,
            memos,
            check,
            path.stat().st_size / 1e6,
        )

    def _open(self, link: str | None) -> None:
        self.club = Club(self.folder, clock=ManualClock(), decks=lambda: Deck.seeded(self._seed))
        self.table = self.club.enter(link)[0] if link else self.club.create_table(NAMES[0])
        self.players = [self.club.enter(self.table.link, name)[1] for name in NAMES]

    def _reopen(self) -> None:
        self._open(self.table.link)
        for player in self.players:
            self.table.frame(player)

    def _reconnect(self) -> None:
        table, player = self.club.enter(self.table.link, NAMES[0])
        table.connect(player)
        table.frame(player)
        table.disconnect(player)

    def _send(self, player: Credential, command: c.Command) -> None:
        self.table.apply(player, c.Request(str(next(self._requests)), command))

    def _deal(self, seed: int) -> None:
        self._seed = seed
        table = self.table.snapshot(self.players[0]).table
        self._send(self.players[table.dealer], c.Call(table.hand, GAMES[seed % len(GAMES)]))
        self._send(self.players[0], c.Ready(table.hand))

    def _play_out(self, show: bool = False) -> tuple[float, int]:
        policy, seconds, actions = RandomPolicy(self._seed), 0.0, 0
        table = self.table.snapshot(self.players[0]).table
        while table.phase == "playing":
            waited = {seat.player for seat in table.seats if seat.turn}
            player = self.players[next(id for id in table.lineup if id in waited)]
            answer = policy.answer(self.table.snapshot(player).view.decision)
            start = process_time()
            self._send(player, c.Act(table.hand, answer.number, answer.choice, answer.amount, answer.cards))
            self.table.due_in(), self.table.bot_turns()
            for viewer in self.players if show else ():
                self.table.frame(viewer)
            seconds, actions = seconds + process_time() - start, actions + 1
            table = self.table.snapshot(player).table
        self._send(self.players[0], c.Ready(table.hand))
        self.played += 1
        return seconds, actions


def _memory() -> tuple[int, int]:
    gc.collect()
    everything = sys.getallocatedblocks()
    for function in [each for each in gc.get_objects() if type(each) is _MEMOISED]:
        if function.__module__.startswith("homegame.ranking"):
            function.cache_clear()
    gc.collect()
    return sys.getallocatedblocks(), everything - sys.getallocatedblocks()


def _milliseconds(
    repeats: int, work: Callable[[], object], before: Callable[[], object] = gc.collect
) -> float:
    times = []
    for _ in range(repeats):
        before()
        start = process_time()
        work()
        times.append(process_time() - start)
    return 1000 * median(times)


def prove(hands: int, sample: int, repeats: int = 25) -> tuple[Costs, Costs]:
    """The costs after a tenth of `hands` and after all of them, each over `sample` more hands."""
    with TemporaryDirectory() as folder, closing(LongNight(Path(folder))) as night:
        night.play_until(hands // 10)
        early = night.measure(sample, repeats)
        night.play_until(hands)
        late = night.measure(sample, repeats)
        assert sum(row.net for row in night.table.ledger().rows) == 0
    return early, late


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--sample", type=int, default=80, help="hands in each measurement")
    arguments = parser.parse_args()
    early, late = prove(arguments.hands, arguments.sample)
    labels = (
        "action, ms",
        "reconnect, ms",
        "resume, ms",
        "memory, blocks",
        "memos, blocks",
        "file check, ms",
        "file, MB",
    )
    print(f"{'after hands':16}{arguments.hands // 10:>10}{arguments.hands:>10}{'ratio':>8}")
    for label, before, after in zip(labels, early, late, strict=True):
        print(f"{label:16}{round(before, 2):>10}{round(after, 2):>10}{after / before:>8.2f}")
    return int(any(after > TOLERANCE * before for before, after in zip(early[:4], late[:4], strict=True)))


if __name__ == "__main__":
    sys.exit(main())
