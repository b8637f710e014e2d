"""Old browsers, plain HTTP and bad networks. The laptop's addresses are mocks, which no page visits."""

import re

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.party import folding, menu, press, tap
from homegame.server.machine.adapters import Address

AS_CHROMIUM_87 = "delete Array.prototype.at; delete String.prototype.at; delete Object.hasOwn;"


def stoppable(page):
    page.clock.install()


def test_an_old_tv_shows_the_night_to_its_end_and_an_older_one_says_why_not(party, screen):
    party.add_extras("Bob", "Cy")
    tv = screen(party.server.links.tv, "laptop", prepare=lambda page: page.add_init_script(AS_CHROMIUM_87))
    party.start("holdem")
    expect(tv.locator(".seat .card.back")).to_have_count(4)
    party.play(folding)
    party.watcher.do("end_night")
    expect(tv.get_by_role("heading", name="That's the night")).to_be_visible()
    expect(tv.locator(".payments li")).to_have_text([re.compile(r"(Bob pays Cy|Cy pays Bob) 10c")])
    expect(tv.locator("tbody .net")).to_have_text(["+10c", "−10c"])
    expect(tv.get_by_role("button")).to_have_count(0)

    tv.add_init_script("CSS.supports = () => false")
    tv.reload()
    expect(tv.get_by_role("alert")).to_contain_text("too old")
    expect(tv.locator("#app")).to_be_hidden()


def test_a_page_that_cannot_load_or_find_its_table_says_what_to_try(party, phone):
    def cut_off(page):
        stoppable(page)
        page.route("**/table/doorway.js", lambda route: route.abort(), times=1)
        page.add_init_script("WebSocket = class { close() {} }")

    guest = phone(party.server.links.join, prepare=cut_off)
    expect(guest.get_by_role("alert")).to_contain_text("did not arrive whole")
    guest.reload()
    expect(guest.get_by_text("Looking for the table…")).to_be_visible()
    guest.clock.run_for(11_000)
    expect(guest.get_by_role("alert")).to_contain_text("on the host's Wi-Fi")


def test_a_host_whom_nobody_reaches_is_told_what_to_try_and_picks_another_network(party):
    party.server.context.site.follow([Address("192.168.1.20", "Wi-Fi"), Address("10.0.0.7", "Ethernet")])
    ann = party.join("Ann", host=True, prepare=stoppable)
    expect(ann.locator(".dock .invitation")).to_contain_text("192.168.1.20")
    ann.clock.run_for(31_000)
    tap(ann, "Nobody has connected", exact=False)
    expect(ann.locator(".trouble")).to_contain_text("same Wi-Fi")
    ann.get_by_label("The network that your friends are on").select_option(label="Ethernet (10.0.0.7)")
    expect(ann.locator("dialog .invitation")).to_contain_text("10.0.0.7")
    expect(ann.get_by_role("link", name="Open it here")).to_have_attribute("href", re.compile("//10.0.0.7:"))
    assert_accessible(ann)
    assert_no_sideways_scroll(ann)
    tap(ann, "Close")
    ann.clock.run_for(5_000)
    expect(ann.locator(".dock .invitation")).to_contain_text("10.0.0.7")


def test_a_reloaded_phone_asks_for_a_tap_and_saves_a_hand_under_a_name_that_is_not_blocked(party):
    ann = party.join("Ann")
    ann.route("**/chances", lambda route: route.fulfill(json=[]))
    party.add_extras("Bob")
    ann.reload()
    expect(ann.get_by_text("Tap anywhere")).to_be_visible()
    press(ann.locator(".cloth"), force=True)
    expect(ann.get_by_text("Tap anywhere")).to_have_count(0)

    party.start("holdem")
    party.play(folding)
    menu(ann, "Past hands")
    press(ann.locator("dialog .item"))
    with ann.expect_download() as saved:
        tap(ann, "Save as a PHH file")
    assert saved.value.suggested_filename == "hand-1.phh.txt"
    assert "variant = " in saved.value.path().read_text(encoding="utf-8")
