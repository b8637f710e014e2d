"""The client knows no game, so every game must be playable by tapping what it draws."""

import pytest
from playwright.sync_api import expect

from browser.checks import assert_fits
from browser.party import flatten, lively, staying, tap
from browser.variety import few_or_all, mechanisms
from homegame.money import parse_money

RESULTS_MS = 45_000
"""A game of several deals may end with results still to be read on a phone that was asked nothing."""


def chips_on_the_felt(page):
    return sum(parse_money(text) for text in page.locator(".plaque .behind").all_inner_texts())


@few_or_all(mechanisms, most=3)
def test_a_hand_of_each_game_is_played_to_the_end_by_tapping(party, games):
    ann = party.join("Ann", host=True, prepare=flatten)
    party.join("Bob", prepare=flatten)
    tap(ann, "Start the night")
    for game in games:
        party.deal(game)
        assert party.table["game"]["id"] == game
        party.play(lively)
        expect(ann.locator(".room")).to_have_attribute("data-phase", "showdown", timeout=RESULTS_MS)
        expect(ann.locator(".story .sentence").first).to_be_visible()
        assert chips_on_the_felt(ann) == 4000, game
        assert_fits(ann)
        party.move_on("showdown")


@pytest.mark.long
def test_three_players_and_a_bot_play_by_tapping_and_the_chips_add_up(party):
    ann = party.join("Ann", host=True, prepare=flatten)
    party.join("Bob", prepare=flatten)
    party.join("Cy", prepare=flatten)
    tap(ann, "Add a bot")
    expect(ann.locator(".seat")).to_have_count(3)
    party.watcher.do("configure", game="7-27")
    tap(ann, "Start the night")
    party.until(lambda table: table["phase"] == "reading")
    for game, following in [("7-27", "auction"), ("auction", "holdem"), ("holdem", "holdem")]:
        party.all_ready("reading")
        assert party.table["game"]["id"] == game
        party.play(lively if game == "auction" else staying)
        for page in party.pages.values():
            expect(page.locator(".sentence.win").first).to_be_visible()
            assert chips_on_the_felt(page) == 8000
        party.watcher.do("configure", game=following)
        party.all_ready("showdown")
