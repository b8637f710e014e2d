"""The three strengths of the bot."""

from typing import NamedTuple


class Temper(NamedTuple):
    holdings: int
    """How many holdings it imagines for each rival."""
    run_outs: int
    """How many times each is dealt on, to see how good it is."""
    worlds: int
    """How many showdowns it imagines to weigh a choice."""
    reading: float
    """How much it makes of the others' betting, where 0 is nothing and 1 takes it at face value."""
    hope: float
    """How much it overrates its share when it thinks of staying in."""
    caution: float
    """How far above its fair share it must be to bet for value."""
    bluffing: float
    """How often it bluffs, of the times when a bluff looks worth it."""
    slips: float
    """How often it just calls, stands pat or declares high, without thinking."""

    def thriftier(self) -> "Temper":
        """The same player with fewer samples, for when there is no compiled code."""
        return self._replace(holdings=min(self.holdings, 16), run_outs=2, worlds=min(self.worlds, 48))


TEMPERS = {
    "easy": Temper(
        holdings=16, run_outs=2, worlds=16, reading=0, hope=0.9, caution=0.3, bluffing=0.06, slips=0.25
    ),
    "medium": Temper(
        holdings=48, run_outs=3, worlds=64, reading=0.4, hope=0.25, caution=0.25, bluffing=0.15, slips=0.06
    ),
    "hard": Temper(
        holdings=96, run_outs=4, worlds=400, reading=1.2, hope=0, caution=0.08, bluffing=0.55, slips=0
    ),
}
