from playwright.sync_api import expect

from browser.checks import assert_fits
from browser.party import flatten
from homegame import Deck


def test_the_felt_says_who_is_flipping_and_what_must_be_beaten(party, decks):
    decks.append(Deck.arranged("Ks", "2c 7d 3h"))
    ann = party.join("Ann", prepare=flatten)
    party.add_extras("Bob")
    party.start("night-baseball")
    for _ in party.table["lineup"]:
        party.act(*party.next_turn(), "check")
    party.next_turn()
    expect(ann.locator(".status")).to_contain_text("You turned the")
    expect(ann.locator(".to-beat")).to_have_text("To beat: BobKing high")
    expect(ann.locator(".own-seat .deed")).to_have_text("Turning")
    expect(ann.get_by_role("group", name="Unseen cards").locator(".back")).to_have_count(4)
    assert_fits(ann)
