"""A game file as data, once `extends` has been merged in. Ranks are text, such as "10" or "Q"."""

from typing import Annotated, Literal

from msgspec import Meta, field

from homegame.rules.steps import Amount, Part, Place, Step, Switchable

LowKind = Literal["ace-to-five", "ace-to-six", "deuce-to-seven"]
SuitName = Literal["clubs", "diamonds", "hearts", "spades"]
OptionValue = bool | int | str

NO_CARDS = "no cards"


class Wild(Part, frozen=True):
    ranks: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    """Single cards, such as "Js"."""
    hole: Literal["lowest"] | None = None
    """The rank of a player's lowest down card is wild in his hand."""
    hole_except: tuple[str, ...] = ()
    """Ranks that do not count as the lowest down card."""
    board: Place | None = None
    """The rank of the card at this place is wild, once it is turned."""
    follows: str | None = None
    """The rank dealt up next after the latest up card of this rank is wild."""


class Board(Part, frozen=True):
    layout: str
    """A picture, a row to a line: the places' numbers from 1, and "." for a gap."""
    lines: tuple[tuple[Place, ...], ...] = ()
    """A hand may use the cards of one line only. With no lines it may use the whole board."""
    from_hand: Annotated[int, Meta(ge=1, le=4)] | None = None
    """A hand uses exactly this many of the player's own cards, and the rest from the board."""
    matches: Literal["drop"] | None = None
    """The board is no part of any hand; a player's cards of a turned rank go face up and stop counting."""

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The layout as place numbers, with 0 for a gap."""
        lines = (line.split() for line in self.layout.splitlines())
        return tuple(tuple(0 if word == "." else int(word) for word in line) for line in lines if line)

    @property
    def size(self) -> int:
        return max(max(row) for row in self.rows)


class BestHand(Part, frozen=True, tag_field="by", tag="best hand"):
    pass


class LowHand(Part, frozen=True, tag_field="by", tag="low hand"):
    kind: LowKind | None = None
    """Left out, the house's kind of low."""
    qualifier: str | None = None
    """Five different ranks, none above this one."""


class SuitCard(Part, frozen=True, tag_field="by", tag="suit card"):
    """The best single card of a suit among the player's own."""

    suit: SuitName = "spades"
    card: Literal["high", "low"] = "high"
    among: Literal["own cards", "down cards"] = "own cards"


class Nearest(Part, frozen=True, tag_field="by", tag="nearest"):
    """Points nearest `to`. At equal distance under wins the high side and over the low; then fewer cards."""

    to: Annotated[int, Meta(ge=0, le=200)]


class HighestSum(Part, frozen=True, tag_field="by", tag="highest sum"):
    pass


class LowestSum(Part, frozen=True, tag_field="by", tag="lowest sum"):
    under: Annotated[int, Meta(ge=1, le=200)] | None = None


Side = BestHand | LowHand | SuitCard | Nearest | HighestSum | LowestSum


class Pot(Part, frozen=True):
    """What wins. With two sides the pot is split; with none, what is left is shared equally."""

    high: Side | None = None
    low: Side | None = None

    def judges(self, *kinds: type[Side]) -> bool:
        """Whether either side is of one of these kinds."""
        return isinstance(self.high, kinds) or isinstance(self.low, kinds)


class TakesAll(Switchable, frozen=True):
    """A holding that wins the whole pot, whatever was declared. Ranks are as printed, never wild."""

    exactly: str | None = None
    """These ranks and nothing else, such as "5 A A"; or `NO_CARDS`, which also ends the hand at once."""
    holding: str | None = None
    """At least these ranks, such as "2 2"."""


class Special(Switchable, frozen=True):
    """Steps that one player does because of one card.

    A card "in the hole" is optional: before each bet its holder may turn it up, and then does the steps.
    """

    when: Literal["dealt up", "rolled", "in the hole", "pairs an up card"]
    then: Annotated[tuple[Step, ...], Meta(min_length=1)]
    rank: str | None = None
    """Left out, any rank."""


class Option(Part, frozen=True):
    """A choice for the dealer: yes or no (see `Switchable`), or a number that a `repeat` names."""

    about: str
    default: bool | int = False
    least: Annotated[int, Meta(ge=1, le=100)] = 1
    most: Annotated[int, Meta(ge=1, le=100)] = 10


class Game(Part, frozen=True, kw_only=True):
    id: str
    """The file's name without `.toml`; the loader fills it in."""
    format: int = 1
    name: str
    also_called: tuple[str, ...] = ()
    about: str = ""
    """One line, for the picker."""
    family: str = "Our own"
    seats: Annotated[int, Meta(ge=2, le=10)]
    stakes: str = "home"
    """Which of the house's stakes it is played for."""
    ante: bool | Amount = True
    """Whether the stakes' ante is taken; or an ante of the game's own. See `Stakes.ante` for the result."""
    burn: bool = False
    """Burn a card before each `turn` that comes from the deck."""
    wild: Wild = Wild()
    points: dict[str, float | tuple[float, ...]] = field(default_factory=dict)
    """What a rank or a single card counts, in wholes and halves; a list is the holder's choice.

    Unlisted, a number card counts its number, a court card 10, and an ace 1 or 11.
    """
    board: Board | None = None
    specials: tuple[Special, ...] = ()
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    pot: Pot = Pot()
    takes_all: tuple[TakesAll, ...] = ()
    options: dict[str, Option] = field(default_factory=dict)
    rulings: tuple[str, ...] = ()
    """Our own readings (★) where the players' rules are silent, a sentence each."""
