"""Each hand's share of the pot if everyone stays to the end, takes no optional cards, and cards speak."""

import os
import secrets
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from math import inf

from homegame.errors import BadInput
from homegame.odds.playout import Playout
from homegame.odds.results import Odds
from homegame.odds.spots import GivenCards, GivenHand, GivenWild, Spot, given_spot
from homegame.odds.tally import Tally
from homegame.ranking.compiled.jit import COMPILED
from homegame.ranking.compiled.readiness import notice
from homegame.rules.resolved import Rules

MOST_TRIALS = 10**11
"""Any more could overflow a sum of squares."""
MOST_THREADS = 256

_USUAL_TRIALS = 500_000
_HANDS_IN_A_BATCH = 60_000
_EFFORT_A_SECOND = 30_000_000 if COMPILED else 60_000
"""Well under what one core does. Plans rest on this and not on the clock, so that results repeat."""


def odds(
    rules: Rules,
    hands: Sequence[GivenHand],
    *,
    board: GivenCards = "",
    dead: GivenCards = "",
    seats: int | None = None,
    trials: int | None = None,
    threads: int | None = None,
    seed: int | None = None,
    seconds: float | None = None,
    wild: GivenWild = None,
) -> Odds:
    """The chances of each hand, written `"As Ks"` or `"down cards / up cards"`. Cards not given are random.

    In a game of two down cards, a hand may be a range such as `"QQ+, AKs"`.
    `seats` adds unknown hands, and one hand alone meets one. With `trials` exactly that many deals are
    sampled; without, every deal is tried where that is quick. A `seed` gives the same result on any number
    of `threads` (by default one for each core), unless `seconds` run out first and cut the sample short.
    `wild` gives the ranks that are wild now, and is needed where the cards cannot tell.
    """
    if trials is not None and not 1 <= trials <= MOST_TRIALS:
        raise BadInput(f"the number of trials must be from 1 to {MOST_TRIALS:,}, not {trials:,}")
    if threads is not None and not 1 <= threads <= MOST_THREADS:
        raise BadInput(f"the number of threads must be from 1 to {MOST_THREADS}, not {threads}")
    if seconds is not None and not seconds > 0:
        raise BadInput(f"the time allowed must be more than 0 seconds, not {seconds}")
    spot = given_spot(rules, hands, board, dead, seats, wild)
    run = Run(rules, spot, threads or _cores(), seconds)
    seed = secrets.randbits(63) if seed is None else seed
    if trials is not None:
        return run.sample(trials, seed)
    return run.enumerate() or run.sample(min(_USUAL_TRIALS, run.affordable(seconds=4)), seed)


class Run:
    """One spot's odds, worked out batch by batch on a pool of threads, within a time limit."""

    def __init__(
        self,
        rules: Rules,
        spot: Spot,
        threads: int,
        seconds: float | None,
        among: Sequence[int] | None = None,
    ) -> None:
        """`among` are the hands that compete, where not all do. The others' cards are still dealt."""
        self._among = among
        self._seconds = inf if seconds is None else seconds
        self._deadline = time.monotonic() + self._seconds
        self._rules, self._spot, self._threads = rules, spot, threads
        self._playout = Playout(rules, spot)
        self._effort = self._playout.effort
        self._batch = min(_HANDS_IN_A_BATCH // len(spot.hands), self.affordable(seconds=0.02))
        chooses = (rules.declares and not spot.claims) or any(hand.throws for hand in spot.hands)
        self._standings = self._playout.standings(max(self.affordable(seconds=0.1), 64)) if chooses else None

    def affordable(self, seconds: float) -> int:
        """How many deals take no longer than this."""
        return max(int(seconds * _EFFORT_A_SECOND / self._effort), 1)

    def enumerate(self, most: float = inf) -> Odds | None:
        """Try every deal; None if that is not quick, there are over `most`, or specials add random cards."""
        ways = self._playout.ways
        if ways > min(most, self.affordable(min(self._seconds / 2, 2))):
            return None
        tally, drew = self._tally(int(ways), None)
        return None if drew else Odds(tally.results(certain=True), tally.deals, True, self._notes())

    def sample(self, trials: int, seed: int) -> Odds:
        tally, drew = self._tally(trials, seed)
        return Odds(
            tally.results(certain=self._playout.ways == 1 and not drew), tally.deals, False, self._notes()
        )

    def _tally(self, deals: int, seed: int | None) -> tuple[Tally, bool]:
        """Sample from a seed, or with none list the deals in order. Also say whether extra cards were drawn.

        A batch's cards depend only on the seed and its number, never on which thread takes it.
        """
        starts = range(0, deals, self._batch)
        queue, lock, stop, drew = iter(starts), threading.Lock(), threading.Event(), threading.Event()

        def work() -> Tally:
            tally = Tally(self._rules, self._spot, self._among)
            while not stop.is_set():
                with lock:
                    first = next(queue, None)
                if first is None:
                    break
                numbers, stream = range(first, min(first + self._batch, deals)), f"{seed} {first}"
                rows = (
                    self._playout.listed(numbers)
                    if seed is None
                    else self._playout.sample(len(numbers), stream)
                )
                scores, extra = self._playout.scores(rows, self._standings, stream)
                tally.add(scores, self._standings)
                if extra:
                    drew.set()
                if extra if seed is None else time.monotonic() > self._deadline:
                    stop.set()
            return tally

        helpers = min(self._threads, len(starts)) - 1
        with ThreadPoolExecutor(max(helpers, 1), "odds") as pool:
            try:
                others = [pool.submit(work) for _ in range(helpers)]
                total = work()
            except BaseException:  # Ctrl-C reaches this thread only
                stop.set()
                raise
        for other in others:
            total.merge(other.result())
        return total, drew.is_set()

    def _notes(self) -> tuple[str, ...]:
        notes, outline = [], self._rules.outline
        if sizes := [f"{len(hand.one_of):,}" for hand in self._spot.hands if hand.one_of]:
            notes.append(f"Hands in each range, without those that need a known card: {'; '.join(sizes)}.")
        if any(effect.exchanges for effect in outline.effects_from(0)):
            notes.append("Nobody draws, buys or passes a card from here on.")
        if any(hand.throws for hand in self._spot.hands):
            notes.append("Each player keeps the cards that turn out best for him.")
        to_come = any(None in hand.up for hand in self._spot.hands)
        if self._rules.game.wild.by_up_cards and to_come and not outline.up_cards_in_order:
            notes.append("For the wild rank, the usual up cards still to come are taken in seat order.")
        if not outline.folds_by_last_up_cards and outline.folding:
            notes.append("No board card makes anyone fold from here on.")
        if self._spot.board and self._rules.game.board is None:
            notes.append("The deck is short, so the last card is shared.")
        if self._rules.declares and not self._spot.claims:
            notes.append(
                "For the declare, each of the others claims the side on which his own hand is stronger, "
                "and goes both only when that looks safe."
            )
        if slow := notice():
            notes.append(slow)
        return tuple(notes)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)  # macOS and Windows lack it
    return len(usable(0)) if usable else os.cpu_count() or 1
