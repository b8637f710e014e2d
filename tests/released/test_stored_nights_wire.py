"""What the first release's clients send to a table and read from it. Later releases may only add to it.

`nights/wire.json` was written from that release's own types.
"""

import json
from pathlib import Path

import pytest
from msgspec import inspect

from homegame.night.commands import Command
from homegame.night.views.snapshot import Snapshot

RELEASED = json.loads((Path(__file__).with_name("nights") / "wire.json").read_text(encoding="utf-8"))
COMMANDS = {command.tag: command for command in inspect.type_info(Command).types}


def paths(kind, path=""):
    """Every field under `kind`, as `table.seats.name`, and every word that one may hold, as `you.role=tv`."""
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                yield (inner := f"{path}.{field.encode_name}".lstrip("."))
                yield from paths(field.type, inner)
        case inspect.LiteralType():
            yield from (f"{path}={value}" for value in kind.values)
        case inspect.CollectionType():
            yield from paths(kind.item_type, path)
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            for part in parts:
                yield from paths(part, path)


@pytest.mark.parametrize("tag", RELEASED["commands"])
def test_a_released_command_keeps_its_tag_and_fields_and_needs_no_more(tag):
    command, released = COMMANDS[tag], RELEASED["commands"][tag]
    assert command.tag_field == "type"
    assert set(paths(command)) >= set(released["fields"])
    assert {field.encode_name for field in command.fields if field.required} <= set(released["required"])


def test_a_snapshot_keeps_every_released_field():
    assert set(paths(inspect.type_info(Snapshot))) >= set(RELEASED["snapshot"])
