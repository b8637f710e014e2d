"""Whatever arrives on a socket is either understood or refused; it is never a fault."""

import json
from contextlib import suppress
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from homegame.errors import BadInput
from homegame.night.commands import Command, Request
from homegame.server.table.messages import Do, Incoming, read_message

SOUND = (
    b'{"type":"do","id":"a1","command":{"type":"act","hand":1,"decision":2,"choice":"draw","cards":["As"]}}'
)

words = st.sampled_from(
    ["", "Ann", "call", "raise", "holdem", "horse", "casino", "hard", "As", "\0", "\ud800"]
)
scalars = st.none() | st.booleans() | st.integers(0, 3) | st.integers() | st.floats() | words | st.text()
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(words, inner), max_leaves=5)


def commands_like(kind):
    """The right fields for this kind of command, each holding anything."""
    likely = st.integers(0, 3) | words | values
    fields = dict.fromkeys(kind.__struct_fields__, likely)
    return st.fixed_dictionaries({"type": st.just(kind.__struct_config__.tag)}, optional=fields)


@st.composite
def damaged(draw):
    start = draw(st.integers(0, len(SOUND)))
    return SOUND[:start] + draw(st.binary(max_size=4)) + SOUND[start + draw(st.integers(0, 8)) :]


@settings(max_examples=500)
@given(st.binary() | damaged() | values.map(json.dumps))
def test_the_parser_gives_a_message_or_says_that_it_is_bad_input(frame):
    with suppress(BadInput):
        message = read_message(frame)
        assert isinstance(message, Incoming)
        assert not isinstance(message, Do) or isinstance(message.request(), Request)


def test_no_command_from_the_host_in_mid_hand_is_a_fault_and_a_refusal_changes_nothing(server, seat):
    party = seat(server, "Ann", "Bob", "Cy")
    party.deal("stud")
    host, outcomes = party.host, set()
    kinds = [kind for kind in get_args(Command) if kind.__name__ not in ("EndNight", "Leave")]

    @settings(max_examples=300)
    @given(st.one_of(*map(commands_like, kinds)))
    def attempt(command):
        before = host.snapshot
        answer = host.attempt(command)
        outcomes.add(answer.get("code", "done"))
        assert answer.get("code") != "fault"
        assert answer["type"] == "done" or host.catch_up() == before

    attempt()
    assert {"done", "malformed", "refused"} <= outcomes
