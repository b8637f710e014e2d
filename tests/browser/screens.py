"""The devices that people bring to a poker night."""

import os
import shutil

from playwright.sync_api import expect

PATIENCE_MS = 60_000
"""Long enough for a busy machine; a passing test never waits for it."""

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}

# Chromium logs these for a refused request and a lost connection, which the pages handle.
_EXPECTED = ("the server responded with a status of 4", "net::ERR_", "WebSocket connection to")


def launch(playwright):
    """The Chromium named by HOMEGAME_CHROMIUM, else the one on the PATH, else Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS)
    path = os.environ.get("HOMEGAME_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


class Screens:
    """Pages that share nothing, and the errors that they log."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    def open(self, url, device="phone", *, prepare=None, **settings):
        """`prepare(page)` runs before the page loads; `settings` are those of a Playwright context."""
        context = self._browser.new_context(**{"reduced_motion": "reduce", **DEVICES[device], **settings})
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note)
        if prepare:
            prepare(page)
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        if message.type == "error" and not any(expected in message.text for expected in _EXPECTED):
            self.errors.append(message.text)
