"""What every table of a game or house file is built from."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from homegame.errors import BadInput
from homegame.rules.problems import Fault, KeyPath

Amount = str
"""The name of one of the house's amounts ("blue chip"), or money written out ("50c")."""
Rank = str
"""Such as "10" or "Q"."""
Count = Annotated[int, Meta(ge=1, le=13)]
Place = Annotated[int, Meta(ge=1, le=25)]
"""A place on the board, by its number in the layout."""
OptionValue = bool | int | str


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Any table in a game or house file."""


class Switchable(Part, frozen=True, kw_only=True):
    """A part that belongs to the game only while a yes-or-no option is on (`with`) or off (`without`)."""

    with_option: str | None = field(default=None, name="with")
    without_option: str | None = field(default=None, name="without")


class GameOption(Struct, frozen=True):
    """One of the dealer's options, with all that a form needs to ask for it."""

    name: str
    label: str
    kind: Literal["switch", "number", "choice", "ranks"]
    """A value of "ranks" is any of `values` joined by spaces: "", "2", "2 J"."""
    default: OptionValue
    values: tuple[OptionValue, ...]


def unreadable(reader: Callable[[str], object], text: str | None, path: KeyPath) -> Iterator[Fault]:
    """A fault if there is text and the reader refuses it."""
    try:
        if text is not None:
            reader(text)
    except BadInput as error:
        yield Fault(path, str(error))
