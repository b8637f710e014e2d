"""The three strengths of the bot."""

from typing import NamedTuple


class Temper(NamedTuple):
    holdings: int
    """How many holdings it imagines for each player."""
    run_outs: int
    """How many times each is dealt on, to see how good it is."""
    worlds: int
    """How many showdowns it imagines to weigh a choice."""
    grades: int
    passes: int
    """A betting round is solved for hands of so many grades, in so many passes."""
    reading: float
    """How much it makes of earlier betting, where 0 is nothing and 1 takes it at face value."""
    hope: float
    """How much it overrates its share when it thinks of folding."""
    boldness: float
    bluffing: float
    """How many of the sound bets and raises it makes, with a good hand and with a poor one."""
    slips: float
    """How often it just calls, stands pat or declares high, without thinking."""

    def thriftier(self) -> "Temper":
        """The same player with fewer samples, for when there is no compiled code."""
        return self._replace(holdings=24, run_outs=3, worlds=min(self.worlds, 48), grades=6, passes=16)


_HARD = Temper(
    holdings=192, run_outs=32, worlds=400, grades=32, passes=80,
    reading=1, hope=0, boldness=1, bluffing=1, slips=0,
)  # fmt: skip
TEMPERS = {
    "easy": Temper(
        holdings=32, run_outs=6, worlds=16, grades=8, passes=20,
        reading=0, hope=0.9, boldness=0.5, bluffing=0.1, slips=0.25,
    ),
    "medium": Temper(
        holdings=64, run_outs=12, worlds=64, grades=16, passes=30,
        reading=0.5, hope=0.25, boldness=0.8, bluffing=0.3, slips=0.06,
    ),
    "hard": _HARD,
}  # fmt: skip
