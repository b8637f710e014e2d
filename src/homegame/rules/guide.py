"""Finding a game by what people call it, and however they spell that."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations
from pathlib import Path

from msgspec import Struct, toml

from homegame.rules.game import Game
from homegame.rules.names import name_key

_ALIKE = 0.74
"""One wrong letter in four."""
_MOST_GUESSES, _MOST_LETTERS = 5, 60


class Guide(Struct, frozen=True):
    classics: tuple[str, ...]
    nicknames: dict[str, tuple[str, ...]]


@cache
def guide() -> Guide:
    return toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Guide)


def nicknames(game: Game) -> tuple[str, ...]:
    return guide().nicknames.get(game.id, ())


def nicknamed(typed: str, games: Iterable[Game]) -> list[Game]:
    return [game for game in games if name_key(typed) in map(name_key, nicknames(game))]


def guesses(typed: str, games: Iterable[Game]) -> list[Game]:
    """The games that have a name, or some words of one, like what was typed. The likest is first."""
    matcher = SequenceMatcher(b=name_key(typed[:_MOST_LETTERS]))

    def likeness(part: str) -> float:
        matcher.set_seq1(part)
        return matcher.ratio() if matcher.real_quick_ratio() >= _ALIKE <= matcher.quick_ratio() else 0

    def rank(game: Game) -> tuple[float, float]:
        names = (game.id, game.name, *game.also_called, *nicknames(game))
        in_part = max(likeness(part) for name in names for part in _runs_of_words(name))
        return in_part, max(likeness(name_key(name)) for name in names)

    ranked = sorted(((rank(game), game) for game in games), key=lambda pair: pair[0], reverse=True)
    return [game for (in_part, _), game in ranked[:_MOST_GUESSES] if in_part >= _ALIKE]


def _runs_of_words(name: str) -> list[str]:
    words = name.replace("-", " ").split() or [name]
    return [name_key("".join(words[start:end])) for start, end in combinations(range(len(words) + 1), 2)]
