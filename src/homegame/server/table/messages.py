"""What travels on a table's socket. The commands and snapshots inside are `night`'s."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from homegame import wire
from homegame.errors import BadInput
from homegame.night.commands import Command, Request
from homegame.odds.results import HandOdds
from homegame.server.links import Links

Token = Annotated[str, Meta(max_length=200)]
SeatToken = Annotated[str, Meta(min_length=20, max_length=200)]


class _Message(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True, tag="hello"):
    table: Token
    seat: SeatToken | None = None
    owner: Token | None = None


class Do(_Message, frozen=True, tag="do"):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    command: Raw
    """Read apart from the envelope, so that the refusal of a malformed command can carry its id."""
    player: int | None = None
    """On a shared phone, the seat that gives it. Left out, the one that is uncovered."""

    def request(self) -> Request:
        try:
            return Request(self.id, wire.decode(bytes(self.command), Command))  # type: ignore[arg-type]
        except BadInput as error:
            raise BadInput(f"That command was not understood: {error}") from None


class Ping(_Message, frozen=True, tag="ping"):
    pass


Incoming = Hello | Do | Ping


def read_message(frame: str | bytes) -> Incoming:
    try:
        return wire.decode(frame, Incoming)  # type: ignore[arg-type]
    except BadInput as error:
        raise BadInput(f"That message was not understood: {error}") from None


class Welcome(_Message, frozen=True, tag="welcome"):
    role: Literal["player", "tv"]
    owner: bool
    seat: str | None
    links: Links | None


class Snapshot(_Message, frozen=True, tag="snapshot"):
    snapshot: Raw


class Done(_Message, frozen=True, tag="done"):
    id: str


class Refused(_Message, frozen=True, tag="refused"):
    id: str | None
    code: str
    message: str


class Odds(_Message, frozen=True, tag="odds"):
    odds: HandOdds | None
    """None when the last that were sent no longer apply."""


class Pong(_Message, frozen=True, tag="pong"):
    pass


class Bye(_Message, frozen=True, tag="bye"):
    code: str
    message: str


Outgoing = Welcome | Snapshot | Done | Refused | Odds | Pong | Bye
