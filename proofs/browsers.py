"""A night in Safari's engine and in Firefox, over plain HTTP: `python -m proofs.browsers`.

It needs WebKitGTK's driver, Xvfb, Firefox and geckodriver. The host is in WebKit and his guest in Firefox,
and every bet, card and coin is a real click. Neither is a phone: there is no touch and no lock screen.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from homegame.server.http.pages import WEB
from proofs.driving import Json, Phone, ServerProcess
from proofs.install import Disproved
from proofs.platforms import insecure_origin, need, on_a_screen, require, wait_for

GAMES = ("holdem", "five-card-draw", "anaconda", "fiery-cross", "auction", "baseball")
WINDOW = (500, 900)
"""The narrowest that both allow."""

UNFOLD = "for (const family of document.querySelectorAll('details.family')) family.open = true"
TOWARDS_AN_ANSWER = (
    "[data-choice=check]",
    "[data-choice=call]",
    "[data-choice]:not([data-choice=fold], [data-choice=muck])",
    ".pickable[aria-pressed=false]",
    "[data-option]",
)
"""A player clicks the first of these that is enabled, until his decision is made. So he never folds."""

KEEP_FAULTS = """
window.faults = [];
addEventListener("error", ({ message }) => message.includes("ResizeObserver") || faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));
"""

# The page is drawn again at every change, so a button may go, or be covered, just as it is reached for.
_MISSED = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


class Player:
    def __init__(self, name: str, browser: WebDriver) -> None:
        self.name = name
        self.browser = browser
        browser.set_window_size(*WINDOW)

    def open(self, url: str | None = None) -> None:
        """Go to an address, or reload."""
        self.check()
        self.browser.get(url) if url else self.browser.refresh()
        self.arrive()

    def arrive(self) -> None:
        self.browser.execute_script(KEEP_FAULTS)
        self.see("#app :is(h1, .room)")
        require(not self.browser.execute_script("return isSecureContext"), "the origin is a trusted one")

    def check(self) -> None:
        faults = self.browser.execute_script("return window.faults")
        require(not faults, f"{self.name}'s page failed: {faults}")
        spare = self.browser.execute_script("return innerWidth - document.documentElement.scrollWidth")
        require(spare >= 0, f"{self.name}'s page scrolls sideways at {self.browser.current_url}")

    def all(self, selector: str) -> list[WebElement]:
        with suppress(*_MISSED):
            return self.browser.find_elements(By.CSS_SELECTOR, selector)
        return []

    def see(self, selector: str) -> WebElement:
        return wait_for(f"{self.name} to see {selector}", lambda: self.all(selector))[0]

    def read(self, selector: str) -> list[str]:
        return [each.get_property("textContent") for each in self.all(selector)]

    def cards(self) -> list[str]:
        script = "return [...document.querySelectorAll('.held [data-card]')].map((card) => card.dataset.card)"
        return wait_for(f"{self.name}'s cards", lambda: self.browser.execute_script(script))

    def click(self, selector: str) -> bool:
        with suppress(*_MISSED):
            for button in self.all(f"{selector}:enabled")[-1:]:
                button.click()
                return True
        return False

    def press(self, words: str) -> None:
        """Click the button with these words, in the sheet if one is open."""
        within = "//dialog" if self.all("dialog[open]") else ""
        path = f'{within}//button[starts-with(normalize-space(), "{words}") or @aria-label="{words}"]'
        with suppress(*_MISSED):
            for button in self.browser.find_elements(By.XPATH, path)[-1:]:
                button.click()

    def enter(self, selector: str, text: str) -> None:
        """Firefox's driver sends a run of keys with no pause in which the page could hear of them."""
        for keys in (text, Keys.ENTER):
            self.see(selector).send_keys(keys)

    def sit_down(self) -> None:
        self.enter("input[autocomplete=nickname]", self.name)
        self.see(".own-seat")

    def move(self, table: Json, game: str) -> None:
        """One click towards whatever the table wants of him."""
        seat = next(seat for seat in table["seats"] if seat["name"] == self.name)
        if table["phase"] == "calling" and table["dealer"] == seat["player"]:
            self.browser.execute_script(UNFOLD)
            if not self.click(f'dialog button[data-game="{game}"]'):
                self.press("Call ")
        elif table["phase"] == "reading" and not seat["ready"]:
            self.press("Deal me in")
        elif seat["turn"] and self.all(f'[data-decision="{seat["turn"]["decision"]}"]'):
            any(map(self.click, TOWARDS_AN_ANSWER))


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with (
        on_a_screen(
            lambda port: ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"],
            WEBKIT_DISABLE_COMPOSITING_MODE="1",  # or its frames are stale
        ) as port,
        webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as browser,
    ):
        yield browser


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def play(players: list[Player], owner: Phone, game: str, until: str) -> None:
    def moved_on() -> bool:
        for player in players:
            player.move(before["table"], game)
        return owner.catch_up()["version"] > before["version"]

    while (before := owner.catch_up())["table"]["phase"] != until:
        wait_for(f"a move in {game}", moved_on)


