"""The forms for game and house files: the schema, joined with the words that stand beside it.

`web/form/specs.js` reads the result. A key, a choice, a verb or a way to win that lacks its words fails.
"""

from collections.abc import Iterator, Mapping
from string import Formatter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import NODEFAULT, Meta, Struct, to_builtins
from msgspec.structs import FieldInfo, fields

from generate.javascript import literal, source_file
from homegame.cards import RANKS, parse_rank, plural_rank
from homegame.rules.asks import Ask, Menu
from homegame.rules.checks import flow
from homegame.rules.checks import game as checks
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation
from homegame.rules.verbs import Step
from homegame.rules.verbs.deals import UP_OR_DOWN
from homegame.rules.verbs.verb import Verb
from homegame.rules.ways.way import Counted, Way

Data = dict[str, Any]

_NOT_IN_FORMS = ("id", "format")
_LONGEST_STEPPER = 25
_SHOWN_AS_GIVEN = ("hint", "said", "when", "unless", "rare", "aside", "rows", "noun", "adding", "input")
_LISTS = {"text": "lines", "rank": "ranks", "place": "places", "places": "lines of places"}


class Unworded(Exception):
    """Something in the schema has no words for a form."""


class _Member(NamedTuple):
    """One of the types in a union, without its annotations."""

    type: Any
    meta: Meta = Meta()
    mark: str = ""


def game_text() -> str:
    limits = {name: getattr(checks, name) for name in ("MOST_PLACES", "MOST_ROWS", "MOST_COLUMNS")}
    verbs = {verb.__struct_config__.tag: kind_of(verb) for verb in get_args(Step)}
    plain = limits | {"MOST_CARDS": flow.MOST_CARDS, "UP_OR_DOWN": UP_OR_DOWN}
    constants = (f"export const {name} = {literal(value)};" for name, value in plain.items())
    return source_file([*constants, *_table("VERBS", verbs), *_table("GAME", specs_of(Game))])


def house_text() -> str:
    return source_file([*_table("HOUSE", specs_of(House)), *_table("ROTATION", specs_of(Rotation))])


def _table(name: str, rows: Mapping[str, Data]) -> Iterator[str]:
    yield f"/** @type {{Record<string, any>}} */\nexport const {name} = {{"
    yield from (f"  {literal(key)}: {literal(row)}," for key, row in rows.items())
    yield "};"


def kind_of(struct: Any, side: str = "") -> Data:
    """A verb, a way to win or the like. Its menu must be its own, and not one that it inherits."""
    if "menu" not in vars(struct):
        raise Unworded(f"{struct.__name__} has no menu")
    specs = specs_of(struct)
    for key, ask in _asks(struct).items():
        if side in ask.usual_in:
            del specs[key]["rare"]
    kind = _kind(struct, struct.menu, specs, side)
    if issubclass(struct, Verb):
        kind["personal"] = struct.personal
    if issubclass(struct, Way):
        kind["counted"] = issubclass(struct, Counted)
    return kind


def _kind(struct: Any, menu: Menu, specs: Data, side: str = "") -> Data:
    lines = [struct.summary] if isinstance(struct.summary, str) else [*struct.summary]
    named = {key for line in lines for _, key, _, _ in Formatter().parse(line) if key}
    if unknown := named - {field.encode_name for field in fields(struct)}:
        raise Unworded(f"the summary of {struct.__name__} names {sorted(unknown)}, which it does not have")
    start = _start(struct, specs, side)
    return menu._asdict() | {"summary": lines or [menu.name], "start": start, "fields": specs}


def _asks(struct: Any) -> dict[str, Ask]:
    """Its own first, and then those that it inherits."""
    asks: dict[str, Ask] = {}
    for owner in struct.__mro__:
        for name, ask in vars(owner).get("asks", {}).items():
            asks.setdefault(name, Ask(ask) if isinstance(ask, str) else ask)
    return asks


