"""The verbs of a game file. In TOML a step is a table whose first key is its verb: `{ deal = "up" }`.

An `Amount` is the name of one of the house's amounts ("blue chip") or money written out ("50c").
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Amount = str
Count = Annotated[int, Meta(ge=1, le=13)]
Place = Annotated[int, Meta(ge=1, le=25)]
"""A place on the board, by its number in the layout."""
SeatNumber = Annotated[int, Meta(ge=1, le=25)]

UNTIL_NOBODY_TAKES = "until nobody takes a card"
UNTIL_HANDS_ARE_FULL = "until every hand is full"


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Any table in a game or house file."""


class Switchable(Part, frozen=True, kw_only=True):
    """A part that belongs to the game only while a yes-or-no option is on (`with`) or off (`without`)."""

    with_option: str | None = field(default=None, name="with")
    without_option: str | None = field(default=None, name="without")


class Verb(Switchable, frozen=True, tag_field="verb"):
    """A step. The loader adds the `verb` tag, which files do not spell out."""

    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)


class Deal(Verb, frozen=True, tag="deal"):
    """Cards to each player, one at a time round the table."""

    deal: str
    """A word for each card, "down" or "up"; or "up or down", which each player chooses unseen."""
    specials: bool = True
    """False when these cards never trigger a special."""
    or_shared: bool = False
    """When the deck is too short for everyone, one card is turned up for all to share."""
    up_to: Count | None = None
    """Only players who hold fewer cards than this are dealt."""


class Lay(Verb, frozen=True, tag="lay"):
    """The whole board is laid face down."""

    lay: Literal["board"]


class Turn(Verb, frozen=True, tag="turn"):
    """These board places are turned up; any that was not laid comes from the deck."""

    turn: Annotated[tuple[Place, ...], Meta(min_length=1)]
    announce: str = ""


class Bet(Verb, frozen=True, tag="bet"):
    """A betting round."""

    bet: Literal["small", "big", "fifth street"]
    """The size under fixed limit. On "fifth street" the house says which."""
    forced: Literal["blinds", "bring-in"] | None = None
    opener: SeatNumber | Literal["last opener"] | None = None
    """Who speaks first: the nth live seat, or whoever opened the round before. Else the usual rule."""
    post: Amount | None = None
    """A bet that the seat `posted_by`, or the next live one, must open with."""
    posted_by: SeatNumber = 1
    fold: Literal["any time", "only to a raise"] = "any time"
    open_pair: bool = False
    """A pair showing allows the big bet, to whom the house says."""
    needs_pair: str | None = None
    """Only a pair of this rank or better may open. If nobody opens, all ante and are dealt again."""
    deals: Annotated[int, Meta(ge=1, le=10)] = 1
    """With `needs_pair`: after this many unopened deals the hand is played out with no betting."""


class Show(Verb, frozen=True, tag="show"):
    """Each player picks this many of his down cards, and all are turned up together."""

    show: Count


class Stack(Verb, frozen=True, tag="stack"):
    """Each player picks up his cards and stacks this many face down, in order. The rest are discarded."""

    stack: Count
    may_fold: bool = False


class Roll(Verb, frozen=True, tag="roll"):
    """Each player turns up the top card of his stack."""

    roll: Literal[1]


class Draw(Verb, frozen=True, tag="draw"):
    """Each in turn may replace up to this many cards, up for up and down for down."""

    draw: Count
    price: Amount | None = None
    """For each card."""
    all_for: Amount | None = None
    """The price of replacing the full number at once."""
    who: Literal["everyone", "those who just drew"] = "everyone"


class Discard(Verb, frozen=True, tag="discard"):
    """Each player throws away this many down cards, all together."""

    discard: Count


class Pass(Verb, frozen=True, tag="pass"):
    """Each player passes this many down cards to the next live seat, all together."""

    count: Count = field(name="pass")


class Take(Verb, frozen=True, tag="take"):
    """Each in turn may take one more card, and then does the steps in `then`."""

    take: Literal["up", "down"]
    price: Amount | None = None
    then: tuple["Step", ...] = ()


class Offer(Verb, frozen=True, tag="offer"):
    """One up card each, by offers: pay "to buy" the card on offer, or pay "to pass" it on."""

    offer: Literal["to buy", "to pass"]
    price: Amount


class Auction(Verb, frozen=True, tag="auction"):
    """Each in turn may put a card up for auction. Players who hold fewer than this many may bid."""

    auction: Count


class Pay(Verb, frozen=True, tag="pay"):
    """Pay or fold. The price is an `Amount`, or "pot" for as much as the pot holds."""

    pay: str
    at_most: Amount | None = None


class Limit(Verb, frozen=True, tag="limit"):
    """The player's own largest bet or raise from now on; `opening` is his largest bet in the next round."""

    limit: Amount
    opening: Amount | None = None


class Wager(Verb, frozen=True, tag="wager"):
    """Each in turn gets two cards up and may bet against the pot that a third falls between them."""

    wager: Literal["in between"]
    at_most: Amount


class Declare(Verb, frozen=True, tag="declare"):
    """Everyone claims high, low or both in secret, and all are shown together."""

    declare: Literal["coins"]


class Repeat(Verb, frozen=True, tag="repeat"):
    """Steps done again: a count, the name of a number option, or one of the two `UNTIL_` phrases."""

    repeat: Annotated[int, Meta(ge=1, le=100)] | str
    steps: Annotated[tuple["Step", ...], Meta(min_length=1)]


Step = (
    Deal | Lay | Turn | Bet | Show | Stack | Roll | Draw | Discard | Pass | Take | Offer | Auction
    | Pay | Limit | Wager | Declare | Repeat
)  # fmt: skip

PERSONAL_VERBS = (Deal, Show, Discard, Draw, Pay, Limit)
"""The verbs that can apply to one player, and so may stand in a `then`."""


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step once, nested ones included, in file order."""
    for step in steps:
        yield step
        if isinstance(step, Repeat):
            yield from walk(step.steps)
        elif isinstance(step, Take):
            yield from walk(step.then)


def unroll(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps in playing order, with counted repeats written out and open-ended ones left whole."""
    for step in steps:
        if isinstance(step, Repeat) and isinstance(step.repeat, int):
            for _ in range(step.repeat):
                yield from unroll(step.steps)
        else:
            yield step