def prove(server: ServerProcess, host: Player, guest: Player, owner: Phone) -> None:
    origin, players = insecure_origin(server), [host, guest]
    host.open(server.host_url.replace(server.url, origin))
    host.see(".qr img")
    host.sit_down()
    guest.open(origin)
    guest.enter(".code-field", server.links.code.lower())
    guest.see(".join")
    guest.arrive()
    guest.sit_down()
    wait_for("the start", lambda: host.press("Start") or owner.catch_up()["table"]["phase"] != "lobby")

    for game in GAMES:
        play(players, owner, game, until="playing")
        require(owner.snapshot["table"]["game"]["id"] == game, f"{game} was not the game called")
        if game == GAMES[1]:
            for player in players:
                held = player.cards()
                player.open()
                require(player.cards() == held, f"{player.name} has other cards after a reload")
        if game == GAMES[2]:
            server.kill()
            for player in players:
                player.see(".offline")
            server.start()
            owner = Phone(server.socket_url, server.links.key, owner=server.owner)
        play(players, owner, game, until="showdown")
        for player in players:
            player.see(".sentence")
            player.check()
        print(f"  {game}", flush=True)
        if game == GAMES[-1]:
            owner.do("end_night", now=True)
        elif (table := owner.catch_up()["table"])["phase"] == "showdown":
            owner.attempt({"type": "move_on", "hand": table["hand"], "phase": "showdown"})
    owner.socket.close()

    ledger = server.fetch("/api/table/ledger", homegame_table=server.links.key).json()
    require(ledger["hands"] == len(GAMES), f"{ledger['hands']} hands were played")
    require(sum(row["net"] for row in ledger["rows"]) == 0, "the ledger does not sum to zero")
    debts = [name for payment in ledger["payments"] for name in (payment["payer"], payment["payee"])]
    others = [f"/{index.parent.name}" for index in sorted(WEB.glob("*/index.html"))]
    for player in players:
        for page in (None, server.links.tv.removeprefix(server.url)):
            if page:
                player.open(origin + page)
            player.see(".ledger tfoot")
            require(player.read(".payments span b") == debts, f"{player.name} is shown other debts")
        for page in others:
            player.open(origin + page)
        player.check()
    print(f"{len(GAMES)} hands, a reload, a restart and {len(others)} pages: both show the ledger's debts.")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    need("WebKitWebDriver", "xvfb-run", "geckodriver")
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder) / "data") as server,
        Phone(server.socket_url, server.links.key, owner=server.owner) as owner,
        webkit() as first,
        firefox() as second,
    ):
        versions = [browser.capabilities["browserVersion"] for browser in (first, second)]
        print("WebKitGTK {} and Firefox {}".format(*versions), flush=True)
        try:
            prove(server, Player("Ann", first), Player("Zoë", second), owner)
            require(not server.log.read_text(), f"the server complained: {server.log.read_text()}")
        except Disproved as error:
            pages = [browser.execute_script("return document.body.innerText") for browser in (first, second)]
            sys.exit("FAILED: {}\n\nWebKit shows:\n{}\n\nFirefox shows:\n{}".format(error, *pages))


if __name__ == "__main__":
    main()