def specs_of(struct: Any) -> Data:
    """By key, in the form's order. A table, or steps, may go unlabelled: what it holds has the words."""
    asks = _asks(struct)
    asked = {one.name: one for one in fields(struct) if one.name not in _NOT_IN_FORMS and not _fixed(one)}
    if unknown := asks.keys() - asked.keys():
        raise Unworded(f"{struct.__name__} asks for {sorted(unknown)}, which it does not have")
    specs = {}
    for name in dict.fromkeys([*asks, *asked]):
        try:
            spec = specs[asked[name].encode_name] = _field(asked[name], asks.get(name, Ask()))
            if not spec["label"] and spec["input"] not in ("part", "steps"):
                raise Unworded("it has no label")
        except Unworded as lack:
            raise Unworded(f"{struct.__name__}.{name}: {lack}") from None
    for key, spec in specs.items():
        neighbours = {spec.get("when", key), *spec.get("unless", ())}
        if unknown := neighbours - specs.keys() - {f"game.{name}" for name in Game.__struct_fields__}:
            raise Unworded(f"{struct.__name__}.{key} depends on {sorted(unknown)}, which it does not have")
    return specs


def _fixed(field: FieldInfo) -> tuple[Any, ...]:
    """The one value of a key that leaves nothing to ask."""
    values = get_args(field.type) if get_origin(field.type) is Literal else ()
    return values if field.required and len(values) == 1 else ()


def _default(field: FieldInfo) -> Any:
    """As a file has it; None if there is none."""
    if field.required or isinstance(field.default, Struct):
        return None if field.required else {}
    return to_builtins(field.default_factory() if field.default is NODEFAULT else field.default)


def _field(field: FieldInfo, ask: Ask) -> Data:
    default = _default(field)
    spec = {"label": ask.label} | _value(field.type, ask, field.name)
    if spec["input"] == "money" or ask.input == "blinds":
        if default is None and not field.required:
            spec["placeholder"] = "usual"
        else:
            spec |= {"blank": default, "placeholder": "none"} if default in ("0", ()) else {"blank": ""}
    elif spec["input"] in ("number", "decimal") or (
        spec["input"] == "text"
        and default != ""
        and not (field.required or ask.kept or ask.input or ask.menu)
    ):
        spec |= {"placeholder": str(default or ask.none), "optional": True}
    elif default is not None and not ask.kept:
        spec["otherwise"] = default
    return spec | {key: value for key in _SHOWN_AS_GIVEN if (value := getattr(ask, key))}


def _members(kind: Any) -> list[_Member]:
    if get_origin(kind) in (Union, UnionType):
        return [member for one in get_args(kind) for member in _members(one)]
    if get_origin(kind) is not Annotated:
        return [_Member(kind)]
    inner, *notes = get_args(kind)
    meta = next((note for note in notes if isinstance(note, Meta)), Meta())
    return [_Member(inner, meta, next((note for note in notes if isinstance(note, str)), ""))]


def _value(kind: Any, ask: Ask, name: str) -> Data:
    """The input for a type, with its limits or its choices."""
    members = [member for member in _members(kind) if member.type is not NoneType]
    optional = len(members) < len(_members(kind))
    first, meta, _ = members[0]
    marks = {member.mark for member in members}
    values = [value for one in members if get_origin(one.type) is Literal for value in get_args(one.type)]
    if get_origin(first) is tuple:
        return _list(get_args(first)[0], ask)
    if get_origin(first) is dict:
        entry = {"label": ""} | _value(get_args(first)[1], Ask(input=ask.input), name)
        return {"input": "entries", "entry": entry | ({"blank": ""} if entry["input"] == "money" else {})}
    if isinstance(first, type) and issubclass(first, Way):
        fitting = [one.type for one in members if name in one.type.sides] or [one.type for one in members]
        ways = sorted(fitting, key=lambda way: len(way.sides))
        kinds = {way.__struct_config__.tag: kind_of(way, name) for way in ways}
        return {"input": "one of", "kinds": kinds, "none": _none(ask)}
    if isinstance(first, type) and issubclass(first, Struct):
        specs = specs_of(first)
        if optional:
            return {"input": "optional", "fields": specs, "start": _start(first, specs)}
        return {"input": "part", "fields": specs, "start": _start(first, specs), "otherwise": {}}
    if mark := next((mark for mark in ("amount", "rank") if mark in marks), ""):
        return {"input": mark, "choices": [*_choices(members, [], ask, optional)]}
    if "money" in marks:
        return {"input": "money"}
    if optional and len(values) == len(members) == 1:
        return {"input": "flag", "on": values[0]}
    if values or ask.words or ask.each or (ask.none and first is str):
        return {"input": "choice", "choices": [*_choices(members, values, ask, optional)]}
    if first is int and meta.ge is not None and meta.le is not None:
        input = "place" if "place" in marks else "count" if meta.le <= _LONGEST_STEPPER else "number"
        input = "decimal" if members[-1].type is float else input
        return {"input": input, "least": meta.ge, "most": meta.le}
    if first is bool:
        return {"input": "flag"}
    if first is str or ask.input:
        return {"input": "text"} | ({"short": True} if meta.max_length else {})
    raise Unworded(f"no input suits {kind}")


