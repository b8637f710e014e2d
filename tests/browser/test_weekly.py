"""The club's one link, from week to week.

The server is on loopback, and is told what address and name it has. Chromium is told where those lead.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from serving import running_server

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.party import Party, folding, hurry, menu, tap
from browser.screens import NUMBERS
from homegame.server.links import links_of, weekly_link
from homegame.server.machine.adapters import Address
from proofs.manual_clock import ManualClock

BY_NAME = "http://homegame-*.local:*/**"
WEEK = 7 * 24 * 3600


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


@pytest.mark.long
def test_a_week_later_on_another_address_nobody_types_a_name_or_a_code(screen, data_dir):
    clock, pages, frames = ManualClock(), {}, {}

    @contextmanager
    def night(numbers, port=0):
        with running_server(data_dir, port=port, clock=clock) as server, Party(server, screen) as party:
            party.pages, party.frames = pages, frames
            yield party, *put_on_the_wifi(server, numbers)

    def scan(name, link):
        pages[name].goto(link)
        return pages[name]

    def sit_down(name):
        tap(pages[name], "Sit down")
        expect(pages[name].locator(".own-seat")).to_contain_text(name)

    with night(NUMBERS[0]) as (party, card, on_screen):
        elsewhere = f"{party.server.url}/healthz"
        for name, kind in (("Ann", patient), ("Bob", patient), ("Cy", hurry)):
            pages[name] = party.open(name, elsewhere, prepare=kind)
        # Cy's phone never finds the name. The first time it is not even told so.
        pages["Cy"].route(BY_NAME, lambda route: route.abort("namenotresolved"))
        pages["Cy"].route(BY_NAME, lambda _route: None, times=1)
        for name, link in (("Ann", card), ("Bob", on_screen), ("Cy", on_screen)):
            scan(name, link).get_by_label("Your name").fill(name)
            sit_down(name)
        assert [".local:" in page.url for page in pages.values()] == [True, True, False]
        party.watcher.do("configure", title="Fridays", buy_in=3000)
        party.start("holdem")
        party.play(folding)
        party.watcher.do("end_night", now=True)
        last_weeks = pages["Bob"].url
        for page in pages.values():
            page.goto(elsewhere)

    clock.advance(WEEK)
    with night(NUMBERS[1], party.server.port) as (party, same_card, on_screen):
        assert same_card == card
        assert NUMBERS[1] in on_screen
        scan("Ann", card)
        scan("Bob", last_weeks).get_by_role("link", name="Go to tonight's table").tap()
        expect(pages["Bob"].get_by_text("Welcome back, Bob")).to_be_visible()
        scan("Bob", on_screen)
        tap(scan("Cy", on_screen), "Cy", exact=False)
        for name, page in pages.items():
            expect(page.get_by_text(f"Welcome back, {name}")).to_be_visible()
            expect(page.get_by_role("heading", name="Fridays")).to_be_visible()
            sit_down(name)
        assert [(seat["name"], seat["chips"]) for seat in party.table["seats"]] == [(n, 3000) for n in pages]
        party.start("holdem")
        party.play(folding)
        [standings] = party.server.context.club.books.standings()
        assert {player.name: player.nights for player in standings.players} == dict.fromkeys(pages, 2)


@pytest.mark.long
def test_a_phone_moves_with_its_seat_once_it_finds_the_name_and_then_outlasts_the_numbers(party, phone):
    card, on_screen = put_on_the_wifi(party.server, NUMBERS[0])
    name = party.server.context.site.name
    ann = phone(f"{party.server.url}/healthz", prepare=patient)
    ann.route(BY_NAME, lambda route: route.abort("namenotresolved"))
    ann.goto(on_screen)
    ann.get_by_label("Your name").fill("Ann")
    tap(ann, "Sit down")
    party.until(lambda table: table["seats"])
    assert ann.url == on_screen
    ann.unroute(BY_NAME)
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
