"""The TV's pages in a real Chromium 87, the browser of 2022's televisions: `python -m proofs.old_tv`.

It needs Xvfb and Debian 12's python3-pyqt5.qtwebengine, whose Qt 5.15 holds that Chromium. It is no real TV.
"""

import argparse
import json
import os
import re
import sys
from base64 import b64decode
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from websockets.sync.client import ClientConnection, connect

from proofs.driving import Phone, ServerProcess, next_command
from proofs.install import Disproved, fetch
from proofs.platforms import insecure_origin, need, on_a_screen, require, wait_for

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus")
GAMES = ("fiery-cross", "baseball")
SYSTEM_PYTHON = "/usr/bin/python3"
FLAGS = "--no-proxy-server --disable-gpu" + (" --no-sandbox" if os.geteuid() == 0 else "")
WINDOW = """
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["tv"])
view = QWebEngineView()
view.setHtml("")
view.resize(1280, 720)
view.show()
app.exec()
"""


class Television:
    """Driven over Chromium's DevTools protocol, since today's drivers refuse so old a browser."""

    def __init__(self, socket: ClientConnection, pictures: Path | None) -> None:
        self._socket = socket
        self._pictures = pictures
        self.ask("Runtime.enable")

    def ask(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (message := json.loads(self._socket.recv())):
            require(message["method"] != "Runtime.exceptionThrown", f"the page failed: {message['params']}")
        return message.get("result", {})

    def run(self, script: str) -> Any:
        return self.ask("Runtime.evaluate", expression=script).get("result", {}).get("value")

    def shows(self, selector: str, picture: str) -> None:
        visible = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect().height > 0"
        wait_for(selector, lambda: self.run(visible))
        self.run("document.getAnimations().forEach((animation) => animation.finish())")
        require(self.run("document.documentElement.scrollHeight <= innerHeight"), f"{picture} does not fit")
        if self._pictures:
            image = b64decode(self.ask("Page.captureScreenshot")["data"])
            (self._pictures / f"{picture}.png").write_bytes(image)


def prove(server: ServerProcess, tv: Television, phones: list[Phone]) -> None:
    chance, host = Random(0), phones[0]

    def play(game: str, until: str) -> None:
        while host.catch_up()["table"]["phase"] != until:
            owed = ((phone, next_command(phone.catch_up(), chance, game)) for phone in phones)
            phone, command = next((phone, command) for phone, command in owed if command)
            phone.attempt(command)

    version = re.search(r"Chrome/([\d.]+)", tv.run("navigator.userAgent"))[1]
    require(version.startswith("87."), f"this Qt holds Chromium {version}")
    for phone, name in zip(phones, NAMES, strict=True):
        phone.do("sit", name=name)
    tv.ask("Page.navigate", url=insecure_origin(server))
    tv.shows(".code-field", "home")
    tv.run("document.querySelector('.code-field').focus()")
    tv.ask("Input.insertText", text=server.links.code)
    tv.run("[...document.querySelectorAll('button')].find((button) => /TV/.test(button.textContent)).click()")
    tv.shows(".seat", "lobby")
    host.do("start")
    for game in GAMES:
        play(game, until="reading")
        tv.shows(".rules-card", f"{game}-rules")
        play(game, until="playing")
        tv.shows(".seat .card", f"{game}-deal")
        play(game, until="showdown")
        tv.shows(".sentence", f"{game}-showdown")
    host.do("end_night", now=True)
    tv.shows(".tv-ending > img + div .ledger", "ending")
    print(f"Chromium {version} found the table by its code, and showed {len(GAMES)} hands and the ending.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="save a picture of each screen here")
    pictures = parser.parse_args().pictures
    need("xvfb-run", SYSTEM_PYTHON)
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        hold = stack.enter_context
        server = hold(ServerProcess(Path(hold(TemporaryDirectory())) / "data"))
        phones = [hold(Phone(server.socket_url, server.links.key, owner=server.owner)) for _ in NAMES]
        try:
            port = hold(
                on_a_screen(
                    lambda port: ["env", f"QTWEBENGINE_REMOTE_DEBUGGING={port}", SYSTEM_PYTHON, "-c", WINDOW],
                    QTWEBENGINE_CHROMIUM_FLAGS=FLAGS,
                )
            )
            [page] = wait_for("a page", lambda: json.loads(fetch(f"http://127.0.0.1:{port}/json")))
            socket = hold(
                connect(page["webSocketDebuggerUrl"], proxy=None, max_size=None, ping_interval=None)
            )
            prove(server, Television(socket, pictures), phones)
        except Disproved as error:
            sys.exit(f"FAILED: {error}")


if __name__ == "__main__":
    main()
