"""Compares the costs of a long night with those of its first tenth: `python -m proofs.long_night`.

Eight people play at one table. A copy of the night is kept after a tenth of the hands; at the end the two
take turns at the very same work, so that a busy machine slows both alike. Times are CPU time.
"""

import argparse
import gc
import sys
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from homegame.bots.simple import RandomPolicy
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.people.tokens import new_token
from homegame.night.storage import database
from proofs.manual_clock import ManualClock

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
GAMES = ("holdem", "stud-hilo", "7-27", "omaha-8", "fiery-bingo", "canadian-draw", "push", "low-hole-wild")
"""Limit games, so that nobody goes broke and all eight play every hand."""
DEEP_STACK = 10**7
FLAT = ("action, ms", "reconnect, ms", "resume, ms", "memory, blocks")
"""What may not grow by more than `TOLERANCE`. The check for damage reads the whole file, so it does."""
TOLERANCE = 1.25
_MEMOISED = type(cache(len))


class LongNight:
    def __init__(self, folder: Path, link: str | None = None) -> None:
        self.path, self._seed = folder / database.FILE_NAME, 0
        self._open(link)
        if link is None:
            for player, name in enumerate(NAMES):
                self._send(player, c.Sit(name, DEEP_STACK))
            self._send(0, c.Start())

    @property
    def hand(self) -> int:
        return self.table._night.state.hand

    def close(self) -> None:
        self.club.close()

    def deal(self, seed: int) -> None:
        self._seed, hand = seed, self.hand
        self._send((hand - 1) % len(NAMES), c.Call(hand, GAMES[seed % len(GAMES)]))
        self._send(0, c.Ready(hand))

    def play_out(self, *, watched: bool) -> float:
        """The mean milliseconds to apply and store an answer and, if `watched`, encode eight snapshots."""
        policy, start, actions = RandomPolicy(self._seed), process_time(), 0
        while waiting := self.table._night.decisions():  # reading it from snapshots is the clients' cost
            player, decision = waiting[0]
            answer = policy.answer(decision)
            self._send(player.id, c.Act(self.hand, answer.number, answer.choice, answer.amount, answer.cards))
            self.table.due_in()
            self.table.bot_turns()
            if watched or self.table.phase != "playing":
                self._show()
            actions += 1
        milliseconds = 1000 * (process_time() - start) / actions
        self._send(0, c.Ready(self.hand))
        return milliseconds

    def measure(self, seed: int) -> dict[str, float]:
        self.deal(seed)
        self.close()
        check = _milliseconds(lambda: database.open_to_read(self.path).close())
        start = _milliseconds(lambda: self._open(self.table.link))
        return {
            "resume, ms": start - check,
            "reconnect, ms": _milliseconds(self._reconnect),
            "action, ms": self.play_out(watched=True),
            "file check, ms": check,
            "file, MB": self.path.stat().st_size / 1e6,
        }

    def _open(self, link: str | None) -> None:
        self.club = Club(self.path.parent, clock=ManualClock(), decks=lambda: Deck.seeded(self._seed))
        self.table = self.club.enter(link)[0] if link else self.club.create_table(NAMES[0])
        self.players = [self.club.enter(self.table.link, name)[1] for name in NAMES]
        self._show()

    def _show(self) -> None:
        for player in self.players:
            self.table.frame(player)

    def _reconnect(self) -> None:
        table, player = self.club.enter(self.table.link, NAMES[0])
        table.connect(player)
        table.frame(player)
        table.disconnect(player)

    def _send(self, player: int, command: c.Command) -> None:
        self.table.apply(self.players[player], c.Request(new_token(), command))


def _milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def _memory() -> tuple[int, int]:
    """Python's allocated blocks outside and inside the memos of hand rankings, which are finite."""
    gc.collect()
    everything = sys.getallocatedblocks()
    for function in [each for each in gc.get_objects() if type(each) is _MEMOISED]:
        if function.__module__.startswith("homegame.ranking"):
            function.cache_clear()
    gc.collect()
    return sys.getallocatedblocks(), everything - sys.getallocatedblocks()


def prove(hands: int, sample: int) -> dict[str, tuple[float, float]]:
    """Each cost after a tenth of `hands` and after all of them. Times are medians of `sample` hands."""
    with (
        TemporaryDirectory() as first,
        TemporaryDirectory() as second,
        closing(LongNight(Path(second))) as old,
    ):
        memory = []
        for played in range(1, hands + 1):
            old.deal(played)
            old.play_out(watched=False)
            if played == hands // 10:
                database.back_up(old.path, Path(first, database.FILE_NAME))
            if played in (hands // 10, hands):
                memory.append(_memory())
        with closing(LongNight(Path(first), old.table.link)) as young:
            pairs = []
            for seed in range(sample):
                measured = {
                    night: night.measure(seed) for night in ((young, old) if seed % 2 else (old, young))
                }
                pairs.append((measured[young], measured[old]))
        assert sum(row.net for row in old.table.ledger().rows) == 0
    costs = {
        cost: (median(early[cost] for early, _ in pairs), median(late[cost] for _, late in pairs))
        for cost in pairs[0][0]
    }
    return costs | dict(zip(("memory, blocks", "memos, blocks"), zip(*memory, strict=True), strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--sample", type=int, default=80, help="hands that each of the two plays at the end")
    arguments = parser.parse_args()
    if arguments.hands < 10 or arguments.sample < 1:
        parser.error("it takes at least 10 hands and a sample of 1")
    costs = prove(arguments.hands, arguments.sample)
    print(f"{'after hands':16}{arguments.hands // 10:>10}{arguments.hands:>10}{'ratio':>8}")
    for cost, (early, late) in costs.items():
        print(f"{cost:16}{round(early, 2):>10}{round(late, 2):>10}{late / early:>8.2f}")
    return int(any(costs[cost][1] > TOLERANCE * costs[cost][0] for cost in FLAT))


if __name__ == "__main__":
    sys.exit(main())
