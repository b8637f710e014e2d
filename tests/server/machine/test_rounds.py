"""Following the address and staying awake. The machine's network and its sleep are mocks."""

import asyncio
from contextlib import closing, contextmanager
from queue import SimpleQueue

import pytest
from serving import Phone, running_server

from homegame.server.machine import adapters, caffeine, rounds
from homegame.server.machine.adapters import Address
from proofs.driving import PATIENCE

WIFI, CABLE = Address("192.168.1.20", "Wi-Fi"), Address("10.0.0.7", "Ethernet")


@pytest.fixture
def sleep(monkeypatch):
    """Each thing that the system is told about sleeping, as it is told."""
    told = SimpleQueue()

    @contextmanager
    def running(on_fail):
        told.put("stay awake")
        yield
        told.put("may sleep")

    monkeypatch.setattr(caffeine.keep, "running", running)
    return lambda: told.get(timeout=PATIENCE)


@pytest.fixture
def server(data_dir):
    """It listens on loopback, and believes that it is on two networks."""
    with running_server(data_dir) as server:
        server.context.site.on_every_network = True
        server.context.site.follow([WIFI, CABLE])
        yield server


def invitation(server, body=None, **tokens):
    return server.fetch("/api/invitation", body, **{"homegame_table": server.links.key, **tokens})


def test_a_night_that_was_left_open_lets_the_laptop_sleep_until_play_goes_on(sleep):
    with closing(caffeine.Caffeine()) as cup:
        cup.follow(["hand 1"], now=0)
        assert sleep() == "stay awake"
        cup.follow(["hand 1"], now=caffeine.QUIET_SECONDS)
        assert sleep() == "may sleep"
        cup.follow(["hand 2"], now=9 * caffeine.QUIET_SECONDS)
        assert sleep() == "stay awake"
    assert sleep() == "may sleep"


def test_a_machine_that_cannot_be_kept_awake_says_nothing(monkeypatch, caplog, recwarn):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    released = caffeine.threading.Event()
    released.set()
    caffeine._stay_awake(released)
    assert not caplog.records
    assert not recwarn


def test_the_links_follow_the_laptop_which_stays_awake_until_the_night_ends(server, sleep, monkeypatch):
    moves = SimpleQueue()
    monkeypatch.setattr(rounds, "ROUND_SECONDS", 0.01)
    monkeypatch.setattr(adapters, "network_addresses", lambda: [Address("172.20.10.4", "Wi-Fi")])
    task = server.call(lambda context: asyncio.create_task(rounds.make_rounds(context, lambda: moves.put(1))))
    assert sleep() == "stay awake"
    moves.get(timeout=PATIENCE)
    assert invitation(server).json()["links"]["join"].startswith(f"http://172.20.10.4:{server.port}/")
    with Phone(server.socket_url, server.links.key, owner=server.owner) as host:
        host.do("end_night")
    assert sleep() == "may sleep"
    assert moves.empty()
    assert not task.done()


def test_only_the_owner_sees_the_addresses_and_chooses_among_them(server):
    cable, owner = f"http://{CABLE.ip}:{server.port}", {"homegame_owner": server.owner}
    assert invitation(server).json()["hosting"] is None
    assert invitation(server, homegame_table=server.table.tv_link).status == 403
    assert invitation(server, {"address": cable}).status == 403
    assert invitation(server, {"address": "http://example.org"}, **owner).status == 400
    assert invitation(server, {"address": cable}, **owner).json()["hosting"]["networks"][cable] == "Ethernet"
    assert invitation(server).json()["links"]["tv"].startswith(cable)


def test_the_owner_is_told_what_keeps_friends_out_until_another_device_arrives(server):
    site = server.context.site

    def trouble():
        return invitation(server, homegame_owner=server.owner).json()["hosting"]["trouble"]

    site.note_arrival(at=WIFI.ip, peer=WIFI.ip)
    site.note_arrival(at=CABLE.ip, peer="10.0.0.8")
    assert trouble() == "nobody-yet"
    site.note_arrival(at=WIFI.ip, peer="192.168.1.21")
    assert trouble() is None
    site.follow([])
    assert trouble() == "no-network"
    site.on_every_network = False
    assert trouble() == "loopback"
