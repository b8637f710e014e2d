"""Which kinds of hand win each side of the pot."""

from collections import Counter

from homegame.engine.settlement import Settlement
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import SideName, Way
from homegame.simulation.findings import Bar, Chart

_MOST_BARS = 10


class Winners:
    """A count of the hands that won one side of the main pot at a showdown."""

    def __init__(self, name: SideName, way: Way, label: str | None) -> None:
        self.name, self._way = name, way
        self.title = f"What wins the {label} half" if label else "What wins"
        self._counts: Counter[str] = Counter()
        self._scores: dict[str, int] = {}

    @classmethod
    def each_side(cls, rules: Rules) -> "list[Winners]":
        if rules.against_the_pot:
            return []  # the pot is not won at a showdown
        pot = rules.game.pot
        return [cls(name, way, pot.label(name) if pot.split else None) for name, way in pot.halves.items()]

    @property
    def total(self) -> int:
        return self._counts.total()

    def see(self, settlement: Settlement) -> None:
        shares = settlement.pots[0].shares if settlement.pots else ()
        winners = {seat for share in shares if share.reason in (self.name, "both") for seat in share.winners}
        for shown in settlement.hands:
            if shown.seat in winners and (holding := shown.on(self.name)):
                kind = self._way.category(holding)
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
