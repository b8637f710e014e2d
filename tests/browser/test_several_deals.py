from playwright.sync_api import expect

from browser.checks import assert_fits
from browser.party import flatten, tap
from homegame import Deck


def test_a_loser_reads_why_he_paid_and_buys_chips_before_the_next_deal(party, decks):
    decks.append(Deck.arranged("As Ad", "Kc Qd"))
    party.watcher.do("configure", buy_in=40)
    ann = party.join("Ann", prepare=flatten)
    party.add_extras("Bob", buy_in=500)
    party.start("guts")
    expect(ann.locator(".terms")).to_contain_text("A loser pays 20c")
    for _ in party.table["lineup"]:
        party.act(*party.next_turn(), "in")
    expect(ann.locator(".sentence.loss")).to_have_text("You lose with king high, and pay 20c.")
    assert_fits(ann)
    tap(ann, "Go on")
    tap(ann, "Buy chips")
    tap(ann, "Buy 40c")
    expect(ann.locator('[data-topic="guts"]')).to_be_visible()
    expect(ann.locator(".own-seat .behind")).to_have_text("50c")
