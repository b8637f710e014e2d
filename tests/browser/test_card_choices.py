from playwright.sync_api import expect

from browser.checks import assert_fits
from browser.party import flatten, tap
from homegame import Deck


def test_the_row_shows_its_prices_and_a_card_is_bought_with_one_tap(party, decks):
    decks.append(Deck.arranged(middle="As Kh Qd 9c"))
    pages = {name: party.join(name, prepare=flatten) for name in ("Ann", "Bob")}
    party.start("grocery-store")
    page = pages[party.next_turn()[0]]
    row = page.get_by_role("group", name="For sale")
    expect(row.locator(".mat-name")).to_have_text(["5c", "15c", "25c"])
    assert_fits(page)
    tap(page, "K", exact=False)
    expect(row.locator('[data-place="2"] [data-card="Qd"]')).to_be_visible()
    expect(page.locator(".own-seat .behind")).to_have_text("$19.75")


def test_four_cards_can_be_drawn_only_by_keeping_the_ace_which_the_table_then_sees(party, decks):
    decks.append(Deck.arranged("As 2c 5d 9h Jc", "Kc Kd 8h 8s 3c"))
    party.add_extras("Di")
    pages = {name: party.join(name, prepare=flatten) for name in ("Ann", "Bob")}
    party.watcher.do("start")
    call = {"game": "spade-draw", "options": {"four_with_an_ace": True}}
    party.extras[party.dealer()].do("call", hand=party.table["hand"], **call)
    party.move_on("reading")
    party.play(until=lambda name, decision: decision["topic"] == "draw")
    name, _ = party.next_turn()
    page, (other,) = pages.pop(name), pages.values()
    cards = [page.locator(f'.pickable:has([data-card="{card}"])') for card in ("As", "2c", "5d", "9h", "Jc")]
    for card in cards[:4]:
        card.tap(position={"x": 10, "y": 25})
    expect(page.locator('[data-choice="draw"]')).to_be_disabled()
    cards[4].tap(position={"x": 10, "y": 25})
    page.locator('[data-choice="draw:s"]').tap()
    expect(other.locator('.seat [data-card="As"]')).to_be_visible()
