"""What a hand costs in taps, and the controls that save them."""

import pytest

from browser.checks import assert_accessible, assert_fits
from browser.party import flatten, folding, menu, press, tap
from homegame.engine.deck import Deck


def count_taps(page):
    flatten(page)
    page.add_init_script("window.taps = 0; addEventListener('touchstart', () => taps++, true)")


@pytest.fixture
def ann(party):
    page = party.join("Ann", host=True, prepare=count_taps)
    party.add_extras("Bob", "Cy")
    return page


def test_baseball_takes_seven_taps_from_the_deal_to_the_next_hand_with_a_four_and_a_muck(party, ann, decks):
    decks.append(Deck.arranged("As Ah Ad Ac Ks Qh 2h", "7c 2d 8c Jc Qc Kh 5d", "4s 2c 8d Js Qd Kd 5c 7h"))
    party.start("baseball")
    ann.evaluate("taps = 0")
    while turn := party.next_turn():
        name, decision = turn
        ids = [choice["id"] for choice in decision["choices"]]
        assert len(ids) > 1
        party.act(name, decision, next(id for id in ("bet" if name == "Bob" else "call", *ids) if id in ids))
    assert "Ann mucks." in party.watcher.catch_up()["lines"]
    party.all_ready("showdown")
    assert ann.evaluate("taps") == 7


def test_an_orbit_no_more_cards_a_call_in_advance_and_the_same_again_each_have_a_control(party, ann):
    def hear(line):
        party.watcher.until(lambda snapshot: any(each.startswith(line) for each in snapshot["lines"]))

    def next_hand():
        party.play(folding)
        party.move_on("showdown")

    party.watcher.do("start")
    tap(ann, "Call a game")
    press(ann.locator('button[data-game="7-27"]').first)
    ann.get_by_label("For a whole orbit").tap()
    tap(ann, "Call ", exact=False)
    party.until(lambda table: table["orbit"] and table["seats"][0]["ready"])
    party.all_ready("reading")

    party.act(*party.next_turn(), "bet")
    ann.get_by_label("Call").tap()
    party.act(*party.next_turn(), "call")
    hear("Ann calls")
    party.play(until=lambda name, _: name == "Ann")
    assert_fits(ann)
    assert_accessible(ann)
    tap(ann, "No more cards")
    hear("Ann takes no card")
    next_hand()

    menu(ann, "End the orbit")
    party.until(lambda table: not table["orbit"])
    next_hand()
    party.deal("holdem")
    next_hand()
    tap(ann, "Same again", exact=False)
    assert party.until(lambda table: table["phase"] == "playing")["game"]["id"] == "holdem"
