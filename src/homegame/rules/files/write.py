"""Games and houses back into the text of a file, laid out as a person would write it."""

from collections.abc import Iterator
from typing import Any

import msgspec
import tomlkit

from homegame.errors import BadInput
from homegame.rules.files.load import FORMAT
from homegame.rules.files.source import MOST_DEPTH, Table
from homegame.rules.files.validate import VERB_TAG
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation

_WIDTH = 100
_UNDER_HEADINGS = ("stakes", "stud", "amounts", "games", "extras", "clock", "bans", "options")
_DOTTED = ("board", "pot")


def to_toml(entry: Game | House) -> str:
    """A file that stands on its own, with no `extends`, and reads back as an equal game or house."""
    return table_to_toml(to_table(entry))


def to_table(entry: Game | House | Rotation) -> Table:
    """What `to_toml` writes, as plain data that JSON can carry. Most defaults are left out."""
    table = _tidied(msgspec.to_builtins(entry))
    del table["id"]
    if isinstance(entry, House):
        # What a house leaves out of its stakes comes from the default house, so nothing may be left out.
        table["stakes"] = {name: _tidied(msgspec.structs.asdict(one)) for name, one in entry.stakes.items()}
        # These are shown even at their defaults, for they are what a host comes to change.
        shown = {"currency": entry.currency, "buy_in": entry.buy_in, "low": entry.low}
        table = {key: table[key] for key in ("name", "about") if key in table} | shown | table
        if entry.clock:
            table["clock"] = msgspec.structs.asdict(entry.clock)
    return {"format": FORMAT, **table}


def table_to_toml(table: Table) -> str:
    """The text for any table, sound or not, such as one that a form has built. A None is left out."""
    plain = _tidied(table)
    headed = {key: plain.pop(key) for key in _UNDER_HEADINGS if isinstance(plain.get(key), dict)}
    lines = []
    for key, value in plain.items():
        if key in _DOTTED and isinstance(value, dict) and value:
            lines += [_pair(f"{key}.{_key(inner)}", item) for inner, item in value.items()]
        else:
            lines.append(_pair(_key(key), value))
    for key, value in headed.items():
        lines += _headed(key, value)
    return "\n".join(lines) + "\n"


def _tidied(value: Any, depth: int = 0) -> Any:
    """With lists for tuples, whole floats as integers, and a step's verb as its first key and not a tag."""
    if depth > 2 * MOST_DEPTH:
        raise BadInput(f"this is nested too deeply: the limit is {MOST_DEPTH} levels")
    if isinstance(value, dict):
        verb = value.get(VERB_TAG)
        keys = sorted(
            (key for key in value if key != VERB_TAG or verb not in [*value]),
            key=lambda key: (key != verb, key == "then"),
        )
        return {key: _tidied(value[key], depth + 1) for key in keys if value[key] is not None}
    if isinstance(value, list | tuple):
        return [_tidied(item, depth + 1) for item in value if item is not None]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _headed(heading: str, table: Table) -> Iterator[str]:
    if table and all(isinstance(value, dict) for value in table.values()) and "." not in heading:
        for key, value in table.items():
            yield from _headed(f"{heading}.{_key(key)}", value)
    else:
        yield f"\n[{heading}]"
        yield from (_pair(_key(key), value) for key, value in table.items())


def _pair(key: str, value: Any) -> str:
    if isinstance(value, str) and "\n" in value and set(value) <= set("0123456789. \n"):
        return f'{key} = """\n{value}"""'
    line = f"{key} = {_inline(value)}"
    if isinstance(value, list) and (len(line) > _WIDTH or (key == "steps" and value)):
        return "\n".join([f"{key} = [", *(f"  {row}," for row in _rows(value)), "]"])
    return line


def _rows(items: list[Any]) -> list[str]:
    """An item to a row, but a bet stays beside the step that it follows."""
    rows: list[str] = []
    for item in items:
        text = _inline(item)
        if rows and text.startswith("{ bet") and "{ bet" not in rows[-1] and len(rows[-1] + text) < _WIDTH:
            rows[-1] += f", {text}"
        else:
            rows.append(text)
    return rows


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()
