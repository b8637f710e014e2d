"""The one JSON form of homegame's structs, for storage and the network alike. Cards travel as text."""

from functools import cache
from typing import Any, TypeVar

import msgspec

from homegame.cards import EVERY_CARD, Card, parse_card
from homegame.errors import BadInput

T = TypeVar("T")

_CARD_TEXTS = tuple(map(repr, EVERY_CARD))


def _write(value: object) -> str:
    if isinstance(value, Card):
        return _CARD_TEXTS[value]
    raise NotImplementedError(f"{type(value).__name__} has no JSON form")


def _read(kind: type, value: object) -> Card:
    if kind is not Card:
        raise NotImplementedError(f"{kind.__name__} has no JSON form")
    if not isinstance(value, str):
        raise TypeError("Expected a card such as `As`")
    return parse_card(value)


_ENCODER = msgspec.json.Encoder(enc_hook=_write)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_read)


def encode(value: object) -> bytes:
    return _ENCODER.encode(value)


def decode(data: bytes | str, kind: type[T]) -> T:
    """Read JSON strictly as `kind`, or raise `BadInput` saying where it differs."""
    try:
        value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]  # classes are hashable
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInput(str(error)) from None
    except RecursionError:
        raise BadInput("the JSON is nested too deeply") from None
    return value
