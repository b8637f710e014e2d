"""A real server and real clients on loopback, for the proofs and the tests."""

import json
import re
import secrets
import socket
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from email.message import Message
from pathlib import Path
from random import Random
from typing import IO, Any, NamedTuple, Self
from urllib.error import HTTPError

from websockets.client import ClientProtocol
from websockets.sync.client import connect
from websockets.uri import parse_uri

from homegame.server.links import Links

Json = dict[str, Any]
PATIENCE = 60
"""Seconds. Nothing waits this long unless it has failed."""

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes

    def json(self) -> Any:
        return json.loads(self.body)


class Served:
    """A running server, as its owner knows it."""

    url: str
    port: int
    owner: str
    links: Links
    """Of its first table."""

    @property
    def host_url(self) -> str:
        return f"{self.url}/table#t={self.links.key}&owner={self.owner}"

    @property
    def socket_url(self) -> str:
        return f"ws{self.url.removeprefix('http')}/ws"

    def fetch(self, path: str, body: object = None, *, method: str | None = None, **headers: str) -> Reply:
        """`homegame_table=KEY` sends the header Homegame-Table. A body goes as JSON, unless it is bytes."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        request = urllib.request.Request(
            self.url + path, data, {"content-type": "application/json"} | named, method=method
        )
        try:
            response = _DIRECT.open(request, timeout=PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            return Reply(response.status, response.headers, response.read())

    def open_table(self, name: str = "") -> Links:
        return Links(**self.fetch("/api/tables", {"name": name}, homegame_owner=self.owner).json())


class ServerProcess(Served):
    """`homegame serve` itself. After `kill`, `start` runs the same command on the same port."""

    module = "homegame"
    python: tuple[str, ...] = (sys.executable,)

    def __init__(self, data: Path, *arguments: str) -> None:
        self.data = data
        self.arguments = arguments
        self.port = 0
        self.printed = ""
        """Its standard output, up to the moment when it was ready."""
        self.log = data.with_name(f"{data.name}.log")
        """Its standard error, over all its lives."""

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [*self.python, "-m", self.module, "serve", "--host", "127.0.0.1", "--no-browser"]
        command += ["--port", str(self.port), "--data", str(self.data), *self.arguments]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log)
        assert self.process.stdout
        self.printed = read_until(self.process.stdout, "owner=")
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\S*owner=(\S+)", self.printed)
        if found is None:
            self.kill()
            raise RuntimeError(f"the server did not start: {self.log.read_text(errors='replace')}")
        self.url, self.port, self.owner = found[1], int(found[2]), found[3]
        self.links = Links(
            **self.fetch("/api/server", homegame_owner=self.owner).json()["tables"][0]["links"]
        )

    def kill(self) -> None:
        """`kill -9`."""
        with self.process:
            self.process.kill()


def read_until(stream: IO[bytes], mark: str) -> str:
    """The lines up to and including the first that holds `mark`."""
    text = ""
    while mark not in text and (line := stream.readline()):
        text += line.decode(errors="replace")
    return text


class Phone:
    """One browser's socket. `snapshot` is the latest that it has read, and `frames` is everything."""

    def __init__(
        self, url: str, key: str, *, seat: str | None = None, owner: str | None = None, **connection: Any
    ) -> None:
        self._open = ExitStack()
        self.socket = self._open.enter_context(
            connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0, max_queue=None, **connection)
        )
        self.frames: list[Json] = []
        self.snapshot: Json = {}
        self.send({"type": "hello", "table": key, "seat": seat, "owner": owner})
        self.welcome = self.receive()
        self.seat = self.welcome.get("seat")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    def send(self, message: Json) -> None:
        self.socket.send(json.dumps(message))

    def receive(self) -> Json:
        frame: Json = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(frame)
        self.snapshot = frame.get("snapshot", self.snapshot)
        return frame

    def expect(self, *types: str) -> Json:
        """Read on to the next frame of one of these types."""
        while (frame := self.receive())["type"] not in types:
            pass
        return frame

    def attempt(self, command: Json, id: str | None = None) -> Json:
        """Send a command, and return its acknowledgement or refusal."""
        self.send({"type": "do", "id": id or secrets.token_hex(8), "command": command})
        return self.expect("done", "refused", "bye")

    def do(self, type: str, **fields: object) -> None:
        answer = self.attempt({"type": type, **fields})
        if answer["type"] != "done":
            raise AssertionError(f"{type} was refused: {answer}")

    def catch_up(self) -> Json:
        """The table as it now is. A pong comes after any snapshot that was owed."""
        self.send({"type": "ping"})
        self.expect("pong")
        return self.snapshot

    def until(self, holds: Callable[[Json], object]) -> Json:
        while not (self.snapshot and holds(self.snapshot)):
            self.receive()
        return self.snapshot


def deaf_socket(server: Served, key: str) -> socket.socket:
    """A screen that says hello, and from then on reads nothing."""
    raw, protocol = socket.socket(), ClientProtocol(parse_uri(server.socket_url))
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(PATIENCE)
    raw.connect(("127.0.0.1", server.port))
    protocol.send_request(protocol.connect())
    raw.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(raw.recv(4096))
    protocol.send_text(json.dumps({"type": "hello", "table": key}).encode())
    raw.sendall(b"".join(protocol.data_to_send()))
    return raw


def next_command(snapshot: Json, chance: Random, game: str | None = None) -> Json | None:
    """Something legal for this viewer to do, if the table is waiting for him. He seldom folds.

    He votes to play on when time is up, and for whatever the host asks.
    """
    table, you = snapshot["table"], snapshot["you"]["player"]
    seat = next((seat for seat in table["seats"] if seat["player"] == you), None)
    if seat is None or table["paused"]:
        return None
    if ballot := table["ballot"]:
        owed = you in ballot["voters"] and you not in ballot["go_on"] + ballot["stop"]
        return {"type": "vote", "vote": ballot["number"], "go_on": not ballot["motion"]} if owed else None
    if table["phase"] != "playing" and seat["chips"] == 0:
        return {"type": "rebuy", "amount": table["settings"]["buy_in"], "bought_in": seat["bought_in"]}
    if table["phase"] == "calling" and table["dealer"] == you:
        return {"type": "call", "hand": table["hand"], "game": game}
    if table["phase"] in ("reading", "showdown") and not seat["ready"]:
        return {"type": "ready", "hand": table["hand"]}
    if decision := (snapshot["view"] or {}).get("decision"):
        return {
            "type": "act",
            "hand": table["hand"],
            "decision": decision["number"],
            **_pick(decision, chance),
        }
    return None


def _pick(decision: Json, chance: Random) -> Json:
    weights = [{"fold": 1, "check": 12, "call": 12}.get(choice["id"], 3) for choice in decision["choices"]]
    [choice] = chance.choices(decision["choices"], weights)
    answer = {"choice": choice["id"]}
    if amounts := choice.get("amount"):
        answer["amount"] = amounts["least"]
    if cards := choice.get("cards"):
        answer["cards"] = chance.sample(cards["among"], cards["least"])
    return answer
