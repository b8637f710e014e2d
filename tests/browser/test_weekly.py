"""The club's one link, from week to week.

The server is on loopback, and is told what address and name it has. Chromium is told where those lead.
"""


from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.party import folding, hurry, menu, tap
from browser.screens import NUMBERS
from homegame.server.links import links_of, weekly_link
from homegame.server.machine.adapters import Address


def patient(page):
    """A busy test machine must not be taken for a phone that cannot find the name."""
    hurry(page)
    page.add_init_script("AbortController.prototype.abort = () => {}")


def put_on_the_wifi(server, numbers):
    """Returns the links on the printed card and on the laptop's screen."""
    site, link = server.context.site, server.context.club.link
    site.follow([Address(numbers, "Wi-Fi")])
    site.name = f"{link.label}.local"
    return weekly_link(link, site).url, links_of(server.table, site.shared).join


def test_a_phone_moves_to_the_name_with_its_seat_and_keeps_it_when_the_numbers_change(party, phone):
    card, on_screen = put_on_the_wifi(party.server, NUMBERS[0])
    site = party.server.context.site
    name, site.name = site.name, None
    ann = phone(f"{party.server.url}/healthz", prepare=patient)
    ann.goto(on_screen)
    ann.get_by_label("Your name").fill("Ann")
    tap(ann, "Sit down")
    party.until(lambda table: table["seats"])
    site.name = name
    ann.goto(card.replace(name, NUMBERS[0]))
    expect(ann.locator(".own-seat")).to_contain_text("Ann")
    assert ann.url == on_screen.replace(NUMBERS[0], name)
    ann.goto(put_on_the_wifi(party.server, NUMBERS[1])[1])
    expect(ann.locator(".own-seat")).to_contain_text("Ann")


def test_the_link_shows_last_time_between_nights_and_nothing_once_it_is_replaced(party, phone):
    ann = party.join("Ann", host=True)
    party.add_extras("Bob")
    party.start("holdem")
    party.play(folding)
    menu(ann, "Invite")
    ann.get_by_role("link", name="The weekly link and card").tap()
    expect(ann.locator(".club-card .qr img")).to_be_visible()
    assert_accessible(ann)
    assert_no_sideways_scroll(ann)
    party.watcher.do("end_night", now=True)
    guest = phone(link := ann.locator(".club-card .link").inner_text())
    expect(guest.get_by_text("No table is open")).to_be_visible()
    expect(guest.locator(".ledger tbody")).to_contain_text("Bob")
    assert_accessible(guest)
    tap(ann, "Replace the link")
    tap(ann, "Replace it")
    expect(ann.locator(".club-card .link")).not_to_have_text(link)
    guest.reload()
    expect(guest.get_by_role("alert")).to_contain_text("may have replaced it")
