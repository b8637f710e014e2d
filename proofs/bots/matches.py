"""Matches, played a few deals at a time and kept, so that a run can be stopped, taken up and lengthened."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec

from homegame.rules.resolved import Rules
from homegame.simulation.features import money_unit
from homegame.simulation.tally import Tally
from proofs.bots.deals import Deal
from proofs.bots.players import Bot, Challenger

BLOCK = 10
"""How many deals are played and kept at a time."""


class Table(msgspec.Struct, frozen=True):
    """What the challengers of one game have in common."""

    bot: str
    game: str
    seats: int
    seed: str


class Block(msgspec.Struct, frozen=True):
    table: Table
    won: dict[str, Tally]
    """By challenger, his cents from each deal."""
    median_ms: float | None
    """Of the bot's decisions."""


class Score(NamedTuple):
    """What a challenger wins from the bot, in big bets a hundred hands; with no limit, in big blinds."""

    net: float
    margin: float
    """Half the width of its 95% interval."""
    deals: int

    @classmethod
    def of(cls, won: Tally, rules: Rules, seats: int) -> "Score":
        scale = 100 / (seats * money_unit(rules))  # in one deal he has sat once in each seat
        return cls(won.mean * scale, won.margin() * scale, won.count)

    @property
    def ahead(self) -> bool:
        return self.net > self.margin

    @property
    def behind(self) -> bool:
        return self.net < -self.margin

    def __str__(self) -> str:
        return f"{self.net:+.1f} ± {self.margin:.1f}"


class Book:
    """Every block that has been played, and with a path those of earlier runs."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._won: dict[tuple[Table, str], Tally] = {}
        self.times: dict[Table, list[float]] = {}
        if path and path.exists():
            for line in path.read_bytes().splitlines():
                self._count(msgspec.json.decode(line, type=Block))

    def won(self, table: Table, challenger: str) -> Tally:
        return self._won.setdefault((table, challenger), Tally())

    def add(self, block: Block) -> None:
        self._count(block)
        if self._path:
            with self._path.open("ab") as file:
                file.write(msgspec.json.encode(block) + b"\n")

    def _count(self, block: Block) -> None:
        for challenger, won in block.won.items():
            self.won(block.table, challenger).merge(won)
        if block.median_ms is not None:
            self.times.setdefault(block.table, []).append(block.median_ms)


class Matches:
    """One bot against several challengers in one game, all on the same deals."""

    def __init__(
        self, book: Book, table: Table, rules: Rules, bot: Bot, challengers: Mapping[str, Challenger | Bot]
    ) -> None:
        self.book, self.table, self.rules, self.bot, self.challengers = book, table, rules, bot, challengers

    def score(self, challenger: str) -> Score:
        return Score.of(self.book.won(self.table, challenger), self.rules, self.table.seats)

    def afresh(self) -> "Matches":
        """The same matches on other deals."""
        table = msgspec.structs.replace(self.table, seed=f"{self.table.seed} again")
        return Matches(self.book, table, self.rules, self.bot, self.challengers)

    def play(self, challengers: Iterable[str], deals: int) -> None:
        """Bring these matches up to so many deals."""
        played = {name: self.score(name).deals for name in challengers}
        for first in range(min(played.values(), default=deals), deals, BLOCK):
            self.book.add(self._block([name for name in played if played[name] <= first], first))

    def _block(self, names: list[str], first: int) -> Block:
        table, won = self.table, {name: Tally() for name in names}
        for player in (self.bot, *map(self.challengers.get, names)):
            if isinstance(player, Bot):
                player.prepare(self.rules)
        self.bot.times.clear()
        for number in range(first, first + BLOCK):
            deal = Deal(self.rules, self.bot, table.seats, f"{table.seed} {table.game}", number)
            for name, tally in won.items():
                tally.add(deal.mirrored(self.challengers[name]))
        return Block(table, won, median(self.bot.times) if self.bot.times else None)
