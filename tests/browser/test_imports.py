"""A group's past is brought in, and paid off."""

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.party import hurry, tap
from browser.screens import tap_twice
from tests.night.money.imports.ledgers import OURS, POKERNOW
from tests.night.people.records import totals


def test_files_are_previewed_and_imported_and_their_tab_is_paid_off(party, phone):
    page = phone(party.server.host_url, prepare=hurry)
    expect(page.get_by_role("button", name="Sit down")).to_be_visible()
    page.goto(f"{party.server.url}/nights")
    files = {
        "ledger.csv": POKERNOW.replace("Cy", "<b>Shark"),
        "april.csv": OURS.replace("2026-03-06", "4/3/2026"),
        "notes.csv": "bring crisps",
    }
    chosen = [{"name": name, "mimeType": "text/csv", "buffer": text.encode()} for name, text in files.items()]
    page.get_by_label("Import past nights").set_input_files(chosen)
    expect(page.get_by_role("alert")).to_contain_text(["could be 4 March 2026 or 3 April", "not a ledger"])
    page.get_by_label("Which day was it?").fill("2026-04-03")
    tap(page, "Leave out notes.csv")
    expect(page.get_by_role("button", name="Import 2 nights")).to_be_enabled()
    page.get_by_role("combobox", name="<b>Shark").select_option("Cy")
    expect(page.locator(".results").first).to_contain_text("Cy")
    page.get_by_role("switch", name="Already paid").tap()
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    assert not party.server.context.club.books.standings()
    tap_twice(page.get_by_role("button", name="Import 2 nights"))
    owed = page.locator(".debts .number")
    expect(owed).to_have_text(["$17", "$25"])
    assert totals(party.server.context.club) == {"Bob": (2, 4200), "Ann": (2, -1700), "Cy": (2, -2500)}

    tap(page, "Other payment")
    page.get_by_label("Paid by").select_option(label="Ann")
    page.get_by_label("Paid to").select_option(label="Cy")
    page.get_by_label("Amount").fill("5")
    tap(page, "Tick $5 as paid")
    expect(owed).to_have_text(["$12", "$30"])
    tap(page, "All paid")
    page.locator("dialog").get_by_role("button", name="All paid").tap()
    expect(page.get_by_text("Everybody is square.")).to_be_visible()
    expect(page.get_by_text("Paid so far (3)")).to_be_visible()
