"""Running totals over deals. They are whole numbers, so the order in which batches come does not matter."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from homegame.odds.results import Declaring, Estimate, HandOdds
from homegame.odds.shares import Standings, declared_shares
from homegame.odds.spots import Spot
from homegame.ranking.compiled.masks import Scores
from homegame.ranking.compiled.payouts import BOTH, HIGH, LOW, POT, add_up, cards_speak
from homegame.rules.resolved import Rules

_COINS = {"low": LOW, "high": HIGH, "both": BOTH}
_Z_95 = 1.96


class Tally:
    def __init__(self, rules: Rules, spot: Spot, among: Sequence[int] | None = None) -> None:
        """For a side pot, only the hands `among` compete, and only theirs are in the results."""
        claims = spot.claims if among is None or not spot.claims else [spot.claims[hand] for hand in among]
        hands = len(among or spot.hands)
        self._among = among
        self.deals = 0
        self._pot = rules.game.pot
        self._declaring = rules.declares and not spot.claims
        self._claims = np.array([[_COINS[claim]] for claim in claims], np.int8)
        self._wins = np.zeros((2, hands), np.int64)
        self._shares = np.zeros((hands, 3), np.int64)
        self._declared = np.zeros((3, hands, 3), np.int64)

    def add(self, scores: Scores, standings: Standings | None) -> None:
        if self._among:
            scores = scores.take(self._among, axis=1)
        _, hands, deals = scores.shape
        self.deals += deals
        shares = np.empty((hands, deals), np.int32)
        cards_speak(scores, shares, self._wins)
        if len(self._claims):
            shares = declared_shares(scores, self._claims.repeat(deals, 1))[self._claims[:, 0], range(hands)]
        add_up(shares, self._shares)
        if self._declaring and standings:
            declared = declared_shares(scores, standings.claims(scores))
            add_up(declared.reshape(-1, deals), self._declared.reshape(-1, 3))

    def merge(self, other: "Tally") -> None:
        self.deals += other.deals
        self._wins += other._wins
        self._shares += other._shares
        self._declared += other._declared

    def results(self, certain: bool) -> tuple[HandOdds, ...]:
        """Each hand's odds. With `certain`, the deals were all that can come, and there are no margins."""

        def estimate(total: float, squares: float) -> Estimate:
            mean = total / self.deals
            if certain:
                return Estimate(mean, 0.0)
            spread = sqrt(max(squares / self.deals - mean * mean, 0) / self.deals)
            # What has never come up in n deals may yet have a chance of 3 in n.
            return Estimate(mean, min(max(_Z_95 * spread, 3 / self.deals), 1.0))

        def share(totals: list[int]) -> Estimate:
            return estimate(totals[0] / POT, totals[1] / POT**2)

        results = []
        for hand, totals in enumerate(self._shares.tolist()):
            high, low = (estimate(wins, wins) for wins in self._wins[:, hand].tolist())
            claims = (share(self._declared[claim, hand].tolist()) for claim in (HIGH, LOW, BOTH))
            results.append(
                HandOdds(
                    share=share(totals),
                    high=high if "high" in self._pot.halves else None,
                    low=low if "low" in self._pot.halves else None,
                    scoop=estimate(totals[2], totals[2]),
                    declaring=Declaring(*claims) if self._declaring else None,
                )
            )
        return tuple(results)
