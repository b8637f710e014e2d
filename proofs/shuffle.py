"""Statistical tests of the shuffle that a table uses: `python -m proofs.shuffle`.

Each gives a z-score, which for a fair shuffle is about normal with mean 0 and deviation 1.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from homegame import Deck

LIMIT = 4.0
"""A fair shuffle goes beyond this about once in 16,000 tries."""


def z_scores(orders: Iterable[Sequence[int]]) -> dict[str, float]:
    places: Counter[tuple[int, int]] = Counter()
    neighbours: Counter[tuple[int, int]] = Counter()
    patterns: Counter[tuple[int, ...]] = Counter()
    count = rises = 0
    for order in orders:
        count += 1
        places.update(enumerate(order))
        neighbours.update(pairwise(order))
        patterns[tuple(card for card in order if card < 5)] += 1
        rises += sum(first < second for first, second in pairwise(order))
    # The cells of the first two tables are not independent, so each statistic is brought to the mean and
    # spread of a chi-square by its own factor.
    return {
        "every card in every place": _z(_chi_square(places, 52 * 52) * 51 / 52, 51 * 51),
        "every card after every other": _z(_chi_square(neighbours, 52 * 51) * 2550 / 2601, 2550),
        "every order of five cards": _z(_chi_square(patterns, 120), 119),
        "rising neighbours": (rises - count * 51 / 2) / (count * 53 / 12) ** 0.5,
    }


def _chi_square(counts: Counter[tuple[int, ...]] | Counter[tuple[int, int]], cells: int) -> float:
    expected = counts.total() / cells
    return (
        sum((seen - expected) ** 2 for seen in counts.values()) / expected + (cells - len(counts)) * expected
    )


def _z(chi_square: float, freedom: int) -> float:
    """Wilson and Hilferty's cube-root approximation."""
    spread = 2 / (9 * freedom)
    return float(((chi_square / freedom) ** (1 / 3) - 1 + spread) / spread**0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=1_000_000)
    scores = z_scores(Deck.random().order() for _ in range(parser.parse_args().shuffles))
    for name, score in scores.items():
        print(f"{name}: z = {score:+.2f}")
    if max(map(abs, scores.values())) > LIMIT:
        sys.exit("The shuffle looks biased.")


if __name__ == "__main__":
    main()
