"""Something to talk about: shown cards, and the night's recap."""

from contest import PLAN
from msgspec import to_builtins
from msgspec.structs import replace
from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits, assert_no_sideways_scroll
from browser.party import flatten, folding, menu, press, tap
from browser.screens import tap_twice
from homegame.engine.deck import Deck
from homegame.night.play import runout


def test_a_bluff_is_shown_on_purpose_and_the_recap_is_saved_over_plain_http(party, decks):
    decks.append(Deck.arranged("Ks Kd", "As Qd", "7c 2d"))
    ann = party.join("Ann", host=True, prepare=flatten)
    party.add_extras("Bob", "Cy")
    tv = party.open("TV", party.server.links.tv, "laptop", prepare=flatten)
    party.start("holdem")
    party.act(*party.next_turn(), "raise")
    party.play(folding)

    tap_twice(ann.get_by_role("button", name="Show…"))
    expect(ann.get_by_role("button", name="Show", exact=True)).to_be_disabled()
    press(ann.locator('.to-show button:has([data-card="2d"])'))
    tap(ann, "Show 1 card")
    expect(tv.locator(".seat [data-card]")).to_have_attribute("data-card", "2d")
    expect(ann.locator("dialog")).to_have_count(0)
    assert_fits(ann)
    for name in ("Show…", "Pick all", "Show 1 card"):
        tap(ann, name)
    expect(ann.locator("dialog")).to_have_count(0)
    menu(ann, "Past hands")
    expect(ann.locator(".item .shown [data-card]")).to_have_count(2)
    tap(ann, "Close")

    party.watcher.do("end_night")
    for page in (ann, tv):
        expect(page.get_by_alt_text("Best bluff: Ann")).to_be_visible()
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_no_sideways_scroll(ann)
    assert_accessible(ann)
    with ann.expect_download() as saving:
        tap(ann, "Save the picture")
    assert saving.value.suggested_filename == "recap-2026-01-09.png"
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")

    ann.goto(f"{party.server.url}/nights")
    ann.get_by_label("Season").select_option("2026-Q1")
    press(ann.locator(".segmented label", has_text="By game"))
    expect(ann.locator(".game-result summary")).to_contain_text("Ann")
    press(ann.locator(".books .item"))
    expect(ann.get_by_alt_text("Best bluff: Ann")).to_be_visible()


def test_neither_past_hands_nor_the_ledger_tells_an_all_in_before_its_cards_are_out(
    party, decks, monkeypatch
):
    decks.append(Deck.arranged("As Kd", "Ac Kh", middle="2c 7d 9h 3s Jc"))
    monkeypatch.setattr(runout, "CUE_SECONDS", 600)
    ann = party.join("Ann", host=True, prepare=flatten)
    party.add_extras("Bob")
    party.start("nl-holdem")
    name, decision = party.play(until=lambda name, _: name == "Bob")
    party.extras[name].do("act", hand=1, decision=decision["number"], choice="raise", amount=2000)
    party.act(*party.next_turn(), "call")
    party.until(lambda table: table["phase"] == "showdown")
    menu(ann, "Past hands")
    expect(ann.locator("dialog")).to_contain_text("No hand has finished yet.")
    tap(ann, "Close")
    menu(ann, "Money")
    expect(ann.locator("dialog")).to_contain_text("The money is counted when the cards are out.")
    party.move_on("showdown")
    expect(ann.locator("dialog .ledger")).to_be_visible()


def test_a_tournaments_places_are_in_the_recap(party):
    ann = party.join("Ann", host=True, prepare=flatten)
    party.add_extras("Bob", "Bartholomew Jones", "Di")
    party.watcher.do("plan_tournament", plan=to_builtins(replace(PLAN, bounty=250)))
    party.watcher.do("start")
    party.watcher.do("end_night", now=True)
    expect(ann.get_by_alt_text("Tournament: 1st Ann $12.50, 1st Bob $12.50")).to_be_visible()
