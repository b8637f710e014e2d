"""People at a table, who do everything by tapping their phones."""

import json
import re
from contextlib import suppress
from random import Random

from playwright.sync_api import Error, expect
from serving import Phone

HURRY = "{ let seconds = 0; performance.now = () => 1000 * seconds++; }"
"""A page ignores taps for a moment after its buttons change. With this clock the moment has always passed."""

QUIET = "localStorage['homegame.preferences'] ??= JSON.stringify({ sound: false })"

ANSWERED = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        send.call(this, text);
        const { id } = JSON.parse(text);
        if (!id) return;
        const listening = new AbortController();
        const { signal } = listening;
        window.answered = new Promise((done) => {
            this.addEventListener("message", ({ data }) => data.includes(id) && done(), { signal });
            setTimeout(done, 3000);
        }).then(() => listening.abort());
    };
}"""
"""`window.answered` waits for the server's answer to the last command, unless a test keeps that away."""


def hurry(page):
    page.add_init_script(HURRY + ANSWERED + QUIET)


def flatten(page):
    """For a long test. Without a graphics card, shadows and gradients cost as much as all the rest."""
    hurry(page)
    page.add_init_script(
        """document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(`*, ::after { box-shadow: none !important;
            background-image: none !important; filter: none !important; border-radius: 0 !important }`);"""
    )


def keep_sockets(page):
    """Keep the page's sockets in `window.sockets`, where a test can break them."""
    flatten(page)
    page.add_init_script(
        """window.sockets = [];
        WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };"""
    )


def tap(page, name, exact=True):
    """Tap the button with this text or label, in the sheet if one is open, and let the table answer."""
    text = re.compile(rf"^\s*{re.escape(name)}" + (r"\s*$" if exact else ""))
    within = page.locator("dialog, body:not(:has(dialog))")
    button = within.locator("button", has_text=text).or_(within.locator(f'button[aria-label="{name}"]'))
    press(button)
    with suppress(Error):  # the tap may have led to another page
        page.evaluate("window.answered")


def press(locator, **how):
    (locator.tap if locator.page.viewport_size["width"] < 1000 else locator.click)(**how)


def menu(page, *path):
    tap(page, "Menu")
    for name in path:
        tap(page, name, exact=False)


def staying(decision, _chance):
    """Never fold, and never bet unless there is no other way on."""
    ids = [choice["id"] for choice in decision["choices"] if choice["id"] not in ("fold", "muck")]
    return ids[-1] if decision["topic"] in ("open", "wager") else ids[0]


def lively(decision, chance):
    """Check or call, and try everything else that is offered."""
    if decision["topic"] in ("bet", "open", "wager"):
        return staying(decision, chance)
    ids = [choice["id"] for choice in decision["choices"] if choice["id"] != "fold"]
    return chance.choice(ids)


def answer(page, decision, choice_id):
    """Give one of a decision's choices as a player would, with the fewest cards and the least amount."""
    choice = next(each for each in decision["choices"] if each["id"] == choice_id)

    def touch(selector):
        """A real touch, which would miss a covered button, without waiting for it to lie still."""
        press(page.locator(f'[data-decision="{decision["number"]}"] {selector}:enabled'), force=True)

    pick = choice.get("cards")
    if pick and (pick.get("ordered") or len(pick["among"]) > pick["least"] or ":" in choice_id):
        for card in pick["among"][: pick["least"]]:
            # The middle of an overlapped card may lie under the next.
            page.locator(f'.pickable:has([data-card="{card}"])').tap(position={"x": 10, "y": 25})
    kind = choice_id.partition(":")[0]
    kin = [each for each in decision["choices"] if each["id"].partition(":")[0] == kind]
    if "coins" in choice or (len(kin) == len(decision["choices"]) > 1):
        touch(f'[data-option="{choice_id}"]')
    elif len(kin) > 1 and not pick and "cost" not in choice:
        touch("[aria-expanded]")
    button = f'[data-choice="{choice_id}"]'
    touch(button)
    if choice_id == "fold" or page.locator(f"{button}.danger").count():
        touch(button)


def folding(decision, chance):
    return (
        "fold" if any(choice["id"] == "fold" for choice in decision["choices"]) else staying(decision, chance)
    )


def _is_ready(table, name):
    return any(seat["ready"] for seat in table["seats"] if seat["name"] == name)


