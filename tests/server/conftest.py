from contextlib import ExitStack
from itertools import count
from random import Random

import pytest
from serving import Phone, next_command, running_server

from homegame.engine.deck import Deck
from proofs.manual_clock import ManualClock


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(stack, data_dir):
    """Starts a server whose clock stands still and whose decks are seeded."""

    def serve(data=data_dir, **settings):
        seeds = count()
        settings = {"clock": ManualClock(), "decks": lambda: Deck.seeded(next(seeds))} | settings
        return stack.enter_context(running_server(data, **settings))

    return serve


@pytest.fixture
def server(serve):
    return serve()


class Party:
    """Players at one table. The first is its host."""

    def __init__(self, server, stack, names, key=None):
        self.server, self.stack, self.key = server, stack, key or server.links.key
        self.phones = [self.watch(owner=server.owner), *(self.watch() for _ in names[1:])]
        for phone, name in zip(self.phones, names, strict=True):
            phone.do("sit", name=name)
        self.host = self.phones[0]
        self.chance = Random(0)

    def watch(self, key=None, **tokens):
        return self.stack.enter_context(Phone(self.server.socket_url, key or self.key, **tokens))

    def play(self, game, until):
        """Do whatever the table waits for, until the host's snapshot satisfies `until`."""
        self.host.do("start")
        while not until(self.host.catch_up()):
            for phone in self.phones:
                snapshot = phone.snapshot if phone is self.host else phone.catch_up()
                if command := next_command(snapshot, self.chance, game):
                    assert phone.attempt(command)["type"] == "done"
                    break
            else:
                self.host.receive()  # a bot is to act

    def deal(self, game):
        self.play(game, lambda snapshot: snapshot["table"]["phase"] == "playing")

    def finish(self, game=None):
        self.play(game, lambda snapshot: snapshot["table"]["phase"] == "showdown")

    def to_act(self):
        """The phone that must decide, and the fields that name its decision."""
        for phone in self.phones:
            if decision := phone.catch_up()["view"].get("decision"):
                return phone, {"hand": phone.snapshot["table"]["hand"], "decision": decision["number"]}
        raise AssertionError("nobody is to act")


@pytest.fixture
def seat(stack):
    """`seat(server, "Ann", "Bob")` gives a `Party`."""
    return lambda server, *names, key=None: Party(server, stack, names, key)
