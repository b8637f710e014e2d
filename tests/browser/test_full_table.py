"""Ten at one table, on a small phone."""

import pytest
from playwright.sync_api import expect

from browser.checks import assert_fits
from browser.party import flatten, press, tap


@pytest.mark.long
@pytest.mark.parametrize("game", ["tic-tac-holdem", "under-10", "english-stud"])
def test_the_dealer_adds_seats_and_ten_hands_fit_on_the_screen(party, game):
    ann = party.join("Ann", host=True, prepare=flatten)
    party.add_extras("Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
    tap(ann, "Start the night")
    tap(ann, "Call a game")
    ann.locator("input[type=search]").fill(game)
    press(ann.locator(f'button[data-game="{game}"]'))
    expect(ann.locator("dialog .notice")).to_have_text("Seats 8: you sit out, with 1 on your right.")
    tap(ann, "Add seats", exact=False)
    expect(ann.locator("dialog")).to_contain_text("Up to 10 players")
    tap(ann, "Call ", exact=False)
    party.move_on("reading")
    assert len(party.table["lineup"]) == 10
    party.play(until=lambda name, _: name == "Ann" and assert_fits(ann))
    expect(ann.locator(".sentence").first).to_be_visible()
    assert_fits(ann)
