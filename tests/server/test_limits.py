"""Past each limit comes a quick, clear refusal, and everybody else plays on."""

import asyncio
import socket
import sys
from contextlib import suppress
from http.client import HTTPConnection

import psutil
import pytest
from serving import Phone, ServerProcess, wait_until
from starlette.responses import Response
from starlette.routing import Route
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from homegame.server.http import lobby
from homegame.server.quotas import Limits, Rate, Ration
from proofs.driving import PATIENCE, deaf_socket


def raw_connection(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)


def screens(server):
    return server.call(lambda context: sum(len(room.screens) for room in context.rooms))


def test_a_ration_refills_at_its_rate_and_never_past_its_burst(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("homegame.server.quotas.monotonic", lambda: now[0])
    ration = Ration(Rate(burst=3, per_second=2))
    taken = []
    for now[0] in (0, 1, 1000):
        taken.append(sum(ration.take() for _ in range(10)))
    assert taken == [3, 2, 3]


def test_a_socket_that_sends_too_fast_is_told_so_and_closed(serve, seat):
    server = serve(limits=Limits(messages=Rate(5, 0)))
    party = seat(server, "Ann")
    hasty = party.watch()
    for _ in range(6):
        hasty.send({"type": "ping"})
    assert hasty.expect("bye")["code"] == "too-fast"
    assert sum(frame["type"] == "pong" for frame in hasty.frames) == 5
    party.host.do("add_bot")


def test_too_many_requests_are_refused_but_pages_still_load(serve):
    server = serve(limits=Limits(requests=Rate(2, 0)))
    assert [server.fetch("/api/server").status for _ in range(3)] == [200, 200, 429]
    assert server.fetch("/").status == 200


def test_when_the_wrong_guesses_are_spent_even_the_right_code_must_wait(serve):
    server = serve(limits=Limits(wrong_codes=Rate(2, 0)))
    right = server.links.code
    statuses = [server.fetch("/api/join", {"code": code}).status for code in (right, "A", right, "B", right)]
    assert statuses == [200, 404, 200, 404, 429]


def test_a_table_takes_only_so_many_screens(serve, seat):
    server = serve(limits=Limits(screens=2))
    party = seat(server, "Ann", "Bob")
    assert party.watch().expect("bye")["code"] == "busy"
    party.phones[1].socket.close()
    wait_until(lambda: screens(server) == 1)
    assert party.watch().catch_up()


def test_only_so_many_tables_are_open_at_once(serve, seat):
    server = serve(limits=Limits(tables=2))
    second = server.open_table()
    assert server.fetch("/api/tables", {}, homegame_owner=server.owner).json()["error"]["code"] == "busy"
    seat(server, "Ann", key=second.key).host.do("end_night")
    assert server.open_table()


def test_a_deserted_practice_table_gives_way_and_one_in_use_does_not(serve):
    server = serve(limits=Limits(practice_tables=1))

    def practise():
        return server.fetch("/api/practice", {"game": "razz"}, homegame_owner=server.owner)

    practise()
    key = practise().json()["url"].partition("t=")[2].partition("&")[0]
    assert server.call(lambda context: [table.link for table in context.club.tables]) == [
        server.links.key,
        key,
    ]
    with Phone(server.socket_url, key) as phone:
        phone.catch_up()
        assert practise().status == 503


def test_a_connection_past_the_limit_is_told_so(serve, seat):
    server = serve(limits=Limits(connections=2))
    party = seat(server, "Ann", "Bob")
    refused = server.fetch("/healthz")
    assert (refused.status, b"all the connections" in refused.body) == (503, True)
    party.host.do("add_bot")


def test_whoever_does_not_finish_saying_what_he_wants_is_dropped(serve):
    server = serve(limits=Limits(greeting_seconds=0.5))
    with raw_connection(server) as silent, raw_connection(server) as halting:
        halting.sendall(b"GET / HTTP/1.1\r\nHost: loc")
        for connection in (silent, halting):
            with suppress(ConnectionResetError):
                assert connection.recv(100) == b""
    server = serve(server.context.data / "other", limits=Limits(greeting_seconds=2))
    with raw_connection(server) as short, connect(server.socket_url, proxy=None) as mute:
        head = "POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        short.sendall(f"{head}Content-Length: 9\r\n\r\n{{".encode())
        assert short.recv(100).startswith(b"HTTP/1.1 400")
        with pytest.raises(ConnectionClosed):
            mute.recv(PATIENCE)


def test_a_large_reply_that_ends_its_connection_arrives_whole_and_nothing_is_logged(
    serve, monkeypatch, caplog
):
    body = b"x" * 2**20
    monkeypatch.setattr(lobby, "routes", [Route("/large", lambda _request: Response(body))])
    server = serve(limits=Limits(greeting_seconds=0.3))
    assert server.fetch("/large", connection="close").body == body
    server.call(lambda _context: asyncio.sleep(1))  # long enough for three looks at the connection
    assert caplog.text == ""


def test_a_screen_that_stops_reading_holds_nobody_up_and_later_skips_to_the_newest(server, seat):
    host = seat(server, "Ann").host
    with deaf_socket(server, server.links.key) as deaf:
        for number in range(300):
            host.do("say", text=f"{number:0100}") if number < 5 else host.do(
                "configure", title=f"No. {number}"
            )
        backlog = b""
        while b"No. 299" not in backlog:
            backlog += deaf.recv(2**16)
    assert backlog.count(b'"type":"snapshot"') < 200


def test_a_screen_that_stays_deaf_is_dropped(serve, seat):
    server = serve(limits=Limits(unread_seconds=1, messages=Rate(10**9, 0)))
    host = seat(server, "Ann").host
    with deaf_socket(server, server.links.key):
        wait_until(lambda: screens(server) == 2)
        for _ in range(300):
            host.do("configure")
        wait_until(lambda: screens(server) == 1)
    host.do("add_bot")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap another process")
def test_the_shipped_limits_hold_under_a_cap_on_memory_and_time(data_dir, seat):
    with ServerProcess(data_dir) as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_AS, (2**29, 2**29))
        process.rlimit(psutil.RLIMIT_CPU, (30, 30))
        party = seat(server, "Ann", "Bob")

        with Phone(server.socket_url, party.key) as huge, pytest.raises(ConnectionClosed) as closed:
            huge.catch_up()
            huge.socket.send("x" * (Limits().message_bytes + 1))
            huge.receive()
        assert closed.value.rcvd is None or closed.value.rcvd.code == 1009  # a reset can overtake the frame

        upload = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        headers = {"Content-Type": "application/json", "Content-Length": str(2**40)}
        upload.request("POST", "/api/join", b" " * 2**20, headers)
        assert upload.getresponse().status == 413
        upload.close()

        with raw_connection(server) as endless, pytest.raises(ConnectionError):
            endless.sendall(b"GET / HTTP/1.1\r\nHost: ")
            for _ in range(2**10):
                endless.sendall(b"x" * 2**20)

        with Phone(server.socket_url, party.key) as hasty, pytest.raises(ConnectionClosed):
            for _ in range(100_000):
                hasty.send({"type": "ping"})

        party.finish("razz")
        assert process.memory_info().rss < 150 * 2**20
    assert server.log.read_text() == ""
