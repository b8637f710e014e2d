"""Names and lines that people type, made fit to show to others."""

import re
import unicodedata

from homegame.errors import BadInput
from homegame.night import capacity

_PADDING = 10
"""Text that is this many times too long is refused without being tidied first."""
_JOINERS = "\u200c\u200d"  # part of emoji, and of Persian and Indic spelling
_BLANK_LETTERS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
_INVISIBLE = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def one_line(text: str, what: str, most: int) -> str:
    """`text` without control codes, direction overrides or spare spaces. It must be short and not blank."""
    _require_short(text, what, most, allowed=_PADDING * most)
    kept = "".join(
        letter
        for letter in unicodedata.normalize("NFC", text).translate(_BLANK_LETTERS)
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join(kept.split())
    if not likeness(line):
        raise BadInput(f"The {what} is empty.")
    _require_short(line, what, most, allowed=most)
    return line


def _require_short(text: str, what: str, most: int, allowed: int) -> None:
    if len(text) > allowed:
        raise BadInput(f"The {what} is too long: it may have {most} characters, and has {len(text):,}.")


def player_name(text: str) -> str:
    return one_line(text, "name", capacity.NAME_LENGTH)


def night_title(text: str) -> str:
    return one_line(text, "title", capacity.TITLE_LENGTH)


def likeness(name: str) -> str:
    """The same for names that differ only in letter case, width, spacing or marks that do not show."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold().split())
