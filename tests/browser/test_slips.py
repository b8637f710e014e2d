"""What every page does about a double tap."""

import pytest
from playwright.sync_api import expect
from serving import running_server

from browser.screens import quickly, tap_twice


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("slips")) as server:
        yield server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_second_tap_counts_only_on_a_control_that_was_there_for_the_first(phone, server):
    page = phone(f"{server.url}/ledger")
    page.get_by_label("Name of player 1").fill("Ann")
    tap_twice(button(page, "Rebuy for Ann"))
    expect(page.get_by_label("Bought by Ann")).to_have_value("60")
    tap_twice(button(page, "Add player"))
    expect(page.get_by_label("Name of player 4")).not_to_be_focused()
    tap_twice(button(page, "Start a new night"))
    expect(page.get_by_role("dialog")).to_be_visible()
    with quickly(page):
        button(page, "Cancel").press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("Bought by Ann")).to_have_value("60")


def test_neighbouring_keys_of_the_deck_can_be_tapped_quickly(phone, server):
    page = phone(f"{server.url}/rules/stud")
    page.get_by_role("link", name="Settle a hand").tap()
    keys = page.locator(".deck button")
    keys.first.tap()
    with quickly(page):
        for key in (1, 2, 15):
            keys.nth(key).tap()
    expect(page.locator('.deck [aria-disabled="true"]')).to_have_count(4)
