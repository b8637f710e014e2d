"""The `deck` of a game file: which cards the game is played with."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from homegame.cards import DECK, JOKERS, RANK_NAMES, Cards, parse_rank
from homegame.rules.asks import Ask, Asks
from homegame.rules.schema import GameOption, OptionValue, Part

Lowest = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10"]
"""Any higher would leave too few ranks for a straight."""


class Pack(Part, frozen=True):
    lowest: Lowest = "2"
    """The ranks below this one are taken out."""
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0
    bug: bool = False
    """For high, a joker is only an ace or a card that completes a straight or a flush."""

    asks = Asks(
        lowest=Ask(
            "The deck",
            {"2": "All 52 cards"} | {str(n): f"{n} to ace: {4 * (15 - n)} cards" for n in range(3, 11)},
            hint="To have a flush beat a full house, see “More choices” under “Who wins”.",
        ),
        jokers="Jokers, which are wild",
        bug=Ask(
            "A joker is only the bug",
            hint="It is an ace, or it completes a straight or a flush. In a low it is any card.",
            when="jokers",
        ),
    )

    @property
    def ranks(self) -> range:
        return range(parse_rank(self.lowest), len(DECK) // 4)

    @property
    def lowest_name(self) -> str:
        return RANK_NAMES[self.ranks.start]

    @property
    def short(self) -> bool:
        return self.lowest != "2"

    @property
    def cards(self) -> Cards:
        """In the order from which they are shuffled."""
        return DECK[4 * self.ranks.start :] + JOKERS[: self.jokers]

    def options(self) -> Iterator[GameOption]:
        yield GameOption("jokers", "Jokers", "number", self.jokers, (*range(len(JOKERS) + 1),))
        yield GameOption(
            "bug", "The bug: jokers only make aces, straights and flushes", "switch", self.bug, (False, True)
        )

    def resolved(self, options: Mapping[str, OptionValue]) -> Self:
        """As it is played with these of the general options."""
        played = replace(self, jokers=options.get("jokers", self.jokers), bug=options.get("bug", self.bug))
        return self if played == self else played  # only the default itself is left out of a stored game
