"""What every table of a game or house file is built from."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from homegame.errors import BadInput
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.problems import Fault, KeyPath

Amount = Annotated[str, "amount"]
"""The name of one of the house's amounts ("blue chip"), or money written out ("50c")."""
Rank = Annotated[str, "rank"]
"""Such as "10" or "Q"."""
Count = Annotated[int, Meta(ge=1, le=13)]
Place = Annotated[int, Meta(ge=1, le=25), "place"]
"""A place on the board, by its number in the layout."""
OptionValue = bool | int | str


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Any table in a game or house file."""

    asks: ClassVar[Asks]
    menu: ClassVar[Menu]
    summary: ClassVar[str | tuple[str, ...]] = ()
    """Its line in a form: the first whose keys are all given, or else its name in the menu.

    `{draw}` is a key's value, `{draw:card}` counts cards, and `{draw:words}` is the words for that choice.
    """


class Switchable(Part, frozen=True, kw_only=True):
    """A part that belongs to the game only while a yes-or-no option is on (`with`) or off (`without`)."""

    with_option: str | None = field(default=None, name="with")
    without_option: str | None = field(default=None, name="without")

    asks = Asks(
        with_option=Ask("Only if the dealer says yes to", rare=True, input="only with"),
        without_option=Ask("Only if the dealer says no to", rare=True, input="only without"),
    )


def is_on(part: Switchable, values: Mapping[str, OptionValue]) -> bool:
    """Whether a part belongs to the game under these values."""
    return bool(values.get(part.with_option or "", True)) and not values.get(part.without_option or "")


class GameOption(Struct, frozen=True):
    """One of the dealer's options, with all that a form needs to ask for it."""

    name: str
    label: str
    kind: Literal["switch", "number", "choice", "ranks", "amount"]
    """A value of "ranks" is any of `values` joined by spaces: "", "2", "2 J". An "amount" is money as
    it is written, or whole cents, or "" for the usual."""
    default: OptionValue
    values: tuple[OptionValue, ...]
    excludes: str = ""
    """A switch that cannot be on while this one is."""


def unreadable(reader: Callable[[str], object], text: str | None, path: KeyPath) -> Iterator[Fault]:
    """A fault if there is text and the reader refuses it."""
    try:
        if text is not None:
            reader(text)
    except BadInput as error:
        yield Fault(path, error.public())
