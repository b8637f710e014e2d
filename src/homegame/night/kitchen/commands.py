"""What the host tells a tournament with real chips. A `player` is his number in its scoreboard."""

from typing import Annotated

from msgspec import Meta, Struct

from homegame.night import capacity
from homegame.night.commands import MoveClock, Number, Order, Typed
from homegame.tournament.knockouts import Knockout
from homegame.tournament.plan import Plan
from homegame.tournament.tournament import Part


class SetUp(Order, frozen=True, tag="set_up"):
    """Open a tournament, or change the plan of the one that is open."""

    plan: Plan


class Enter(Order, frozen=True, tag="enter"):
    name: Typed


class Rename(Order, frozen=True, tag="rename"):
    player: Number
    name: Typed


class Withdraw(Order, frozen=True, tag="withdraw"):
    player: Number


class Start(Order, frozen=True, tag="start"):
    pass


class Rebuy(Order, frozen=True, tag="rebuy"):
    player: Number


class AddOn(Order, frozen=True, tag="add_on"):
    player: Number


class KnockOut(Order, frozen=True, tag="knock_out"):
    knockouts: Annotated[tuple[Knockout, ...], Meta(min_length=1, max_length=capacity.SEATS)]
    """All who went out on one hand."""


class Finish(Order, frozen=True, tag="finish"):
    """One player is left, and nobody wants the rebuy that he may have."""


class Deal(Order, frozen=True, tag="deal"):
    """The host's word that all who are left have agreed."""

    parts: Annotated[tuple[Part, ...], Meta(max_length=capacity.SEATS)]


class PutAway(Order, frozen=True, tag="put_away"):
    """Make room for the next. A result stays in the books, and an unfinished tournament leaves none."""


class Pause(Order, frozen=True, tag="pause"):
    paused: bool


class Undo(Order, frozen=True, tag="undo"):
    """Take back the last step. The time that has passed since stays passed."""


Play = Enter | Rename | Withdraw | Start | MoveClock | Rebuy | AddOn | KnockOut | Finish | Deal
Command = SetUp | Play | PutAway | Pause | Undo


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    version: Number
    """As the host saw it. Each change makes a new one, so a request that comes twice counts once."""
    command: Command
