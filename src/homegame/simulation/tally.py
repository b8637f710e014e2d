"""Running totals of whole numbers. Being exact, they come out the same in whatever order they are added."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from statistics import NormalDist

from msgspec import Struct


class Tally(Struct):
    count: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, values: Sequence[int]) -> "Tally":
        return cls(len(values), sum(values), sum(map(mul, values, values)))

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def merge(self, other: "Tally") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    def margin(self, among: int = 1) -> float:
        """Half the width of the mean's 95% interval; 0 with fewer than two values.

        With `among`, the interval is widened so that this many of them all hold together 95 times in 100.
        """
        if self.count < 2:
            return 0.0
        variance = (self.count * self.squares - self.total**2) / (self.count * (self.count - 1))
        return NormalDist().inv_cdf(1 - 0.025 / among) * sqrt(variance / self.count)
