"""What is wrong with a game or house file, and where."""

import os
import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import Literal, NamedTuple

from msgspec import Struct

from homegame.errors import BadInput

KeyPath = tuple[str | int, ...]
"""The way to a value: `("steps", 2, "deal")`. Lists count from 0."""

Code = Literal["unknown-key", "missing-key", "empty", "invalid"]
"""What kind of fault it is. Code goes by this, and never by the words."""


class Fault(NamedTuple):
    """A problem that has not yet been traced to its line."""

    path: KeyPath
    cause: str
    suggestion: str = ""
    """What to write in the file. A form leaves it out."""
    code: Code = "invalid"
    in_form: str = ""
    """The cause as it is said beside a form's field, if that differs. `{key}` stands for a key's label."""


def keyed(path: KeyPath, cause: str, suggestion: str = "") -> Fault:
    """A fault whose cause names keys, as `{price}`: quoted for a file, and by their labels in a form."""
    return Fault(path, re.sub(r"\{(\w+)\}", r'"\1"', cause), suggestion, in_form=cause)


def advised(path: KeyPath, cause: str, advice: str) -> Fault:
    """Like `keyed`, with advice that can be followed in a form too."""
    return keyed(path, cause, advice)._replace(in_form=f"{cause}; {advice}")


def guided(path: KeyPath, cause: str, suggestion: str, in_form: str) -> Fault:
    """A fault that is mended by other means in a form than in a file."""
    return Fault(path, cause, suggestion, in_form=f"{cause}; {in_form}")


class Problem(Struct, frozen=True):
    """A `Fault`, with its file and line."""

    file: str
    line: int | None
    """From 1. None when the file as a whole could not be read."""
    path: KeyPath
    cause: str
    suggestion: str = ""
    code: Code = "invalid"
    in_form: str = ""

    def __str__(self) -> str:
        where = f"{self.file}, line {self.line}: " if self.line else ""
        return where + self.cause + (f"; {self.suggestion}" if self.suggestion else "")


class BadFile(BadInput):
    """A game or house file with problems. The message has a line for each."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def public(self) -> str:
        """A rotation's problem may quote that of a game, which lies one folder up."""
        text = str(self)
        for problem in self.problems:
            for folder in PurePath(problem.file).parents[:2]:
                text = text.replace(f"{folder}{os.sep}", "") if folder.name else text
        return text


class NoSuchName(BadInput):
    """The catalogue has nothing of that name. Only someone at a terminal is told of a command."""

    def __str__(self) -> str:
        cause, advice = self.args
        return f"{cause}; {advice or '`homegame games` lists them'}"

    def public(self) -> str:
        return "; ".join(filter(None, self.args))
