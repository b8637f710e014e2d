"""What the table shows is so, comes in its turn, and can be read whole on a small phone."""

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits
from browser.party import hurry, press, tap
from homegame.engine.deck import Deck
from homegame.night.play import runout

LONG_NAMES = ("Wolfgang Amadeus III", "Christopher", "Mary-Elizabeth")

CUT_OFF = """() => [...document.querySelectorAll(".plaque .name, .deed, .best dd, .dock .button, .pot")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
    .map((each) => each.textContent)"""

FILM = """window.film = [];
new MutationObserver(() => {
    const count = (selector) => document.querySelectorAll(selector).length;
    const frame = [count(".middle .board [data-card]"), count(".won, .showdown") > 0];
    if (count(".middle .board") && `${frame}` !== `${film[film.length - 1]}`) film.push(frame);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def filmed(page):
    hurry(page)
    page.add_init_script(FILM)


def assert_whole(page):
    assert_fits(page)
    assert page.evaluate(CUT_OFF) == []


def turn(name, topic):
    return lambda asked, decision: (asked, decision["topic"]) == (name, topic)


def test_side_pots_are_shown_an_all_in_is_run_out_and_the_replay_gives_way(party, decks, monkeypatch):
    monkeypatch.setattr(runout, "CUE_SECONDS", 0.4)
    decks.append(Deck.arranged("Qs Qd", "As Ad", "Ks Kd", middle="2c 7d 9h 3s 4c"))
    ann = party.join("Ann", host=True, prepare=filmed)
    party.add_extras("Christopher")
    party.add_extras("Cy", buy_in=500)
    tv = party.open("TV", party.server.links.tv, "tv", prepare=filmed)
    party.watcher.do("start")
    party.deal("nl-holdem")
    party.act(*party.next_turn(), "call")
    name, decision = party.next_turn()
    party.extras[name].do("act", hand=1, decision=decision["number"], choice="raise", amount=2000)
    party.act(*party.next_turn(), "call")
    expect(ann.locator(".pots li")).to_have_text(["Main $10.25 all", "Side $15 Christopher, you"])
    assert_whole(ann)
    party.play()
    for page in (ann, tv):
        expect(page.locator(".showdown")).to_be_visible()
        assert page.evaluate("film") == [[0, False], [3, False], [4, False], [5, False], [5, True]]

    assert_whole(ann)
    deadline = party.table["deadline"]
    tap(ann, "Replay")
    party.until(lambda table: table["deadline"] > deadline)
    party.move_on("showdown")
    party.call("razz")
    expect(ann.locator("dialog .rules-card")).to_be_visible()


def test_passing_and_stacking_say_who_and_what_and_nothing_is_cut_off(party, decks):
    decks.append(Deck.arranged("", "", "", "2c 3d 3h Qs Qd Qh 7s"))
    ann = party.join("Ann", host=True)
    party.add_extras(*LONG_NAMES)
    party.start("anaconda")
    party.play(until=turn(LONG_NAMES[2], "bet"))
    party.extras[LONG_NAMES[2]].socket.close()
    expect(ann.locator(".dock .button")).to_have_count(3)
    assert_whole(ann)
    tap(ann, "Skip", exact=False)
    party.watcher.do("play_on", player=party.seat(LONG_NAMES[2])["player"])

    passing = party.play(until=turn("Ann", "pass"))
    expect(ann.locator(".status")).to_contain_text(f"Your pass goes to {LONG_NAMES[0]}.")
    party.act(*passing, "pass")
    party.play(until=turn("Ann", "pass"))
    expect(ann.locator(".received")).to_have_count(3)
    assert_whole(ann)

    _, decision = party.play(until=turn("Ann", "stack"))
    picked = decision["choices"][0]["cards"]["among"][2:]
    for card in picked:
        press(ann.locator(f'.pickable:has([data-card="{card}"])'), position={"x": 10, "y": 25})
    made = next(each for each in party.snapshot("Ann")["previews"] if set(each["cards"]) == set(picked))
    expect(ann.locator(".best.picked dd")).to_have_text([made["high"], made["low"]])
    assert_whole(ann)
    assert_accessible(ann)


def test_a_game_of_points_shows_each_seats_total(party, decks):
    decks.append(Deck.arranged("9c Ad", "5c Kd"))
    ann = party.join("Ann", host=True)
    party.add_extras("Bob", *LONG_NAMES)
    party.start("7-27")
    expect(ann.locator(".points").first).to_have_text("1 / 11 points showing")
    party.play()
    expect(ann.locator(".showdown")).to_be_visible()
    expect(ann.locator(".points").first).to_have_text("10 / 20 points")
    assert_whole(ann)
