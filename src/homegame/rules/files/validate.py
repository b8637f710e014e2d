"""Holding a file's tables against the schema, to report every unknown key and wrong type in plain words.

msgspec would stop at the first and speak of Python's types, so its description of the schema is walked here.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec import inspect as schema

from homegame.rules.files.source import Table
from homegame.rules.names import listed, nearest, quoted, suggest
from homegame.rules.problems import Code, Fault, KeyPath

VERB_TAG = "verb"
MOST_LETTERS = 500
MOST_KEY_LETTERS = 60
MOST_ITEMS = 200

_type_info = cache(schema.type_info)


def conform(table: Table, kind: type[Struct]) -> list[Fault]:
    """Why `table` is not a `kind`.

    It is readied for msgspec on the way: each step gains the `verb` tag that files leave out, and an optional
    table that is set to `false` is dropped.
    """
    return [_if_misplaced(fault, kind) for fault in _value(table, _type_info(kind), ())]


def _if_misplaced(fault: Fault, kind: type[Struct]) -> Fault:
    """TOML puts every key after a [heading] inside that table, which is easily overlooked."""
    path = fault.path
    if fault.code != "unknown-key":
        return fault
    if len(path) > 1 and path[-1] in kind.__struct_fields__:
        return fault._replace(suggestion="it belongs at the top of the file, above the first [heading]")
    if len(path) <= 2 and (
        homes := [f"[{heading}]" for heading, key in _headed_keys(kind) if key == path[-1]]
    ):
        return fault._replace(suggestion=f"it belongs under the heading {listed(homes, 'or')}")
    return fault


def _headed_keys(kind: type[Struct]) -> Iterator[tuple[str, str]]:
    """Each key that goes directly under a [heading] of the file, after that heading."""
    file = _type_info(kind)
    assert isinstance(file, schema.StructType)
    for heading in file.fields:
        for table in _alternatives(heading.type):
            if isinstance(table, schema.StructType):
                yield from ((heading.encode_name, field.encode_name) for field in table.fields)


def _alternatives(kind: schema.Type) -> tuple[schema.Type, ...]:
    return kind.types if isinstance(kind, schema.UnionType) else (kind,)


def _value(value: Any, kind: schema.Type, path: KeyPath) -> Iterator[Fault]:
    kinds = _alternatives(kind)
    fitting = [one for one in kinds if _fits(value, one)]
    if not fitting:
        yield _wrong_type(value, kinds, path)
        return
    match fitting[0]:
        case schema.StructType():
            yield from _one_of(value, [one for one in fitting if isinstance(one, schema.StructType)], path)
        case schema.DictType(value_type=inner):
            yield from _length(len(value), 0, MOST_ITEMS, "entries", path)
            for key, item in value.items():
                yield from _text(key, 1, MOST_KEY_LETTERS, (*path, key))
                yield from _value(item, inner, (*path, key))
        case schema.VarTupleType(item_type=inner, min_length=least, max_length=most):
            yield from _length(len(value), least or 0, most or MOST_ITEMS, "entries", path)
            for index, item in enumerate(value[:MOST_ITEMS]):
                yield from _value(item, inner, (*path, index))
        case schema.StrType(min_length=least, max_length=most):
            yield from _text(value, least or 0, most or MOST_LETTERS, path)
        case schema.IntType(ge=int(least), le=int(most)) if not least <= value <= most:
            yield _value_fault(path, f"must be from {least} to {most}, not {_shown(value)}")
        case schema.IntType() | schema.FloatType() if not -1e6 <= value <= 1e6:
            yield _value_fault(path, "is too large a number")


def _fits(value: Any, kind: schema.Type) -> bool:
    match kind:
        case schema.StructType() | schema.DictType():
            return isinstance(value, dict)
        case schema.VarTupleType():
            return isinstance(value, list)
        case schema.LiteralType(values=values):
            return any(type(value) is type(one) and value == one for one in values)
        case schema.FloatType():
            return type(value) is int or (type(value) is float and math.isfinite(value))
    return type(value) is {schema.BoolType: bool, schema.IntType: int, schema.StrType: str}.get(type(kind))


def _one_of(table: Table, structs: list[schema.StructType], path: KeyPath) -> Iterator[Fault]:
    """Check a table as the struct that its verb, or its `by`, says it is."""
    tag_field = structs[0].tag_field
    if tag_field is None:
        yield from _fields(table, structs[0], path)
        return
    by_tag = {str(struct.tag): struct for struct in structs}
    if tag_field == VERB_TAG:
        verbs = [key for key in table if key in by_tag]
        if len(verbs) != 1:
            yield _not_one_verb(table, verbs, list(by_tag), path)
            return
        table[VERB_TAG] = verbs[0]
    tag = table.get(tag_field)
    if tag is None:
        example = f"add {tag_field} = {listed(map(quoted, by_tag), 'or')}"
        yield _missing(path, _name(path), tag_field, example)
    elif isinstance(tag, str) and tag in by_tag:
        yield from _fields(table, by_tag[tag], path)
    else:
        yield _wrong_type(tag, (schema.LiteralType(tuple(by_tag)),), (*path, tag_field))


def _not_one_verb(step: Table, verbs: list[str], known: list[str], path: KeyPath) -> Fault:
    if verbs:
        return Fault(path, f"one step has the verbs {listed(map(quoted, verbs))}", "give each its own { }")
    if not step:
        return Fault(path, "this step is empty", 'write one such as { deal = "up" }')
    first = next(iter(step))
    return Fault((*path, first), f"unknown verb {quoted(first)}", suggest(first, known))


def _fields(table: Table, struct: schema.StructType, path: KeyPath) -> Iterator[Fault]:
    fields = {field.encode_name: field for field in struct.fields}
    keys = list(fields) if path else [*(key for key in fields if key != "id"), "extends"]
    unknown = [key for key in table if key not in fields and key != struct.tag_field]
    for key in unknown:
        where = f" in a {quoted(str(struct.tag))} step" if struct.tag_field == VERB_TAG else ""
        yield Fault((*path, key), f"unknown key {quoted(key)}{where}", suggest(key, keys), "unknown-key")
    misspelt = {nearest(key, keys) for key in unknown}
    for key, field in fields.items():
        if table.get(key) is False and _is_optional_table(field.type):
            del table[key]
        elif key in table:
            yield from _value(table[key], field.type, (*path, key))
        elif field.required and key not in misspelt:
            owner = "this step" if struct.tag_field == VERB_TAG else _name(path)
            yield _missing(path, owner, key, f"add it, as {_wanted((field.type,))}")


def _is_optional_table(kind: schema.Type) -> bool:
    return isinstance(kind, schema.UnionType) and kind.includes_none and _fits({}, kind.types[0])


def _text(text: str, least: int, most: int, path: KeyPath) -> Iterator[Fault]:
    yield from _length(len(text), least, most, "characters", path)
    if any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in text if letter not in "\n\t"):
        yield _value_fault(path, "holds a control character; use plain text")


def _length(length: int, least: int, most: int, unit: str, path: KeyPath) -> Iterator[Fault]:
    if length < least:
        yield _value_fault(path, "must not be empty", code="empty")
    elif length > most:
        yield _value_fault(path, f"has {length} {unit}, and the limit is {most}")


def _wrong_type(value: Any, kinds: tuple[schema.Type, ...], path: KeyPath) -> Fault:
    words = [word for kind in kinds if isinstance(kind, schema.LiteralType) for word in kind.values]
    suggestion = ""
    if isinstance(value, str) and (meant := nearest(value, map(str, words))):
        suggestion = f"did you mean {quoted(meant)}?"
    elif isinstance(value, str) and (value.isdigit() or value in ("true", "false")):
        suggestion = "leave out the quotes"
    if not isinstance(value, list | dict) and any(isinstance(kind, schema.VarTupleType) for kind in kinds):
        suggestion = f"put it in brackets: [{_shown(value)}]"
    elif type(value) in (int, float) and any(isinstance(kind, schema.StrType) for kind in kinds):
        suggestion = f'put it in quotes: "{_shown(value)}"'
    return _value_fault(path, f"must be {_wanted(kinds)}, not {_shown(value)}", suggestion)


def _value_fault(path: KeyPath, wrong: str, suggestion: str = "", code: Code = "invalid") -> Fault:
    return Fault(path, f"{_name(path)} {wrong}", suggestion, code, f"this {wrong}")


def _missing(path: KeyPath, owner: str, key: str, suggestion: str) -> Fault:
    return Fault(
        path, f"{owner} lacks the key {quoted(key)}", suggestion, "missing-key", f"fill in {{{key}}}"
    )


def _wanted(kinds: tuple[schema.Type, ...]) -> str:
    words: list[str] = []
    for kind in kinds:
        match kind:
            case schema.UnionType(types=inner):
                words.append(_wanted(inner))
            case schema.LiteralType(values=values):
                words += map(_shown, values)
            case schema.BoolType():
                words += ["true", "false"]
            case schema.IntType():
                words.append("a whole number")
            case schema.FloatType():
                words.append("a number")
            case schema.StrType():
                words.append("text in quotes")
            case schema.VarTupleType():
                words.append("a list in [ ]")
            case schema.StructType() | schema.DictType():
                words.append("a table in { }")
    return listed(dict.fromkeys(words), "or")


def _name(path: KeyPath) -> str:
    keys = [key for key in path if isinstance(key, str)]
    if not keys:
        return "the file"
    return quoted(keys[-1]) if isinstance(path[-1], str) else f"each entry of {quoted(keys[-1])}"


def _shown(value: Any) -> str:
    match value:
        case str():
            return quoted(value)
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**20:
            return "so large a number"
        case list():
            return "a list"
        case dict():
            return "a table"
    return str(value)
