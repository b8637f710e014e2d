"""Print the tables that docs/performance.md sums up. The exit code is 1 if any target is missed."""

import argparse
import sys
from collections.abc import Iterable
from functools import partial
from statistics import median
from timeit import repeat

from benchmarks import engine, odds
from benchmarks.timing import Race, cpu_time

_RACES = {
    "odds": odds.casino_games,
    "games": odds.wild_and_board_games,
    "decks": odds.other_decks_and_halves,
    "engine": engine.races,
    "threads": odds.two_threads,
}
_MOST_MEGABYTES = 400
_MOST_GROWTH = 1.05


def _rate(rate: float) -> str:
    return f"{rate / 1e6:.2f}M" if rate >= 1e5 else f"{rate:,.0f}"


def _print_races(races: Iterable[Race], rounds: int) -> bool:
    print("| work | homegame, a second | peer | peer, a second | ratio | target |\n|---|--:|---|--:|--:|--:|")
    met = True
    for race in races:
        row = race.run(rounds)
        met &= row.met
        cells = (
            row.work,
            _rate(row.ours),
            row.peer,
            _rate(row.theirs),
            f"{row.ratio:.1f}×",
        )
        print("|", " | ".join(cells), f"| {row.target}×{'' if row.met else ', missed'} |", flush=True)
    return met


def _print_start_up(rounds: int) -> None:
    print("| command, with next to nothing to do | seconds |\n|---|--:|")
    for name, work in (
        ("odds", odds.odds_command("holdem", ["As Ks"], 1)),
        ("simulate", engine.simulate_command("holdem", 1)),
    ):
        seconds = repeat(partial(work, 0), timer=cpu_time, repeat=rounds + 1, number=1)[1:]
        print(f"| `homegame {name}` | {median(seconds):.2f} |", flush=True)


def _print_memory() -> bool:
    print("| work | peak memory | after twenty times as much |\n|---|--:|--:|")
    met = True
    for name, little, much in (
        ("2 million `holdem` trials", odds.many_trials(2_000_000), odds.many_trials(40_000_000)),
        ("1,000 `stud-8` hands", engine.many_hands("stud-8", 1000), engine.many_hands("stud-8", 20_000)),
    ):
        before, after = odds.peak_megabytes(little), odds.peak_megabytes(much)
        held = after <= min(_MOST_MEGABYTES, before * _MOST_GROWTH)
        met &= held
        print(f"| {name} | {before:.0f} MB | {after:.0f} MB{'' if held else ', missed'} |", flush=True)
    return met


def main() -> int:
    known = [*_RACES, "start", "memory"]
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(known)}; all by default")
    parser.add_argument("--rounds", type=int, default=5, help="timed rounds for each row")
    arguments = parser.parse_args()
    parts = arguments.parts or known
    if set(parts) - set(known) or arguments.rounds < 1:
        parser.error(f"the parts are {', '.join(known)}, and there must be at least one round")

    met = True
    if names := [part for part in parts if part in _RACES]:
        met &= _print_races((race for name in names for race in _RACES[name]()), arguments.rounds)
        print()
    if "start" in parts:
        _print_start_up(arguments.rounds)
        print()
    if "memory" in parts:
        met &= _print_memory()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
