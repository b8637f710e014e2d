"""Which kinds of hand win each side of the pot."""

from collections import Counter

from homegame.engine.settlement import Holding, Settlement, SideName
from homegame.ranking.scores import LOW_CEILING, Category, unpack
from homegame.rules.game import BestHand, LowHand, Side
from homegame.rules.resolved import Rules
from homegame.simulation.findings import Bar, Chart

_MOST_BARS = 10
_HIGH_KINDS = (
    *("no pair", "one pair", "two pair", "three of a kind", "a straight", "a flush", "a full house"),
    *("four of a kind", "a straight flush", "five of a kind"),
)
_LOW_CARDS = {8: "an 8", 11: "a jack", 12: "a queen", 13: "a king", 14: "an ace"}


class Winners:
    """A count of the hands that won one side of the main pot at a showdown."""

    def __init__(self, name: SideName, side: Side, split: bool) -> None:
        self.name, self._side = name, side
        self.title = f"What wins the {name} half" if split else "What wins"
        self._counts: Counter[str] = Counter()
        self._scores: dict[str, int] = {}

    @classmethod
    def each_side(cls, rules: Rules) -> "list[Winners]":
        pot = rules.game.pot
        sides: dict[SideName, Side | None] = {"high": pot.high, "low": pot.low}
        return [cls(name, side, all(sides.values())) for name, side in sides.items() if side]

    @property
    def total(self) -> int:
        return self._counts.total()

    def see(self, settlement: Settlement) -> None:
        shares = settlement.pots[0].shares if settlement.pots else ()
        winners = {seat for share in shares if share.reason in (self.name, "both") for seat in share.winners}
        for shown in settlement.hands:
            if shown.seat in winners and (holding := shown.high if self.name == "high" else shown.low):
                kind = self._kind(holding)
                self._counts[kind] += 1
                self._scores[kind] = max(holding.score, self._scores.get(kind, holding.score))
                return  # tied winners hold the same hand

    def commonest(self) -> tuple[str, float]:
        """The kind that won most often, and its share. There must have been a winner."""
        kind, count = self._counts.most_common(1)[0]
        return kind, count / self.total

    def chart(self) -> Chart:
        """The commoner kinds, best first."""
        kinds = sorted(dict(self._counts.most_common(_MOST_BARS)), key=self._scores.__getitem__, reverse=True)
        bars = [Bar(kind, self._counts[kind] / self.total) for kind in kinds]
        if rest := self.total - sum(self._counts[kind] for kind in kinds):
            bars.append(Bar("anything else", rest / self.total))
        return Chart(self.title, "share", tuple(bars))

    def _kind(self, holding: Holding) -> str:
        if isinstance(self._side, BestHand):
            return _HIGH_KINDS[unpack(holding.score)[0]]
        if not isinstance(self._side, LowHand):
            return holding.name
        category, values = unpack(LOW_CEILING - holding.score)
        if category != Category.HIGH_CARD or not values:
            return "a pair or worse"
        return f"{_LOW_CARDS.get(values[0], f'a {values[0]}')} low"
