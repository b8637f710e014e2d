"""The host turns the extras on, and a phone and the TV go through each of them."""

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits
from browser.party import flatten, folding, menu, press, tap
from homegame import Deck


def test_a_straddle_the_rabbit_and_a_bomb_pot_that_is_run_twice(party, decks):
    decks += [
        Deck.arranged("7c 2d", "8c 2h", "As Ad", middle="Ah Kd 9s 4c Jh"),
        Deck.arranged("7c 2d", "As Ad", "Ks Kd", middle="3h 8d 9c Jh 4s Kh 5c"),
    ]
    ann = party.join("Ann", host=True, prepare=flatten)
    bob = party.join("Bob", prepare=flatten)
    party.add_extras("Cy")
    tv = party.open("TV", party.server.links.tv, "tv", prepare=flatten)
    menu(ann, "Table")
    for extra in ("Straddles", "Running it twice", "The rabbit", "Bomb pots on the dealer's call"):
        press(ann.locator("dialog label", has_text=extra))
        expect(ann.get_by_label(extra)).to_be_checked()
    ann.keyboard.press("Escape")
    tap(ann, "Start the night")

    ann.get_by_label("Straddle this hand").check()
    party.until(lambda table: table["extras"]["straddling"])
    party.deal("nl-holdem")
    expect(ann.locator(".own-seat")).to_contain_text("Straddle")
    party.play(folding)
    bob.get_by_label("Bomb pot next hand").check()
    party.until(lambda table: table["extras"]["bomb_pot"])
    assert_fits(bob)
    assert_accessible(bob)
    tap(bob, "Rabbit")
    expect(tv.locator(".rabbit [data-card]")).to_have_count(5)
    party.move_on("showdown")

    party.deal("nl-holdem")
    expect(tv.locator(".kitty")).to_contain_text("Bomb pot")
    party.act(*party.next_turn(), "fold")
    tap(ann, "Max")
    party.act(*party.next_turn(), "bet")
    party.act(*party.next_turn(), "call")
    party.server.clock.advance(1)
    for page in (ann, bob):
        tap(page, "Run it twice")
    expect(tv.get_by_role("group", name="Second run").locator("[data-card]")).to_have_count(3)

    party.server.clock.advance(20)
    bob.reload()
    expect(bob.get_by_role("group", name="Second run").locator("[data-card]")).to_have_count(5)
    assert_fits(bob)
    bob.route("**/chances", lambda route: route.abort())  # or a worker would have to start
    tap(bob, "Replay")
    tap(bob, "To the end")
    expect(bob.locator("dialog .showdown")).to_contain_text("First run")
