"""Writing to the terminal: whatever its encoding, and whatever a name or a title holds."""

import codecs
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment

# Control codes other than tab and newline, and the marks that reverse the direction of later text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAIN_SIGNS = dict(zip("♣♦♥♠★−–—‘’“”×·•→⁄", "cdhs*---''\"\"x**>/", strict=True))
_SPELL_PLAINLY = "homegame-plain"


def printable(text: str) -> str:
    """The text without anything that a terminal would obey instead of showing."""
    return _UNSAFE.sub("", text)


class TextConsole(Console):
    """A console on which a string is only ever text. Style comes from `rich.text.Text` or `style=`."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)

    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else Segment(printable(segment.text), segment.style)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


out = TextConsole()
"""Standard output, for results."""

err = TextConsole(stderr=True)
"""Standard error, for progress and messages."""


def complain(message: str) -> None:
    """Say on standard error why something was refused."""
    err.print(f"homegame: {message}", style="red", soft_wrap=True)


def warn(message: str) -> None:
    """Say on standard error what was accepted, but is probably a mistake."""
    err.print(f"homegame: warning: {message}", style="yellow", soft_wrap=True)


def prepare_streams() -> None:
    """Have a narrow encoding such as cp1252 spell `A♠` as `As`, where it would raise an error."""
    codecs.register_error(_SPELL_PLAINLY, _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_SPELL_PLAINLY)


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    plain = "".join(_PLAIN_SIGNS.get(part, part) for part in parts if not unicodedata.combining(part))
    return plain.encode("ascii", "replace").decode(), error.end


def abandon_output() -> None:
    """Drop output that cannot be written, or Python would try again as it exits and print that error."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
