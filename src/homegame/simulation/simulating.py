"""Playing many hands and adding up who won.

Each hand's cards and each player's luck come from the seed and the hand's number alone, and the totals are
whole numbers. So the result does not depend on how the hands are shared out among workers.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from homegame.bots.playing import play_out
from homegame.bots.policies import check_policy, maker_of
from homegame.errors import BadInput
from homegame.rules.resolved import Rules
from homegame.simulation.table import deal_hand, final_pot, seats_for, winnings
from homegame.simulation.tally import Tally
from homegame.simulation.workers import spread

Progress = Callable[[int, int], None]
"""Told how many hands are done and how many are wanted. It may raise, to stop the work."""


class Summary(Struct, frozen=True):
    hands: int
    policies: tuple[str, ...]
    net: tuple[float, ...]
    """Each player's mean cents a hand."""
    margin: tuple[float, ...]
    """Half the width of the 95% interval round each `net`."""
    mean_pot: float
    mean_betting_rounds: float


class _Job(Struct, frozen=True):
    games: tuple[Rules, ...]
    hands_each: int
    policies: tuple[str, ...]
    seed: int


class _Totals(Struct):
    nets: list[Tally]
    pot: Tally
    rounds: Tally

    @classmethod
    def empty(cls, players: int) -> "_Totals":
        return cls([Tally() for _ in range(players)], Tally(), Tally())

    def merge(self, other: "_Totals") -> None:
        for mine, theirs in zip(self.nets, other.nets, strict=True):
            mine.merge(theirs)
        self.pot.merge(other.pot)
        self.rounds.merge(other.rounds)


def simulate(
    rules: Rules | Sequence[Rules],
    policies: Sequence[str],
    hands: int,
    *,
    seed: int = 0,
    hands_each: int = 1,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Play `hands` hands between these policies, one a player, with the deal moving round.

    Several `rules` are played in rotation, `hands_each` at a time. The hands are shared among `workers`
    processes, or sent to the Dask scheduler at the address `scheduler`.
    """
    games = (rules,) if isinstance(rules, Rules) else tuple(rules)
    for game in games:
        seats_for(game, len(policies))
    if not games or min(hands, hands_each, workers) < 1:
        raise BadInput("a simulation needs at least one game, one hand and one worker")
    job = _Job(games, hands_each, tuple(map(check_policy, policies)), seed)

    # A batch takes a fraction of a second: long beside the cost of sending it, short for the progress bar.
    size = 250 if set(job.policies) <= {"call", "random"} else 10
    batches = (range(first, min(first + size, hands)) for first in range(0, hands, size))
    totals = _Totals.empty(len(policies))
    with spread(min(workers, -(-hands // size)), scheduler) as run:
        for part in run(partial(_play_batch, job), batches):
            totals.merge(part)
            if progress:
                progress(totals.pot.count, hands)
    return Summary(
        hands=totals.pot.count,
        policies=job.policies,
        net=tuple(net.mean for net in totals.nets),
        margin=tuple(net.margin() for net in totals.nets),
        mean_pot=totals.pot.mean,
        mean_betting_rounds=totals.rounds.mean,
    )


def _play_batch(job: _Job, numbers: range) -> _Totals:
    count = len(job.policies)
    makers, results = list(enumerate(map(maker_of, job.policies))), []
    for number in numbers:
        hand = deal_hand(job.games[number // job.hands_each % len(job.games)], count, job.seed, number)
        luck, first = f"{job.seed} {number}", number % count
        players = [make(f"{luck} {player}") for player, make in makers]
        play_out(hand, players[first:] + players[:first])
        won = winnings(hand)
        results.append((*won[-first:], *won[:-first], final_pot(hand), hand.rounds))
    *nets, pot, rounds = map(Tally.of, zip(*results, strict=True))
    return _Totals(nets, pot, rounds)
