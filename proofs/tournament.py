"""The bot against `call`, `random` and `steady`, head to head in every game.

Each deal is played twice with the seats swapped, which cancels much of the luck of the cards. The number of
deals in each match is fixed beforehand in tournament.toml, so none is stopped or prolonged because of how it
is going. With --keep, finished matches are saved, and a second run takes up the rest.
"""

import argparse
import sys
import tomllib
from collections.abc import Mapping, Sequence
from itertools import groupby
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
from homegame.simulation.table import deal_hand, winnings
from homegame.simulation.tally import Tally
from homegame.simulation.workers import spread

OPPONENTS = ("call", "random", "steady")
_MARK = "<!-- The rest of this page is written by proofs.tournament. -->"
_PLAN = Path(__file__).with_suffix(".toml")


class Match(msgspec.Struct, frozen=True):
    game: str
    opponent: str
    player: str
    seed: str
    deals: int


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


def planned_deals(game: str, opponent: str) -> int:
    plans = tomllib.loads(_PLAN.read_text(encoding="utf-8"))
    plan = plans.get(opponent, plans["steady"])
    return int(next((more["deals"] for more in plan["more"] if game in more["games"]), plan["usual"]))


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
    times: list[float] = []
    tally = duplicate(rules, match.player, match.opponent, match.deals, seed, times)
    slow = quantiles(times, n=100)[-1]
    return Result(match, 2 * match.deals, tally.mean / 2, tally.margin() / 2, median(times), slow)


def markdown(matches: Sequence[Match], results: Mapping[Match, Result]) -> str:
    """A summary, and a row for each game. A lead that is not beyond its margin is marked †."""
    done = [results[match] for match in matches if match in results]
    unplayed = (
        f" The other {len(matches) - len(done)} have not been played." if len(done) < len(matches) else ""
    )
    opponents = dict.fromkeys(f"`{match.opponent}`" for match in matches)
    ahead, hands = sum(result.ahead for result in done), sum(result.hands for result in done)
    usual = max((result.median_ms for result in done), default=0)
    slow = max((result.slow_ms for result in done), default=0)
    lines = [
        f"`{matches[0].player}` is ahead beyond the 95% margin in {ahead} of {len(done)} matches, "
        f"over {hands:,} hands.{unplayed}",
        f"In the slowest match its median decision took {usual:.1f} ms, "
        f"and no match's 99th percentile was above {slow:.0f} ms.",
        "",
        f"| game | {' | '.join(opponents)} |",
        f"|---|{'--:|' * len(opponents)}",
    ]
    for game, row in groupby(matches, key=lambda match: match.game):
        lines.append(f"| `{game}` | {' | '.join(_cell(results.get(match)) for match in row)} |")
    return "\n".join(lines)


def _cell(result: Result | None) -> str:
    if result is None:
        return "not played"
    return f"{result.net:+.1f} ± {result.margin:.1f} ({result.hands:,}){'' if result.ahead else ' †'}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", help="default: every shipped game")
    parser.add_argument("--opponents", nargs="+", default=OPPONENTS)
    parser.add_argument("--player", default="bot")
    parser.add_argument("--seed", default="table")
    parser.add_argument("--deals", type=int, help="for every match, in place of the plan")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a file of finished matches, to resume from and add to")
    parser.add_argument("--so-far", action="store_true", help="play nothing, and report what is kept")
    parser.add_argument("--page", type=Path, help="write the table at the end of this Markdown page")
    given = parser.parse_args()

    catalogue = Catalogue()
    games = given.games or sorted(game.id for game in catalogue.games() if catalogue.is_shipped(game))
    matches = [
        Match(game, opponent, given.player, given.seed, given.deals or planned_deals(game, opponent))
        for game in games
        for opponent in given.opponents
    ]
    kept = given.keep.read_bytes().split(b"\n")[:-1] if given.keep and given.keep.exists() else []
    results = {r.match: r for r in (msgspec.json.decode(line, type=Result) for line in kept)}

    waiting = [] if given.so_far else sorted(set(matches) - set(results), key=lambda m: (m.deals, m.game))
    with spread(given.workers) as run:
        for result in run(play, waiting):
            results[result.match] = result
            print(f"{result.match.game} v {result.match.opponent}: {_cell(result)}", file=sys.stderr)
            if given.keep:
                with given.keep.open("ab") as file:
                    file.write(msgspec.json.encode(result) + b"\n")
    table = markdown(matches, results)
    if given.page:
        text = given.page.read_text(encoding="utf-8").partition(_MARK)[0]
        given.page.write_text(f"{text}{_MARK}\n\n{table}\n", encoding="utf-8")
    else:
        print(table)
    return int(not all(match in results and results[match].ahead for match in matches))


if __name__ == "__main__":
    sys.exit(main())
