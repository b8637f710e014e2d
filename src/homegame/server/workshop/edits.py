"""Carrying a form's changes into a file's text, so that its comments and its `extends` survive."""

from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from homegame.errors import BadInput
from homegame.rules.files.source import Table
from homegame.rules.files.write import table_to_toml

_MOST_EDITED = 16_000
"""Characters. tomlkit is slow, and no file that a person has written is longer."""


def rewrite(text: str, table: Table, kind: type[Any], read: Callable[[str], Table]) -> str:
    """Text that says what `table` says, and is as much like `text` as it can be. `read` gives a text's table.

    An edit is kept only if it reads back rightly. Otherwise the file is written afresh.
    """
    order = {key: place for place, key in enumerate(kind.__struct_fields__)}
    fresh = table_to_toml(dict(sorted(table.items(), key=lambda item: order.get(item[0], len(order)))))
    if len(text) + len(fresh) <= _MOST_EDITED and ("#" in text or "extends" in text):
        # tomlkit raises plain errors too, where it cannot edit a table that is written with dotted keys.
        with suppress(BadInput, TOMLKitError, LookupError, TypeError, ValueError):
            before, after = read(text), read(fresh)
            document = tomlkit.parse(text)
            _edit(document, before, after)
            if read(edited := document.as_string()) == after:
                return edited
    return fresh


def _edit(written: MutableMapping[str, Any], before: Table, after: Table) -> None:
    """`before` may hold more than is `written`: what the file inherits."""
    for key in before.keys() - after.keys():
        if key in written:
            del written[key]
        else:
            written[key] = False
    for key, new in after.items():
        old = before.get(key)
        if repr(old) == repr(new):  # unlike ==, this tells true from 1
            continue
        if isinstance(old, dict) and isinstance(new, dict) and isinstance(written.get(key), dict):
            _edit(written[key], old, new)
        else:
            written[key] = _laid_out(key, new)


def _laid_out(key: str, value: Any) -> Any:
    line = table_to_toml({"steps" if key == "steps" else "value": value})
    return tomlkit.value(line.partition(" = ")[2].strip())
