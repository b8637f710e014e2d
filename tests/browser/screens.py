"""The devices that people bring to a poker night.

A browser trusts 127.0.0.1 as it does HTTPS, and gives a page there much that a phone on the Wi-Fi never has.
So these reach the server by a name, which Chromium alone is told is loopback.
"""

import os
import shutil
import socket
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE_MS = 60_000
"""Long enough for a busy machine; a passing test never waits for it."""

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}

LAPTOP = f"{socket.gethostname().lower().partition('.')[0]}.home.arpa"
"""One of the names that the server answers to."""
NUMBERS = ("127.0.0.2", "127.0.0.3")
"""Stand-ins for the addresses that a router gives the laptop from week to week."""

# Chromium logs these for a refused request and a lost connection, which the pages handle, and for a download.
_EXPECTED = (
    "the server responded with a status of 4",
    "net::ERR_",
    "WebSocket connection to",
    "This file should be served over HTTPS",
)


def on_the_wifi(url):
    """A loopback address as a guest's device has it."""
    return url.replace("//127.0.0.1:", f"//{LAPTOP}:", 1)


def clipboard(page):
    """What has been copied. On plain HTTP a page can learn that only by a paste."""
    page.evaluate(
        "addEventListener('paste', (event) => { window.pasted = event.clipboardData.getData('text') })"
    )
    page.keyboard.press("ControlOrMeta+V")
    return page.evaluate("window.pasted")


# A test taps faster than a person, and a page would take that for a double tap. So the pages are told that
# each tap came a second after the last, however long it really took.
_FINGER = """{
    let now = 0;
    window.msBetweenTaps = 1000;
    addEventListener("mousedown", () => (now += msBetweenTaps), true);
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""


@contextmanager
def quickly(page):
    """Each tap in this block comes a tenth of a second after the one before."""
    page.evaluate("msBetweenTaps = 100")
    yield
    page.evaluate("msBetweenTaps = 1000")


def tap_twice(locator):
    """A double tap on a phone. The second falls on whatever is then at that spot."""
    locator.scroll_into_view_if_needed()
    box, page = locator.bounding_box(), locator.page
    locator.tap()
    with quickly(page):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def launch(playwright):
    """The Chromium named by HOMEGAME_CHROMIUM, else the one on the PATH, else Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS)
    path = os.environ.get("HOMEGAME_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    rules = ", ".join(f"MAP {host} 127.0.0.1" for host in (LAPTOP, *NUMBERS, "homegame-*.local"))
    flags = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules={rules}"]
    return playwright.chromium.launch(executable_path=path, args=flags)


class Screens:
    """Pages that share nothing, and the errors that they log."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    def open(self, url, device="phone", *, prepare=None, hosting=False, **settings):
        """`prepare(page)` runs before the page loads; `settings` are those of a Playwright context.

        The device is a guest's, here and at each later `goto`, unless it is the machine that is `hosting`.
        """
        context = self._browser.new_context(**{"reduced_motion": "reduce", **DEVICES[device], **settings})
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_FINGER)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note)
        if not hosting:
            visit = page.goto
            page.goto = lambda url, **how: visit(on_the_wifi(url), **how)
        if prepare:
            prepare(page)
        page.goto(url)
        assert page.evaluate("isSecureContext") is hosting
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        if message.type == "error" and not any(expected in message.text for expected in _EXPECTED):
            self.errors.append(message.text)
