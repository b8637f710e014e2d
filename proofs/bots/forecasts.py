"""Sets what the bot expects of a call or a raise against what then comes of it, as it plays itself.

Review's costs are differences between such forecasts, and the bot's estimate of later rounds is fitted to
them. Both are in big bets, or with no limit in big blinds, over what folding would have left.
"""

import argparse
from bisect import bisect
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from homegame.bots.policies import make_policy
from homegame.lessons.opinions import opinion
from homegame.rules.catalogue import load_game
from homegame.rules.resolved import Rules
from homegame.simulation.features import money_unit
from homegame.simulation.table import deal_hand
from homegame.simulation.tally import Tally

_GAMES = ("holdem", "omaha-8", "stud", "five-card-draw", "baseball", "fiery-cross", "chicago", "7-27")
_BANDS = (0.1, 0.3)
_BAND_NAMES = ("under a tenth of the pot", "up to three tenths", "more")


class Forecast(NamedTuple):
    band: int
    """How large it is beside the pot."""
    expected: float
    won: float


def forecasts(rules: Rules, seats: int, seed: str, number: int) -> Iterator[Forecast]:
    """One for each bet that a player stayed in for, in one hand."""
    hand, bot = deal_hand(rules, seats, seed, number), make_policy("bot", f"{seed} {number}")
    made, unit = [], money_unit(rules)
    while decision := hand.decision:
        view = hand.view(decision.seat)
        answer = bot.decide(rules, view)
        if decision.find("call") and decision.find("fold") and answer.choice != "fold":
            worths = opinion(rules, view, number).worths
            if answer in worths:
                expected = worths[answer] - worths[decision.choose("fold")]
                made.append((decision.seat, hand.nets[decision.seat], expected, view.pot))
        hand.answer(answer)
    for seat, net, expected, pot in made:
        yield Forecast(bisect(_BANDS, expected / pot), expected / unit, (hand.nets[seat] - net) / unit)


def row(hands: Sequence[Sequence[Forecast]]) -> str:
    """Forecasts in one hand share its luck, so the margin is from each hand's total error."""
    every = [forecast for hand in hands for forecast in hand]
    expected, won = fmean(each.expected for each in every), fmean(each.won for each in every)
    errors = Tally.of([round(100 * sum(f.won - f.expected - won + expected for f in hand)) for hand in hands])
    margin = errors.margin() / 100 * len(hands) / len(every)
    return f"{len(every):,} | {expected:+.2f} | {won:+.2f} ± {margin:.2f}"


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m proofs.bots.forecasts", description=__doc__)
    parser.add_argument("--games", nargs="+", default=_GAMES)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--hands", type=int, default=200, help="of each game")
    parser.add_argument("--seed", default="trial")
    given = parser.parse_args(words)
    hands = [
        list(forecasts(rules, given.seats, f"{given.seed} {rules.game.id}", number))
        for rules in map(load_game, given.games)
        for number in range(given.hands)
    ]
    print("| expected gain | decisions | expected | won |\n|---|--:|--:|--:|")
    for band, name in enumerate(_BAND_NAMES):
        within = [[each for each in hand if each.band == band] for hand in hands]
        if any(within):
            print(f"| {name} | {row(within)} |")


if __name__ == "__main__":
    main()
