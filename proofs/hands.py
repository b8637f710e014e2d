"""Random hands over all games, options, houses, seat counts and short stacks: `python -m proofs.hands`.

Every hand must end with no cent or card made or lost. One in fifty also gets every check of the common test.
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

from homegame import Hand, Rules
from homegame.engine import events as e
from homegame.rules.catalogue import Catalogue
from homegame.rules.game import Game
from homegame.rules.options import options_of
from homegame.rules.resolver import resolve
from homegame.rules.schema import GameOption, OptionValue
from proofs.invariants import check_everything, play

BATCH = 50
"""Hands in a row under one choice of game, house and options."""


def random_rules(catalogue: Catalogue, batch: int, rng: Random) -> Rules:
    games = catalogue.games()
    game = games[batch % len(games)]
    return resolve(game, rng.choice(catalogue.houses()), random_options(game, rng))


def random_options(game: Game, rng: Random) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    for option in options_of(game):
        if rng.random() < 0.35 and not options.get(option.excludes):
            options[option.name] = _value(option, rng)
    return options


def _value(option: GameOption, rng: Random) -> OptionValue:
    if option.kind == "amount":
        return rng.choice([1, 25, "$3"])
    if option.kind == "ranks":
        return " ".join(map(str, rng.sample(option.values, rng.randint(1, 3))))
    return rng.random() < 0.5 if option.kind == "switch" else rng.choice(option.values)


def random_stacks(rules: Rules, rng: Random) -> list[int]:
    """All deep, all short, or mixed; a short stack may be a single cent."""
    seats = rng.choice([2, rng.randint(2, rules.game.seats), rules.game.seats])
    bet = max(rules.stakes.small, rules.stakes.big)
    short = rng.choice([0, 0.3, 1])
    return [
        rng.randint(1, bet * rng.choice([1, 8])) if rng.random() < short else 200 * bet for _ in range(seats)
    ]


def run(batches: range, seed: int = 0, size: int = BATCH) -> Counter[str]:
    """Play these batches. Count the hands that pass, the rarer things in them, and any `failures`."""
    catalogue = Catalogue()
    tally: Counter[str] = Counter()
    for batch in batches:
        rng = Random(f"{seed} {batch}")
        rules = random_rules(catalogue, batch, rng)
        for number in range(size):
            name, stacks, folding = (
                f"{seed} {batch} {number}",
                random_stacks(rules, rng),
                rng.choice([0, 0.1, 1]),
            )
            try:
                if number == 0:
                    hand = check_everything(rules, stacks, name, folding)
                else:
                    play(hand := Hand(rules, stacks, seed=name), Random(name), folding)
            except Exception as error:
                where = f"{rules.game.id} {rules.options} in {rules.house}, stacks {stacks}, seed {name!r}"
                print(where, *traceback.format_exception(error), sep="\n", file=sys.stderr, flush=True)
                tally.update(failures=1)
                continue
            assert hand.settlement is not None
            kinds = set(map(type, hand.events))
            tally.update(
                hands=1,
                showdowns=bool(hand.settlement.hands),
                side_pots=len(hand.settlement.pots) > 1,
                reshuffles=e.Reshuffled in kinds,
                shared_cards=e.Shared in kinds,
            )
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=None)
    arguments = parser.parse_args()
    batches = range(-(-arguments.hands // BATCH))
    chunks = [batches[start : start + 200] for start in range(0, len(batches), 200)]
    total: Counter[str] = Counter()
    with ProcessPoolExecutor(arguments.workers, get_context("spawn")) as pool:
        for tally in pool.map(run, chunks, [arguments.seed] * len(chunks)):
            total += tally
            print(
                ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in total.items()), flush=True
            )
    if total["failures"]:
        sys.exit("Some hands failed; each is described above.")
    print("No crash, no stall, and no cent or card lost.")


if __name__ == "__main__":
    main()
