"""Slow work is done off the event loop, so it keeps nobody waiting but those who need its result."""

import asyncio
import gzip
import threading
from contextlib import contextmanager

import pytest
from serving import Phone, wait_until

from homegame.engine.hand import Hand
from homegame.night.library import Library
from homegame.night.storage.store import Store
from homegame.server.http import pages
from homegame.server.table.bots import Bots
from proofs.driving import PATIENCE


@contextmanager
def held_commit(server):
    """The next COMMIT does not return until the block is left. Yields a function that waits for it."""
    reached, released = threading.Event(), threading.Event()

    def hold(statement):
        if statement == "COMMIT":
            reached.set()
            released.wait(PATIENCE)

    server.context.club._store.connection.set_trace_callback(hold)
    try:
        yield lambda: wait_until(reached.is_set)
    finally:
        released.set()


def say(phone, text, id=None):
    phone.send({"type": "do", "id": id or text, "command": {"type": "say", "text": text}})


def chat(phone):
    return [line["text"] for line in phone.catch_up()["table"]["chat"]]


def test_a_commit_that_hangs_holds_up_no_other_table_and_nobody_is_told_before_it_returns(server, seat):
    party, other = seat(server, "Ann", "Bob"), seat(server, "Cy", key=server.open_table().key)
    ann, bob = party.phones
    with held_commit(server) as reached:
        say(ann, "hello")
        reached()
        assert chat(other.host) == chat(other.watch(owner=server.owner)) == []
        assert server.fetch("/api/catalogue/holdem").status == server.fetch("/table").status == 200
        assert chat(bob) == []
        with pytest.raises(TimeoutError):
            while ann.socket.recv(0).startswith('{"type":"snapshot"'):
                pass
    assert ann.expect("done")["id"] == "hello"
    assert chat(ann) == chat(bob) == ["hello"]


def test_requests_behind_a_slow_commit_keep_their_order_and_a_repeat_counts_once(server, seat):
    party = seat(server, "Ann")
    again = party.watch(seat=party.host.seat)
    with held_commit(server) as reached:
        say(party.host, "one")
        reached()
        party.host.socket.close()
        for text in ("one", "two", "three"):
            say(again, text)
    assert [again.expect("done", "refused")["id"] for _ in range(3)] == ["one", "two", "three"]
    assert chat(again) == ["one", "two", "three"]


def test_no_rules_cards_or_storage_are_worked_on_by_the_event_loop(serve, seat, monkeypatch):
    monkeypatch.setattr("homegame.server.table.bots._PAUSE", (0, 0))
    monkeypatch.setattr("homegame.server.table.bots._HURRIED_PAUSE", (0, 0))
    monkeypatch.setattr(Bots, "wake", lambda _: asyncio.sleep(0))
    server = serve(bots=Bots())
    loop, calls = server.call(lambda _: threading.current_thread()), {}

    def watch(owner, name):
        def watched(*args, **named):
            calls.setdefault(name, set()).add(threading.current_thread())
            return original(*args, **named)

        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, watched)

    slow = [(Store, "_rows"), (Store, "transaction"), (Library, "catalogue"), (gzip, "compress")]
    for owner, name in (slow := [*slow, (Hand, "view"), (Hand, "answer")]):
        watch(owner, name)
    monkeypatch.setattr("homegame.server.compute.tasks.make_policy", None)  # no bot thinks in this process
    pages._prepared.cache_clear()
    party = seat(server, "Ann")
    party.host.do("add_bot")
    party.finish("holdem")
    game = {"text": 'name = "Ours"\nextends = "razz"'}
    players = [{"name": "Ann", "down": "As Ad", "paid": 5}, {"name": "Bob", "down": "7c 7d", "paid": 5}]
    bodies = {
        "/api/tables": {},
        "/api/practice": {"game": "razz"},
        "/api/workshop/draft": game,
        "/api/workshop/practice": game,
        "/api/workshop/proposals": game | {"id": "1"},
        "/api/workshop/games": game,
        "/api/referee": {"game": "holdem", "board": "2c 3d 8h 9s Kc", "players": players},
    }
    read = "server nights nights/1 houses house-rules catalogue catalogue/razz games/razz/card workshop"
    read += " table/games table/card table/ledger table/hands table/hands/1 table/hands/1/phh"
    for path in ["/table", *(f"/api/{name}" for name in read.split()), *bodies]:
        reply = server.fetch(path, bodies.get(path), homegame_owner=server.owner, homegame_table=party.key)
        assert reply.status == 200, path
    with Phone(server.socket_url, "no such link") as lost:
        assert lost.welcome["code"] == "not-found"
    assert len(calls) == len(slow)
    assert [name for name, threads in calls.items() if loop in threads] == []


def test_a_file_of_the_client_is_compressed_once(server):
    pages._prepared.cache_clear()
    plain = server.fetch("/static/table/main.js").body
    assert gzip.decompress(server.fetch("/static/table/main.js", accept_encoding="gzip").body) == plain
    assert pages._prepared.cache_info().misses == 1
