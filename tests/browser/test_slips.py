"""What every page does about a double tap, and about the browser's Back."""

import pytest
from playwright.sync_api import expect
from serving import running_server

from browser.party import menu
from browser.screens import on_the_wifi, quickly, tap_twice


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


def test_neighbouring_keys_can_be_tapped_quickly_and_settling_twice_loses_no_card(phone, server):
    page = phone(f"{server.url}/rules/stud")
    page.get_by_role("link", name="Settle a hand").tap()
    keys = page.locator(".deck button")
    keys.first.tap()
    with quickly(page):
        for key in (1, 2, 15):
            keys.nth(key).tap()
    expect(page.locator('.deck [aria-disabled="true"]')).to_have_count(4)

    hands = "cards1=AsKsQsJs9s8s7s&cards2=AhKhQhJh9h8h6h&cards3=AdKdQdJd9d8d5d"
    page.goto(f"{server.url}/referee#v=1&game=stud&{hands}")
    expect(page.locator('.deck [aria-disabled="true"]')).to_have_count(21)
    button(page, "No").tap()
    box = button(page, "Settle").bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    page.touchscreen.tap(*spot)
    expect(page.locator(".showdown")).to_be_visible()
    assert page.evaluate("spot => document.elementFromPoint(...spot).textContent", spot) == "New hand"
    with quickly(page):
        page.touchscreen.tap(*spot)
    expect(page.locator(".showdown")).to_be_visible()
    assert hands in page.evaluate("location.hash")


def at_depth(page, sheets):
    expect(page.locator("dialog")).to_have_count(sheets)
    page.wait_for_function("sheets => history.state.sheets === sheets", arg=sheets)


def test_back_closes_a_sheet_and_keeps_the_link_and_a_closed_sheet_leaves_no_entry(phone, server):
    page = phone(f"{server.url}/rules/stud")
    page.get_by_role("link", name="Settle a hand").tap()
    page.locator(".deck button").first.tap()
    button(page, "Options").tap()
    before = page.url
    page.get_by_role("dialog").get_by_role("switch").first.tap()
    page.wait_for_url(lambda url: url != before)
    link = page.url
    for leave in (page.go_back, button(page, "Close").tap, page.reload):
        at_depth(page, 1)
        leave()
        at_depth(page, 0)
        assert page.evaluate("location.href") == link
        button(page, "Options").tap()
    button(page, "Close").tap()
    at_depth(page, 0)
    expect(page.locator('.deck [aria-disabled="true"]')).to_have_count(1)
    page.go_back()
    expect(page).to_have_url(on_the_wifi(f"{server.url}/rules/stud"))


def test_back_at_the_table_closes_whichever_sheet_is_open_and_keeps_the_seat(party):
    ann = party.join("Ann")
    link = ann.url
    menu(ann, "Players")
    at_depth(ann, 1)
    ann.go_back()
    at_depth(ann, 0)
    expect(ann.locator(".own-seat")).to_contain_text("Ann")
    assert ann.url == link


def test_an_ante_typed_in_dollars_for_cents_asks_before_the_call(party):
    ann = party.join("Ann", host=True)
    party.add_extras("Bob")
    party.watcher.do("start")
    button(ann, "Call a game").tap()
    ann.locator('[data-game="anaconda"]').first.tap()
    ann.get_by_text("Dealer's options").tap()
    ann.get_by_role("textbox", name="Ante").fill("25")
    button(ann, "Call Anaconda").tap()
    expect(ann.get_by_role("heading", name="An ante of $25?")).to_be_visible()
    button(ann, "Cancel").tap()
    ann.get_by_role("textbox", name="Ante").fill(".25")
    button(ann, "Call Anaconda").tap()
    party.until(lambda table: table["phase"] == "reading")
    assert party.server.call(lambda _: party.server.table.rules().stakes.ante) == 25