def _list(item: Any, ask: Ask) -> Data:
    struct = _members(item)[0].type
    if not (isinstance(struct, type) and issubclass(struct, Struct)):
        inner = _value(item, Ask(), "")
        if not (input := ask.input or _LISTS.get(inner["input"])):
            raise Unworded(f"no input suits a list of {item}")
        return {"input": input} | {key: inner[key] for key in ("least", "most") if key in inner}
    if issubclass(struct, Verb):
        return {"input": "steps"}
    specs = specs_of(struct)
    sorts = {name: ask.menu for name, ask in _asks(struct).items() if ask.menu}
    kinds = {
        sort: _kind(struct, menu, {key: one for key, one in specs.items() if key == sort or key not in sorts})
        for sort, menu in sorts.items()
    }
    return {"input": "list", "kinds": kinds or {fields(struct)[0].encode_name: kind_of(struct)}}


def _choices(members: list[_Member], values: list[Any], ask: Ask, optional: bool) -> Iterator[list[Any]]:
    """Each is a value and its words. None stands for leaving the key out."""
    if optional:
        yield [None, _none(ask)]
    named = {value: words for value, words in ask.words.items() if type(value) is not int}
    if values and named and named.keys() != set(values):
        raise Unworded(f"its words and its choices differ in {sorted(named.keys() ^ set(values))}")
    yield from map(list, (named or {value: str(value).capitalize() for value in values}).items())
    for kind, meta, mark in members:
        if mark == "rank":
            for rank in RANKS:
                written, ranks = rank.replace("T", "10"), plural_rank(parse_rank(rank))
                yield [written, (ask.each or "{Ranks}").format(written, ranks=ranks, Ranks=ranks.title())]
        elif kind is int:
            if not ask.each or meta.ge is None or meta.le is None:
                raise Unworded("its numbers need limits, and words for each")
            for number in range(int(meta.ge), int(meta.le) + 1):
                yield [number, ask.words.get(number) or ask.each.format(number, s="s" * (number != 1))]


def _none(ask: Ask) -> str:
    if not ask.none:
        raise Unworded("it has no words for being left out")
    return ask.none


def _start(struct: Any, specs: Data, side: str = "") -> Data:
    """A new part: the keys that it needs, that have a start, or that are always written out."""
    asks = _asks(struct)
    start: Data = {}
    for field in fields(struct):
        key, given = field.encode_name, asks.get(field.name, Ask()).start
        if key not in specs:
            start |= {key: _fixed(field)[0]} if _fixed(field) else {}
        elif given is not None:
            start[key] = given[side] if side and isinstance(given, dict) else given
        elif field.required:
            start[key] = specs[key]["choices"][0][0] if specs[key].get("choices") else specs[key].get("least")
            if start[key] is None:
                raise Unworded(f"{struct.__name__}.{field.name} has no start")
        elif "otherwise" not in specs[key] and _default(field) is not None:
            start[key] = _default(field)
    return start
