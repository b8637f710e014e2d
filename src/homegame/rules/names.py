"""Matching names as people type them, and guessing what a mistyped one meant."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from homegame.errors import BadInput


def name_key(name: str) -> str:
    """What is left of a name without its letter case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)) or letters.strip()


def id_for(name: str) -> str:
    """An id, and so a file's name, that is safe on every system: "Dad's Stud" gives "dads-stud"."""
    words = [name_key(word) for word in re.split(r"[\s/\\_.,-]+", name) if any(map(str.isalnum, word))]
    id = "-".join(words)[:48].strip("-")
    if not id:
        raise BadInput(f"{quoted(name)} will not do for a name: it needs a letter or a digit")
    return f"{id}-1" if re.fullmatch("con|prn|aux|nul|(com|lpt)[0-9]", id) else id  # devices on Windows


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant, if any is close."""
    by_key = {name_key(name): name for name in known}
    key = name_key(typed[:100])
    close = get_close_matches(key, by_key, n=1, cutoff=0.6)
    close = close or [other for other in by_key if len(key) > 2 and key in other]
    return by_key[close[0]] if close else None


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def quoted(text: str) -> str:
    """Someone's own text, made short and harmless enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return f'"{shown}{"..." if len(text) > 60 else ""}"'


def suggest(typed: str, known: Iterable[str]) -> str:
    """`did you mean "x"?`, or else what there is to choose from."""
    names = list(known)
    if (meant := nearest(typed, names)) is not None:
        return f"did you mean {quoted(meant)}?"
    return f"use {listed(map(quoted, names), 'or')}" if 0 < len(names) <= 25 else ""
