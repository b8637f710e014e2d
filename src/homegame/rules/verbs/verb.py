"""What every verb must say of itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar, Self

from homegame.rules.problems import Fault, KeyPath
from homegame.rules.schema import Amount, GameOption, OptionValue, Switchable
from homegame.rules.topics import Topic
from homegame.rules.verbs.effect import Effect

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules, Stakes

UNTIL_NOBODY_TAKES = "until nobody takes a card"
UNTIL_HANDS_ARE_FULL = "until every hand is full"
OPEN_ENDED = (UNTIL_NOBODY_TAKES, UNTIL_HANDS_ARE_FULL)


class Verb(Switchable, frozen=True, tag_field="verb"):
    """A step. The loader adds the `verb` tag, which files do not spell out.

    A verb must give its `effect`, `menu` and `asks`, and be `told`. All else has a default.
    """

    topics: ClassVar[tuple[Topic, ...]] = ()
    """What it may ask a player."""
    amount_keys: ClassVar[tuple[str, ...]] = ()
    rank_keys: ClassVar[tuple[str, ...]] = ()
    inner_key: ClassVar[str] = ""
    """Which of its keys hold money, which a rank that the deck must have, and which more steps."""
    personal: ClassVar[bool] = False
    """It can apply to one player, and so may stand in a `then`."""
    repeatable: ClassVar[tuple[str, ...]] = ()
    """The open-ended repeats that it may stand in."""
    pace: ClassVar[float] = 0.5
    """How long it takes at a table, in betting rounds."""
    drains_deck: ClassVar[bool] = False
    """It may use more cards than the checker can count on, so discards may have to be reshuffled."""
    against_the_pot: ClassVar[bool] = False
    """Players win from the pot as they go, so nobody keeps a stake in it and there is no showdown."""

    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def effect(self) -> Effect:
        raise NotImplementedError

    @property
    def options(self) -> tuple[GameOption, ...]:
        """What it lets the dealer choose."""
        return ()

    @property
    def inner(self) -> tuple[Verb, ...]:
        return tuple(getattr(self, self.inner_key, ()))

    @property
    def amounts(self) -> dict[str, Amount]:
        """The money that it names, by key."""
        return {key: amount for key in self.amount_keys if (amount := getattr(self, key)) is not None}

    def resolved(self, options: Mapping[str, OptionValue]) -> Self:
        """As it is played with these values of its `options`."""
        return self

    def faults(self, game: Game, path: KeyPath) -> Iterable[Fault]:
        """What is wrong with it, whatever comes before."""
        return ()

    def obstacles(self, run: Run, path: KeyPath) -> Iterable[Fault]:
        """Why it cannot be done at this point of a game, beyond the lack of cards for its effect."""
        return ()

    def stakes_faults(self, stakes: Stakes, path: KeyPath) -> Iterable[Fault]:
        """Why it cannot be played for these stakes."""
        return ()

    def told(self, rules: Rules) -> str:
        """Its line on the rules card."""
        raise NotImplementedError

    def told_to_one(self, rules: Rules) -> str:
        """A personal verb as a clause: "you get one card up"."""
        raise NotImplementedError

    def explained(self, rules: Rules) -> Iterable[str]:
        """What a newcomer needs to be told about it, once."""
        return ()

    def rulings(self, rules: Rules) -> Iterable[str]:
        """Our own readings (★) that come up wherever it is played."""
        return ()

    def cue(self) -> str:
        """A word or two for a dealer with real cards."""
        return self.verb


def located(steps: Iterable[Verb], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Verb]]:
    """Every step once, nested ones included, in file order and with the way to each."""
    for index, step in enumerate(steps):
        yield (*path, index), step
        yield from located(step.inner, (*path, index, step.inner_key))


def walk(steps: Iterable[Verb]) -> list[Verb]:
    return [step for _, step in located(steps)]


def told_to_one(steps: Iterable[Verb], rules: Rules) -> str:
    return "; then ".join(step.told_to_one(rules) for step in steps)
