"""TypeScript declarations of the JSON that msgspec reads and writes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import inspect as schema

from generate.javascript import literal

_PLAIN: dict[type[schema.Type], str] = {
    schema.AnyType: "any",
    schema.NoneType: "null",
    schema.BoolType: "boolean",
    schema.IntType: "number",
    schema.FloatType: "number",
    schema.StrType: "string",
    schema.BytesType: "string",
    schema.DateType: "string",
    schema.DateTimeType: "string",
}


class Declarations:
    """Collects an interface for each struct that it is given, and for each that those hold.

    `names` has the structs that cannot go by their own names, the unions that have names, and the custom
    types. `actual` gives the types of fields that Python leaves open, such as a `Raw`.
    """

    def __init__(self, names: Mapping[str, Any], actual: Mapping[tuple[type, str], Any]) -> None:
        self._named = {name: schema.type_info(kind) for name, kind in names.items()}
        self._actual = actual
        self._owners: dict[str, type] = {}
        self._interfaces: dict[str, str] = {}

    def add(self, kinds: Iterable[Any], *, read: bool) -> None:
        """What Python will `read` may leave out every field that has a default."""
        for kind in kinds:
            self._type(schema.type_info(kind), read)

    def statements(self) -> list[str]:
        aliases = [
            f"export type {name} = {self._spelt_out(kind, read=False)};"
            for name, kind in self._named.items()
            if not isinstance(kind, schema.StructType)
        ]
        return [*aliases, *(text for _, text in sorted(self._interfaces.items()))]

    def _type(self, kind: schema.Type, read: bool) -> str:
        if isinstance(kind, schema.StructType):
            return self._interface(kind, read)
        spelt_out = self._spelt_out(kind, read)
        return next((name for name, named in self._named.items() if named == kind), spelt_out)

    def _spelt_out(self, kind: schema.Type, read: bool) -> str:
        match kind:
            case schema.UnionType(types=kinds):
                return " | ".join(dict.fromkeys(self._type(one, read) for one in kinds))
            case schema.LiteralType(values=values):
                return " | ".join(sorted(map(literal, values)))
            case schema.CollectionType(item_type=inner):
                item = self._type(inner, read)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case schema.TupleType(item_types=kinds):
                return f"[{', '.join(self._type(one, read) for one in kinds)}]"
            case schema.DictType(value_type=inner):
                return f"Record<string, {self._type(inner, read)}>"
            case schema.CustomType() if kind in self._named.values():
                return "string"
        if type(kind) not in _PLAIN:
            raise TypeError(f"{kind} has no TypeScript form")
        return _PLAIN[type(kind)]

    def _interface(self, struct: schema.StructType, read: bool) -> str:
        given = (name for name, named in self._named.items() if getattr(named, "cls", None) is struct.cls)
        name = next(given, struct.cls.__name__.lstrip("_"))
        if name not in self._owners:
            self._owners[name] = struct.cls
            members = "".join(f"  {member};\n" for member in self._members(struct, read))
            self._interfaces[name] = f"export interface {name} {{\n{members}}}"
        elif self._owners[name] is not struct.cls:
            raise TypeError(f"{struct.cls} and {self._owners[name]} are both {name}: name one in NAMES")
        return name

    def _members(self, struct: schema.StructType, read: bool) -> Iterator[str]:
        if struct.tag_field:
            yield f"{struct.tag_field}: {literal(struct.tag)}"
        sparse = read or struct.cls.__struct_config__.omit_defaults
        for field in struct.fields:
            actual = self._actual.get((struct.cls, field.name))
            kind = self._type(schema.type_info(actual) if actual else field.type, read)
            if sparse and not read and field.default is None:
                kind = kind.removesuffix(" | null")
            yield f"{field.encode_name}{'?' if sparse and not field.required else ''}: {kind}"
