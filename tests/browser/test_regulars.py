"""The regulars and their tab, from week to week."""

import pytest
from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.party import hurry, menu, tap
from browser.screens import tap_twice
from homegame.night import commands as c
from tests.night.people.records import ids, record


def lose_and_go_home(server, table, amount):
    """The second to sit down loses this to the first, and the night ends."""
    for command in (c.Correct(1, 0, amount, "a side bet"), c.EndNight()):
        server.context.rooms.as_owner(table, command)


@pytest.mark.long
def test_a_debt_is_carried_part_paid_and_cleared_and_nobody_types_a_name_twice(party):
    server, ann, bob = party.server, party.join("Ann", host=True), party.join("Bbo")
    menu(bob, "My settings", "Mend my name")
    bob.get_by_label("The right name").fill("Bob")
    tap(bob, "Save the name")
    expect(bob.locator(".own-seat")).to_contain_text("Bob")
    lose_and_go_home(server, server.table, 500)
    expect(bob.locator(".debts li")).to_have_text(["You owe Ann$5"])
    expect(bob.locator(".tab button")).to_have_count(0)

    server.clock.advance(7 * 24 * 3600)
    table = server.context.rooms.open()
    for name, page in (("Ann", ann), ("Bob", bob)):
        with page.expect_event("load"):
            page.goto(f"{server.url}/table#t={table.link}")
        expect(page.get_by_role("heading", name=f"Welcome back, {name}")).to_be_visible()
        tap(page, "Sit down")
        expect(page.locator(".own-seat")).to_contain_text(name)
    lose_and_go_home(server, table, 300)
    expect(bob.locator(".debts li")).to_have_text(["You owe Ann$8"])

    owed = ann.locator(".debts .number")
    tap(ann, "Bob has paid Ann")
    ann.get_by_label("Amount").fill("2,50")
    tap_twice(ann.get_by_role("button", name="Tick $2.50 as paid"))
    expect(owed).to_have_text(["$5.50"])
    ann.get_by_text("Paid so far (1)").tap()
    assert_accessible(ann)
    tap(ann, "Bob has paid Ann")
    tap(ann, "Tick $5.50 as paid")
    expect(ann.get_by_text("Everybody is square.")).to_be_visible()
    bob.reload()
    expect(bob.get_by_text("You are all square.")).to_be_visible()
    tap(ann, "Undo $5.50 from Bob")
    expect(owed).to_have_text(["$5.50"])


def test_the_regulars_are_picked_at_the_door_and_on_the_ledger_and_merged_by_the_owner(party, phone):
    server, club = party.server, party.server.context.club
    record(club, "week 1", Ann=500, Bob=-500)
    record(club, "week 2", Ann=300, Bobby=-300)
    page = phone(server.host_url, prepare=hurry)
    for name in ("Ann", "I'm not Ann", "Bobby", "Sit down"):
        tap(page, name)
    expect(page.locator(".own-seat")).to_contain_text("Bobby")

    page.goto(f"{server.url}/nights")
    for name in ("Mend names", "Bob1 night"):
        tap(page, name, exact=False)
    for name in ("Bobby", "Merge"):
        page.locator("dialog").last.get_by_role("button", name=name, exact=True).tap()
    expect(page.locator(".debts li")).to_have_text(["You owe Ann$8Paid…"])
    assert party.until(lambda table: table["seats"][0]["name"] == "Bob")
    assert_no_sideways_scroll(page)
    page.get_by_role("button", name="Split off: Bobby").tap()
    expect(page.locator(".debts li")).to_have_count(2)
    assert set(ids(club)) == {"Ann", "Bob", "Bobby"}

    page.goto(f"{server.url}/ledger")
    tap(page, "Bobby")
    expect(page.get_by_label("Name of player 1")).to_have_value("Bobby")
