"""Chromium, and a table. A page that logs an error or breaks the content security policy fails its test."""

from itertools import count

import pytest
from playwright.sync_api import sync_playwright
from serving import running_server

from browser.party import Party
from browser.screens import Screens, launch
from homegame.engine.deck import Deck
from proofs.manual_clock import ManualClock


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def screen(chromium):
    """Open an address on a device of its own: `screen(url, "tv")`."""
    screens = Screens(chromium)
    yield screens.open
    screens.close()
    assert not screens.errors


@pytest.fixture
def phone(screen):
    """Open an address on a new 360 by 640 touch phone."""
    return lambda url, **settings: screen(url, "phone", **settings)


@pytest.fixture
def decks():
    """Decks that the table deals before any others. After them it shuffles by a seed."""
    return []


@pytest.fixture
def party(screen, data_dir, decks):
    """An empty table on a server whose clock moves only when told to."""
    seeds = count()

    def next_deck():
        return decks.pop(0) if decks else Deck.seeded(next(seeds))

    with (
        running_server(data_dir, clock=ManualClock(), decks=next_deck) as server,
        Party(server, screen) as people,
    ):
        yield people
