"""Chromium for the browser tests. A page that logs an error or breaks the content security policy fails its test."""

import pytest
from playwright.sync_api import sync_playwright

from browser.screens import Screens, launch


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
