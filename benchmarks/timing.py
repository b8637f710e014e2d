"""Timing two pieces of work against each other."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

Work = Callable[[int], int]
"""Does a fixed amount of work from a seed, and returns how many trials, hands or copies that was."""


def command(counts: str, *words: str) -> Work:
    """`homegame` in a process of its own, start-up and all. Its JSON says under `counts` how much it did."""

    def run(seed: int) -> int:
        line = [sys.executable, "-m", "homegame", *words, "--seed", str(seed), "--json"]
        return int(json.loads(subprocess.run(line, capture_output=True, check=True).stdout)[counts])

    return run


def cpu_time() -> float:
    """Of this process and of the commands that it has run. Windows does not tell the latter."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


@dataclass(frozen=True)
class Row:
    work: str
    peer: str
    ours: float
    theirs: float
    """Rates, in a second."""
    ratio: float
    target: float

    @property
    def met(self) -> bool:
        return self.ratio >= self.target


@dataclass(frozen=True)
class Race:
    work: str
    peer: str
    target: float
    ours: Work
    theirs: Work
    clock: Callable[[], float] = cpu_time
    """CPU time suits work on one thread, as other programs then hardly count."""

    def run(self, rounds: int) -> Row:
        """Alternate the two, after a round that is not counted, and take medians."""
        rates = [(self._rate(self.ours, seed), self._rate(self.theirs, seed)) for seed in range(rounds + 1)][
            1:
        ]
        ours, theirs = zip(*rates, strict=True)
        ratio = median(mine / peer for mine, peer in rates)
        return Row(self.work, self.peer, median(ours), median(theirs), ratio, self.target)

    def _rate(self, work: Work, seed: int) -> float:
        start = self.clock()
        return work(seed) / (self.clock() - start)
