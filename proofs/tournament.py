"""The bot against `call`, `random` and `steady`, head to head in every game.

Each deal is played twice with the seats swapped, which cancels much of the luck of the cards. A short pilot
on other deals fixes how many deals a match gets, and is then thrown away; so no match is stopped or
prolonged because of how it is going. Finished matches are kept in a file, and a second run takes up the rest.
"""

import argparse
import sys
from collections.abc import Iterable
from math import sqrt
from pathlib import Path
from statistics import median, quantiles
from time import thread_time

import msgspec

from homegame.bots.playing import play_out
from homegame.bots.policies import Policy, make_policy
from homegame.engine.decisions import Answer, Decision
from homegame.engine.view import View
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.resolved import Rules
from homegame.simulation.dealing import deal_hand, winnings
from homegame.simulation.tally import Tally
from homegame.simulation.workers import spread

OPPONENTS = ("call", "random", "steady")
_AIM = 4.0
"""A match is sized to put the lead that the pilot makes likely at this many standard errors."""


class Match(msgspec.Struct, frozen=True):
    game: str
    opponent: str
    player: str
    seed: str
    pilot: int
    least: int
    most: int


class Result(msgspec.Struct, frozen=True):
    match: Match
    hands: int
    net: float
    """The player's mean cents a hand."""
    margin: float
    median_ms: float
    """Processor time for one of the player's decisions."""
    slow_ms: float
    """The 99th percentile of the same."""

    @property
    def ahead(self) -> bool:
        return self.net > self.margin


class _Timed(Policy):
    def __init__(self, policy: Policy, times: list[float]) -> None:
        self._policy, self._times = policy, times

    def weigh(self, rules: Rules, view: View, decision: Decision) -> Answer:
        began = thread_time()
        answer = self._policy.weigh(rules, view, decision)
        self._times.append(1000 * (thread_time() - began))
        return answer


def duplicate(rules: Rules, player: str, opponent: str, deals: int, seed: str, times: list[float]) -> Tally:
    """What `player` wins on each deal, from both seats together."""
    tally = Tally()
    for number in range(deals):
        won = 0
        for seat in (0, 1):
            hand = deal_hand(rules, 2, seed, number)
            mine = _Timed(make_policy(player, f"{seed} {number} {seat}"), times)
            theirs = make_policy(opponent, f"{seed} {number} {1 - seat}")
            play_out(hand, [theirs, mine] if seat else [mine, theirs])
            won += winnings(hand)[seat]
        tally.add(won)
    return tally


def play(match: Match) -> Result:
    rules, seed = load_game(match.game), f"{match.seed} {match.game} {match.opponent}"
    make_policy(match.player).prepare(rules)
    pilot = duplicate(rules, match.player, match.opponent, match.pilot, f"pilot {seed}", [])
    error = pilot.margin() / 1.96
    likely = pilot.mean - error
    wanted = (_AIM * error * sqrt(match.pilot) / likely) ** 2 if likely > 0 else match.most
    deals = int(min(max(wanted, match.least), match.most))

    times: list[float] = []
    tally = duplicate(rules, match.player, match.opponent, deals, seed, times)
    slow = quantiles(times, n=100)[-1]
    return Result(match, 2 * deals, tally.mean / 2, tally.margin() / 2, median(times), slow)


def markdown(results: Iterable[Result]) -> str:
    """A row for each game. A lead that is not beyond its margin is marked †."""
    rows: dict[str, list[Result]] = {}
    for result in results:
        rows.setdefault(result.match.game, []).append(result)
    opponents = [result.match.opponent for result in next(iter(rows.values()))]
    lines = [
        f"| game | {' | '.join(f'`{name}`' for name in opponents)} | ms |",
        f"|---|{'--:|' * (len(opponents) + 1)}",
    ]
    for game, row in rows.items():
        cells = (f"{r.net:+.1f} ± {r.margin:.1f} ({r.hands:,}){'' if r.ahead else ' †'}" for r in row)
        lines.append(f"| `{game}` | {' | '.join(cells)} | {max(r.median_ms for r in row):.1f} |")
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", help="default: every shipped game")
    parser.add_argument("--opponents", nargs="+", default=OPPONENTS)
    parser.add_argument("--player", default="bot")
    parser.add_argument("--seed", default="final")
    parser.add_argument("--pilot", type=int, default=150, help="deals in each pilot")
    parser.add_argument("--least", type=int, default=400, help="the fewest deals in a match")
    parser.add_argument("--most", type=int, default=5000, help="the most deals in a match")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a file of finished matches, to resume from and add to")
    given = parser.parse_args()

    catalogue = Catalogue()
    games = given.games or sorted(game.id for game in catalogue.games() if catalogue.is_shipped(game))
    sizes = given.pilot, given.least, given.most
    matches = [Match(g, o, given.player, given.seed, *sizes) for g in games for o in given.opponents]
    kept = given.keep.read_bytes().split(b"\n")[:-1] if given.keep and given.keep.exists() else []
    results = {r.match: r for r in (msgspec.json.decode(line, type=Result) for line in kept)}

    with spread(given.workers) as run:
        for result in run(play, [match for match in matches if match not in results]):
            results[result.match] = result
            print(
                f"{result.match.game} v {result.match.opponent}: {result.net:+.1f} ± {result.margin:.1f}",
                file=sys.stderr,
            )
            if given.keep:
                with given.keep.open("ab") as file:
                    file.write(msgspec.json.encode(result) + b"\n")
    table = [results[match] for match in matches]
    ahead = sum(result.ahead for result in table)
    hands = sum(result.hands for result in table)
    print(markdown(table))
    print(f"\nAhead beyond the 95% margin in {ahead} of {len(table)} matches, over {hands:,} hands.")
    print(f"The slowest match's 99th percentile for a decision was {max(r.slow_ms for r in table):.1f} ms.")
    return int(ahead < len(table))


if __name__ == "__main__":
    sys.exit(main())
