from typing import get_args, get_type_hints

from msgspec import Struct

from homegame.night.storage.state import NightState
from homegame.night.views.snapshot import Public, You
from homegame.tournament.plan import Plan


def structs_in(kind):
    if isinstance(kind, type) and issubclass(kind, Struct):
        return {kind}.union(*map(structs_in, get_type_hints(kind).values()))
    return set().union(*map(structs_in, get_args(kind)))


def test_no_struct_is_both_stored_and_sent():
    """But for a tournament's plan, which is the host's own document, as a house file is."""
    stored, sent = structs_in(NightState), structs_in(Public | You)
    assert "Ballot" in {kind.__name__ for kind in stored} & {kind.__name__ for kind in sent}
    assert stored & sent == structs_in(Plan)