class Party:
    """One table. A player has a page, or is an extra, who plays over a bare socket to fill a seat quickly."""

    def __init__(self, server, screen, seed=0):
        self.screen = screen
        self.chance = Random(seed)
        self.pages = {}
        self.extras = {}
        self.frames = {}
        """For each page, every frame that its sockets have received."""
        self.attach(server)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for phone in (self.watcher, *self.extras.values()):
            phone.socket.close()

    def attach(self, server):
        """Watch this server as its owner. It may hold the same table as before, after a restart."""
        self.server = server
        self.watcher = Phone(server.socket_url, server.links.key, owner=server.owner)

    @property
    def table(self):
        return self.until(bool)

    def until(self, holds):
        """The public table, once `holds` is true of it."""
        self.watcher.catch_up()
        return self.watcher.until(lambda snapshot: holds(snapshot["table"]))["table"]

    def seat(self, name):
        return next(seat for seat in self.table["seats"] if seat["name"] == name)

    def open(self, name, url, device="phone", *, prepare=hurry, **settings):
        frames = self.frames[name] = []

        def listen(page):
            page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
            prepare(page)

        return self.screen(url, device, prepare=listen, **settings)

    def join(self, name, device="phone", *, host=False, **settings):
        url = self.server.host_url if host else self.server.links.join
        page = self.pages[name] = self.open(name, url, device, **settings)
        page.get_by_label("Your name").fill(name)
        tap(page, "Sit down")
        expect(page.locator(".own-seat")).to_contain_text(name)
        return page

    def add_extras(self, *names, **sitting):
        for name in names:
            self.extras[name] = Phone(self.server.socket_url, self.server.links.key)
            self.extras[name].do("sit", name=name, **sitting)

    def decision(self, name, number):
        """The decision of this number, as the player was sent it."""
        if name in self.extras:
            return self.extras[name].catch_up()["view"]["decision"]
        asked, go_on = (self.pages[name].locator(x) for x in (f'[data-decision="{number}"]', "[data-go-on]"))
        while asked.or_(go_on).wait_for() or not asked.count():
            go_on.evaluate_all("buttons => buttons[0]?.click()")  # a result may end by itself at any moment
        return self.snapshot(name)["view"]["decision"]

    def snapshot(self, name):
        """The latest that a page was sent."""
        text = next(text for text in reversed(self.frames[name]) if '"snapshot"' in text[:30])
        return json.loads(text)["snapshot"]

    def start(self, game):
        """Skip to the first decision of a game, for a test that is not about how games are called."""
        self.watcher.do("configure", game=game)
        self.watcher.do("start")
        self.move_on("reading")

    def move_on(self, phase):
        """As the host, stop waiting for the players."""
        table = self.table
        if table["phase"] == phase:
            self.watcher.do("move_on", hand=table["hand"], phase=phase)

    def dealer(self):
        table = self.until(lambda table: table["phase"] == "calling")
        return next(seat["name"] for seat in table["seats"] if seat["player"] == table["dealer"])

    def call(self, game):
        """The dealer finds a game in the picker and calls it, which also makes him ready."""
        dealer = self.dealer()
        if dealer in self.extras:
            self.extras[dealer].do("call", hand=self.table["hand"], game=game)
            return
        page = self.pages[dealer]
        tap(page, "Call a game")
        page.locator("input[type=search]").fill(game)
        press(page.locator(f'button[data-game="{game}"]'))
        tap(page, "Call ", exact=False)
        self.until(lambda table: table["phase"] != "calling")
        self.until(lambda table: table["phase"] != "reading" or _is_ready(table, dealer))

    def deal(self, game):
        """Call a game and deal it at once."""
        self.call(game)
        self.move_on("reading")

    def all_ready(self, phase):
        """Everyone who is dealt in says that he has seen the rules card, or the showdown."""
        table = self.table
        for seat in table["seats"] if table["phase"] == phase else ():
            if seat["ready"] or seat["player"] not in table["lineup"]:
                continue
            if seat["name"] in self.extras:
                self.extras[seat["name"]].do("ready", hand=table["hand"])
            else:
                page = self.pages[seat["name"]]
                expect(page.locator(".room")).to_have_attribute("data-phase", phase)
                tap(page, "Deal me in" if phase == "reading" else "Next hand", exact=False)
        self.until(lambda table: table["phase"] != phase)

    def next_turn(self):
        """The next person to decide, and his decision; None once the hand is over."""

        def asked(table):
            return [seat for seat in table["seats"] if seat["turn"] and not seat["bot"]]

        table = self.until(lambda table: table["phase"] != "playing" or asked(table))
        if table["phase"] != "playing":
            return None
        seat = asked(table)[0]
        return seat["name"], self.decision(seat["name"], seat["turn"]["decision"])

    def act(self, name, decision, choice_id):
        if name in self.extras:
            choice = next(each for each in decision["choices"] if each["id"] == choice_id)
            pick = choice.get("cards", {"among": [], "least": 0})
            given = {"amount": choice.get("amount", {}).get("least"), "cards": pick["among"][: pick["least"]]}
            self.extras[name].do(
                "act", hand=self.table["hand"], decision=decision["number"], choice=choice_id, **given
            )
        else:
            answer(self.pages[name], decision, choice_id)
        self.answered(decision)

    def answered(self, decision):
        number = decision["number"]
        self.until(
            lambda table: all((seat["turn"] or {}).get("decision") != number for seat in table["seats"])
        )

    def play(self, style=staying, until=lambda name, decision: False):
        """Play to the end of the hand, or return the first turn that `until` holds of."""
        while (turn := self.next_turn()) and not until(*turn):
            name, decision = turn
            self.act(name, decision, style(decision, self.chance))
        return turn
