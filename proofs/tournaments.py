"""Whole tournaments on a simulated clock: `python -m proofs.tournaments`.

After every hand no chip may be lost. At the end every player must have a place and the money must add up.
For each kind of night, the median length must be within a quarter of what was asked for.
"""

import argparse
import sys
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from homegame import Rules
from homegame.rules.catalogue import Catalogue, load_game
from homegame.simulation.evening import Evening, Outcome
from homegame.tournament.plan import suggest

NIGHTS = ("holdem", "nl-holdem", "horse", "home games")
_MINUTES = (60, 90, 120, 180, 240)
_CHIPS = (500, 1500, 5000, 10_000)
_DEALERS_CHOICES = 60


def games_of(night: str, rng: Random) -> tuple[list[Rules], int]:
    """The games in their order, and how many hands of each."""
    catalogue = Catalogue()
    if night == "home games":
        house = catalogue.house("home")
        games = [game.id for game in catalogue.games() if game.stakes == "home" and not house.ban_on(game)]
        return [load_game(game) for game in rng.choices(games, k=_DEALERS_CHOICES)], 1
    rotation = next((each for each in catalogue.rotations() if each.id == night), None)
    return (
        ([load_game(game) for game in rotation.games], rotation.hands)
        if rotation
        else ([load_game(night)], 1)
    )


def play(night: str, policy: str, seed: int) -> tuple[Outcome, int]:
    """One tournament of a random size, length and options, and the minutes that were asked for."""
    rng = Random(f"{night} {seed}")
    games, hands_each = games_of(night, rng)
    players, minutes = rng.randint(4, 8 if night == "horse" else 10), rng.choice(_MINUTES)
    options = {
        "rebuys": rng.choice([0, 1, 2]),
        "add_on": rng.random() < 0.3,
        "bounty": rng.choice([0, 333, 500]),
    }
    plan = suggest(players, minutes, rng.choice(_CHIPS), rng.choice([1000, 1999]), **options)
    return checked(Evening(games, [policy] * players, plan, seed, hands_each)), minutes


def checked(evening: Evening) -> Outcome:
    def no_chip_is_lost(hand: object) -> None:
        tournament = evening.tournament
        assert sum(evening.stacks) == tournament.chips_in_play, "chips were made or lost"
        assert [player for player, stack in enumerate(evening.stacks) if stack] == tournament.left

    outcome = evening.play(no_chip_is_lost)
    places = outcome.places
    assert len(places) == len(outcome.policies) and places.count(1) == 1, places
    assert all(place == 1 + sum(other < place for other in places) for place in places), places
    assert sum(outcome.prizes) == outcome.pool, "the prizes are not the pool"
    assert sum(outcome.prizes) + sum(outcome.bounties) == sum(outcome.paid), "money was made or lost"
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=200)
    parser.add_argument("--policy", default="bot")
    parser.add_argument("--nights", nargs="+", default=NIGHTS, help="games, rotations or 'home games'")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()

    lengths: defaultdict[str, list[float]] = defaultdict(list)
    hands = 0
    for number in range(asked.tournaments):
        night = asked.nights[number % len(asked.nights)]
        outcome, minutes = play(night, asked.policy, asked.seed + number)
        lengths[night].append(outcome.minutes / minutes)
        hands += outcome.hands
    print(f"{asked.tournaments} tournaments, {hands:,} hands: no chip or cent lost, and everyone placed.")
    for night, shares in lengths.items():
        low, *_, high = quantiles(shares * 2, n=10)
        print(f"{night}: median {median(shares):.2f} of the time asked; 8 in 10 from {low:.2f} to {high:.2f}")
    return int(any(abs(median(shares) - 1) > 0.25 for shares in lengths.values()))


if __name__ == "__main__":
    sys.exit(main())
