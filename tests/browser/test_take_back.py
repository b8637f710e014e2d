"""A move can be taken back, and the table can agree to go further."""

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits
from browser.party import flatten, menu, tap


def test_three_phones_take_back_wind_back_and_call_a_misdeal(party):
    ann, bob, cy = (party.join(name, host=name == "Ann", prepare=flatten) for name in ("Ann", "Bob", "Cy"))
    party.start("holdem")

    def move(wanted, choice):
        name, decision = party.next_turn()
        assert name == wanted
        party.act(name, decision, choice)

    move("Ann", "call")
    ann.locator(".in-advance input").first.check()
    assert_fits(ann)
    assert_accessible(ann)
    tap(ann, "Take back")
    expect(cy.locator(".announcement")).to_contain_text("Taken back: Ann calls")
    move("Ann", "fold")  # the choice made in advance has lapsed
    move("Bob", "fold")
    expect(bob.locator(".room")).to_have_attribute("data-phase", "showdown")
    tap(bob, "Take back")
    expect(bob.locator(".held [data-card]")).to_have_count(2)

    menu(ann, "Wind the hand back", "Ask the table")
    tap(bob, "Yes, wind back")
    tap(cy, "Yes, wind back")
    party.until(lambda table: table["seats"][0]["turn"])
    move("Ann", "call")

    menu(ann, "Call a misdeal", "Ask the table")
    tap(bob, "No, play on")
    tap(cy, "Yes, misdeal")
    expect(bob.locator(".status")).to_contain_text("Misdeal. Every cent goes back.")
    menu(bob, "Past hands")
    expect(bob.locator("dialog .item")).to_contain_text("Misdeal · moves undone")
