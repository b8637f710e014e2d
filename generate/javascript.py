"""Python's values as JavaScript source."""

import json
import re
from collections.abc import Iterable, Mapping


def source_file(statements: Iterable[str]) -> str:
    return "\n".join(
        ["// Written by `python -m generate`. Change the Python, and run that.", *statements, ""]
    )


def exports(values: Mapping[str, object]) -> str:
    """A module with a constant for each name."""
    return source_file(f"export const {name} = {literal(value)};" for name, value in values.items())


def literal(value: object) -> str:
    """Plain data as JSON, and a pattern as one that must match the whole text, as with `fullmatch`."""
    if not isinstance(value, re.Pattern):
        return json.dumps(value)
    source = re.sub(r"\(\?P=(\w+)\)", r"\\k<\1>", value.pattern).replace("(?P<", "(?<")
    return f"/^(?:{source})$/u" + ("i" if value.flags & re.IGNORECASE else "")
