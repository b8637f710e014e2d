"""A hint on a turn in practice, and a review afterwards, from the real bot."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits, assert_no_sideways_scroll
from browser.party import flatten, menu, tap
from homegame import Deck, load_game

WARMING_MS = 120_000
"""The first worker on a machine compiles the kernels."""


def test_practice_gives_hints_and_a_hand_for_money_only_a_review_afterwards(party, decks):
    """In one test, for a worker takes seconds to start."""
    _hint_in_practice(party, decks)
    _review_for_money(party, decks)


def _hint_in_practice(party, decks):
    decks.append(Deck.arranged("3s 2d", "As Ad"))
    path = party.server.context.rooms.open_practice(load_game("guts"), bots=1)
    page = party.open("Player", urljoin(party.server.links.join, path), prepare=flatten)
    tap(page, "Deal me in", exact=False)
    tap(page, "Hint")
    hint = page.locator(".hint-note")
    expect(hint).to_contain_text("The bot would go in. Going in means risking 20c", timeout=WARMING_MS)
    assert_fits(page)
    assert_accessible(page)
    tap(page, "Close the hint")
    expect(hint).to_have_count(0)
    page.keyboard.press("h")
    expect(hint).to_contain_text("your chance of being beaten is under 1%")
    page.close()


def _review_for_money(party, decks):
    decks.append(Deck.arranged("Kd Kc 4h 3c 2d", "9h 8h 7h 6h 5h"))
    ann = party.join("Ann", host=True, prepare=flatten)
    party.add_extras("Bob")
    party.start("five-card-draw")
    name, draw = party.play(until=lambda name, decision: (name, decision["topic"]) == ("Ann", "draw"))
    expect(ann.get_by_role("button", name="Hint")).to_have_count(0)
    party.act(name, draw, "draw")
    party.play()
    assert not ann.evaluate("performance.getEntriesByType('resource').some(({name}) => /lessons/.test(name))")

    tap(ann, "Review")
    lesson = ann.locator("dialog .review .notice")
    expect(lesson).to_contain_text("Costs")
    expect(lesson).to_contain_text("the bot would have kept every card")
    expect(ann.locator("dialog .review [data-card]")).to_have_count(5)
    assert_no_sideways_scroll(ann)
    assert_accessible(ann)
    tap(ann, "Earlier decision")
    expect(lesson).to_contain_text("You checked.")

    party.move_on("showdown")
    party.move_on("reading")
    party.play(until=lambda name, decision: name == "Ann")
    expect(ann.locator("dialog")).to_have_count(0)
    menu(ann, "Past hands")
    ann.locator("dialog .item").tap()
    tap(ann, "Review my play")
    expect(ann.locator("dialog")).to_contain_text("Reviews wait while a hand is being played")
    party.watcher.do("end_night", now=True)
    expect(lesson).to_contain_text("Costs")
