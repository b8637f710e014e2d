"""A form's words for the parts of a game or house file. Kinds, choices, limits and defaults are the schema's.

`python -m generate` joins the two for the client, and fails if any key or choice lacks its words.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple


class Menu(NamedTuple):
    """A verb, a way to win or the like, where one is chosen."""

    name: str
    about: str = ""
    group: Literal["", "Cards", "Money", "The board", "Buying and trading", "Repeating", "Several deals"] = ""


class Ask(NamedTuple):
    """How a form asks for one key."""

    label: str = ""
    words: Mapping[Any, str] = {}
    """For its choices, in order. With none of them here, each is its own word."""
    none: str = ""
    """For leaving it out."""
    each: str = ""
    """For each number or rank `{}`, to choose among. `{s}` makes a plural, and `{ranks}` is "jacks"."""
    said: Mapping[str, str] = {}
    """For values that read differently in the summary line."""
    hint: str = ""
    start: object = None
    """Its value in a new part, by side if that differs. Else a needed key starts at its first choice."""
    when: str = ""
    unless: tuple[str, ...] = ()
    """The neighbour that it needs ("game.board" for a key of the file), and those that rule it out."""
    rare: bool = False
    """It is put away under "More choices" while it has no value."""
    usual_in: tuple[str, ...] = ()
    """The sides of the pot on which a way to win's key is not rare after all."""
    kept: bool = False
    """It is written out even when it is the default."""
    aside: bool = False
    """Its value shows beside the summary line."""
    rows: int = 0
    noun: str = ""
    adding: str = ""
    """What one entry of a list is called, and the words on the control that adds one."""
    input: str = ""
    """One of the client's own inputs, where the type does not tell."""
    menu: Menu | None = None
    """For a key that makes its part one of several sorts."""


Asks = dict[str, Ask | str]
"""By field, in the form's order. Text alone is a label."""
