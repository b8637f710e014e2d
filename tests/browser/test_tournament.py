"""A tournament at a table, on phones and a TV."""

import re

import pytest
from playwright.sync_api import expect
from serving import ServerProcess, running_server

from browser.checks import assert_accessible, assert_fits, assert_no_sideways_scroll
from browser.party import Party, flatten, folding, menu, press, tap
from browser.screens import tap_twice
from homegame.engine.deck import Deck
from homegame.night.clock import Clock
from proofs.manual_clock import ManualClock

MONEY = re.compile(r"\$|\dc\b")
BOARD = "2c 7h 9c 4h 3s"
LEVELS = [
    {"minutes": 10, "small_blind": 10, "big_blind": 20, "break_minutes": 5},
    {"minutes": 10, "small_blind": 20, "big_blind": 40},
    {"minutes": 10, "small_blind": 50, "big_blind": 100},
]
PLAN = {"entry": 1000, "chips": 1000, "levels": LEVELS, "prizes": [70, 30]}


def overview(page, *path):
    press(page.locator(".level-bar"))
    for name in path:
        tap(page, name, exact=False)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seconds_left(snapshot):
    return snapshot["table"]["tournament"]["board"]["ends_at"] - snapshot["now"]


def assert_no_money(page, selector):
    """In what is written there, and in what a screen reader would say."""
    for part in page.locator(selector).all():
        assert not MONEY.search(part.aria_snapshot() + part.text_content())


def shove(party, *names):
    """These go all in and the others fold. The cards are then run out."""
    while turn := party.next_turn():
        name, decision = turn
        ids = [choice["id"] for choice in decision["choices"]]
        if name not in names:
            party.act(name, decision, folding(decision, None))
        elif name == names[0] and "raise" in ids:
            page = party.pages[name]
            tap(page, "Max")
            party.act(name, decision, "raise")
        else:
            party.act(name, decision, "call")
    party.server.advance(20)


def the_host_sets_it_up(ann):
    menu(ann, "Set up a tournament")
    ann.get_by_label("Games").select_option("game:nl-holdem")
    ann.get_by_label("Entry", exact=True).fill("10")
    ann.get_by_label("Chips each").fill("1,000")
    ann.get_by_label("How long").select_option("120")
    press(ann.get_by_text("Rebuys, add-on, late entry, bounties"))
    ann.get_by_role("switch", name="Rebuys").check()
    ann.get_by_role("switch", name="An add-on").check()
    press(ann.get_by_text("Keep it for next time"))
    ann.get_by_label("A name for it").fill("Friday")
    tap(ann, "Keep")
    expect(ann.get_by_text("Use one that you kept")).to_contain_text("Friday")
    assert_accessible(ann)
    tap(ann, "Set it up")
    expect(ann.locator(".level-bar")).to_contain_text("1,000 chips for $10")


def a_raise_is_typed_in_chips(ann, tv):
    ann.get_by_role("textbox", name="Amount").fill("150")
    expect(ann.locator('[data-choice="raise"]')).to_have_text("Raise to 150")
    assert_no_money(ann, ".room > main")
    assert_no_money(tv, ".table-top, aside")
    assert_fits(ann)
    assert_accessible(ann)
    assert_accessible(tv)


def he_rebuys_once_though_he_taps_twice(party, bob):
    expect(button(bob, "Stay out")).to_be_visible()
    assert_no_money(bob, ".stage > .table-top, .story")
    tap(bob, "Rebuy…")
    assert_accessible(bob)
    tap_twice(button(bob, "Rebuy for $10"))
    expect(bob.locator("dialog")).to_have_count(0)
    assert party.seat("Bob")["bought_in"] == 2000


def the_break_sells_an_add_on(party, ann, bob, tv):
    tournament = party.table["tournament"]
    levels = tournament["plan"]["levels"][: tournament["plan"]["add_on"]["until"]]
    party.server.advance(60 * sum(level["minutes"] for level in levels) - party.watcher.snapshot["now"] + 1)
    party.until(lambda table: table["phase"] == "waiting")
    expect(tv.locator(".level-clock")).to_contain_text("Break")
    expect(bob.locator(".dock .level-clock")).to_contain_text("Break")
    assert_accessible(ann)
    assert_accessible(tv)
    tap(bob, "Add on…")
    tap(bob, "Add on for $10")
    expect(tv.locator(".figures")).to_contain_text("Prize pool$50")
    tap(ann, "End the break")
    expect(bob.locator(".level-bar")).to_contain_text(f"Level {len(levels) + 1}")


def a_killed_server_resumes_in_mid_level(party, process, ann):
    party.until(lambda table: all(seat["connected"] for seat in table["seats"] if seat["name"] != "Cy"))
    expect(ann.get_by_text("Reconnecting…")).to_be_hidden()
    before = seconds_left(party.watcher.catch_up())
    process.kill()
    expect(ann.get_by_text("Reconnecting…")).to_be_visible()
    process.start()
    party.attach(process)
    left = seconds_left(party.watcher.catch_up())
    assert left == pytest.approx(before, abs=15)
    expect(ann.get_by_text("Reconnecting…")).to_be_hidden()
    minutes, seconds = ann.locator(".level-bar [role=timer]").inner_text().split(":")
    assert 60 * int(minutes) + int(seconds) == pytest.approx(left, abs=15)


def they_agree_a_deal(party, ann, bob, tv):
    overview(bob)
    expect(bob.locator(".entrants")).to_contain_text("Out, 3rd")
    assert_accessible(bob)
    tap(bob, "Talk about a deal", exact=False)
    tap(bob, "Talk after this hand")
    party.play(folding)
    party.move_on("showdown")
    tap(bob, "Make an offer")
    bob.get_by_role("radio", name="Own amounts").check()
    bob.get_by_label("Ann gets").fill("32")
    bob.get_by_label("Bob gets").fill("19")
    expect(bob.get_by_text("That is $1 too much.")).to_be_visible()
    bob.get_by_label("Bob gets").fill("18")
    assert_accessible(bob)
    tap(bob, "Offer this deal")
    expect(ann.locator(".dock")).to_contain_text("You would get $32")
    expect(tv.locator(".deal-table")).to_contain_text("agrees")
    assert_accessible(tv)
    tap(ann, "See the offer")
    assert_accessible(ann)
    tap(ann, "I agree")


def test_a_tournament_goes_from_set_up_through_a_rebuy_a_break_a_kill_and_a_deal_to_who_pays_whom(
    screen, tmp_path
):
    data, clock = tmp_path / "night", ManualClock(Clock().date())
    decks = [
        Deck.arranged("Ks Kd", "Qs Qd", "As Ad", middle=BOARD),
        Deck.arranged("Ks Kd", "As Ad", "Qs Qd", middle=BOARD),
        Deck.seeded(0),
    ]
    with running_server(data, clock=clock, decks=lambda: decks.pop(0)) as server:
        party = Party(server, screen)
        ann, bob = party.join("Ann", host=True, prepare=flatten), party.join("Bob", prepare=flatten)
        party.add_extras("Cy")
        tv = party.open("the TV", server.links.tv, "laptop", prepare=flatten)
        the_host_sets_it_up(ann)
        tap(ann, "Start the tournament")
        party.all_ready("reading")
        a_raise_is_typed_in_chips(ann, tv)
        shove(party, "Ann", "Bob")
        he_rebuys_once_though_he_taps_twice(party, bob)
        party.move_on("showdown")
        party.move_on("reading")
        shove(party, "Ann", "Cy")
        party.extras.pop("Cy").do("stay_out")
        the_break_sells_an_add_on(party, ann, bob, tv)
        party.move_on("reading")
        party.server.advance(60)
        party.watcher.socket.close()

    # Only a process can be killed, so the table moves to one, on the same folder and port.
    process = ServerProcess(data)
    process.port = server.port
    with process, party:
        party.attach(process)
        a_killed_server_resumes_in_mid_level(party, process, ann)
        they_agree_a_deal(party, ann, bob, tv)
        for page in (ann, bob, tv):
            expect(page.locator(".finish .champion")).to_have_text("Ann wins, by a deal")
            expect(page.locator(".finish .payments li")).to_have_text(["Cy pays Ann $10", "Bob pays Ann $12"])
        assert_accessible(ann)
        tap(ann, "End the night")
        tap(ann, "End the night")
        expect(bob.locator(".places tbody tr")).to_have_text(
            ["1stAnn $10$32", "2ndBob $30$18", "3rdCy $10$0"]
        )
        assert_accessible(bob)
        bob.goto(f"{process.url}/nights")
        expect(bob.locator(".standings")).to_contain_text("1 tournament won")
        assert_no_sideways_scroll(bob)


@pytest.mark.long
def test_the_host_runs_the_clock_calls_it_off_and_the_cash_game_goes_on(party):
    ann, bob = party.join("Ann", host=True), party.join("Bob")
    party.add_extras("Cy")
    party.start("holdem")
    menu(ann, "Set up a tournament")
    ann.get_by_label("Entry", exact=True).fill("ten")
    tap(ann, "Set it up after this hand")
    expect(ann.get_by_role("alert")).to_contain_text("Write an amount")
    ann.get_by_label("Entry", exact=True).fill("7")
    ann.go_back()
    menu(ann, "Set up a tournament")
    expect(ann.get_by_label("Entry", exact=True)).to_have_value("7")
    press(ann.get_by_text("Rebuys, add-on, late entry, bounties"))
    ann.get_by_role("switch", name="Late entry").check()
    tap(ann, "Set it up after this hand")
    overview(bob)
    expect(bob.locator(".structure")).to_contain_text("5,000 chips for $7")
    assert_accessible(bob)
    tap(bob, "Close")
    party.play(folding)
    party.move_on("showdown")
    cash = {seat["name"]: 2000 + seat["net"] for seat in party.table["seats"]}

    menu(bob, "Sit out")
    tap(ann, "Start the tournament")
    party.move_on("reading")
    tap(bob, "Come back")
    assert_accessible(bob)
    tap(bob, "Enter…")
    tap(bob, "Enter for $7")
    expect(ann.locator(".level-bar")).to_contain_text("3 left")
    dee = party.open("Dee", party.server.links.join)
    expect(dee.get_by_text("A seat is an entry in the tournament: 5,000 chips for $7.")).to_be_visible()
    assert_accessible(dee)

    party.play(folding)
    menu(bob, "Past hands")
    hands = bob.locator("dialog .item")
    expect(hands).to_contain_text(["50 pot", MONEY])
    press(hands.first)
    tap(bob, "To the end")
    assert_no_money(bob, ".replay")
    assert_accessible(bob)
    tap(bob, "Close")

    overview(ann)
    tap_twice(button(ann, "Start level 2 now"))
    expect(bob.locator(".level-bar")).to_contain_text("Level 2")
    assert party.table["tournament"]["board"]["level"]["number"] == 2
    tap(ann, "Start level 1 again")
    tap(ann, "Pause", exact=False)
    expect(bob.locator(".level-bar")).to_contain_text(re.compile("Level 1.*Paused"))
    assert_accessible(ann)
    tap(ann, "Play on", exact=False)
    tap(ann, "Change the levels")
    ann.get_by_label("Level 1's minutes", exact=True).fill("3")
    assert_accessible(ann)
    tap(ann, "Save the changes")
    expect(bob.locator(".level-bar")).to_contain_text(re.compile("Level 1 [23]:"))
    overview(ann, "Call it off")
    assert_accessible(ann)
    press(button(ann, "Call it off"))
    expect(bob.locator(".level-bar")).to_have_count(0)
    expect(ann.locator("dialog")).to_have_count(0)
    assert {seat["name"]: seat["chips"] for seat in party.table["seats"]} == cash
    expect(bob.locator(".own-seat")).to_contain_text("$")


@pytest.mark.long
def test_a_shared_phone_answers_for_each_seat_and_a_cash_game_follows_the_deal(party, decks):
    decks.append(Deck.arranged("Ks Kd", "Qs Qd", "As Ad", middle=BOARD))
    ann, bob = party.join("Ann", host=True), party.join("Bob")
    party.watcher.do("plan_tournament", plan=PLAN | {"rebuy": {"price": 1000, "chips": 1000, "until": 1}})
    menu(ann, "Share this phone")
    ann.get_by_label("A guest with no phone").fill("Gus")
    tap(ann, "Seat the guest")
    party.start("nl-holdem")
    tap(ann, "I'm Ann: show my cards")
    tap(ann, "Max")
    party.act(*party.next_turn(), "raise")
    party.act(*party.next_turn(), "call")
    tap(ann, "I'm Gus: show my cards")
    tap(ann, "Fold")
    tap(ann, "Fold", exact=False)
    party.until(lambda table: table["phase"] == "showdown")
    party.server.advance(20)
    tap(bob, "Stay out")
    expect(button(bob, "Rebuy…")).to_be_visible()
    assert_accessible(bob)

    overview(ann, "Talk about a deal", "Stop and talk")
    tap(ann, "No deal")
    expect(ann.locator("dialog")).to_have_count(0)
    overview(ann, "Talk about a deal", "Stop and talk", "Offer this deal")
    party.move_on("showdown")
    tap(bob, "See the offer")
    assert_accessible(bob)
    assert_accessible(ann)
    tap(ann, "Gus agrees")
    expect(bob.locator(".champion")).to_have_text("Ann wins, by a deal")
    assert_accessible(bob)
    tap(ann, "Cash game")
    assert_accessible(ann)
    tap_twice(button(ann, "Play for cash"))
    expect(bob.locator(".own-seat")).to_contain_text("$19.90")
    assert sum(seat["net"] for seat in party.table["seats"]) == 0
    assert party.seat("Bob")["bought_in"] == 3000


@pytest.mark.long
def test_ten_players_fit_a_phone_and_a_tv_from_the_lobby_to_the_result(party):
    ann = party.join("Ann", host=True)
    party.add_extras(*(f"{letter}ilhelmina Fairbanks" for letter in "BDFGHJKMW"))
    tv = party.open("the TV", party.server.links.tv, "tv")
    levels = [level | {"small_blind": 12_500, "big_blind": 25_000, "ante": 2500} for level in LEVELS]
    offer = {"price": 12_550, "chips": 1_000_000, "until": 1}
    large = {"entry": 12_550, "chips": 1_000_000, "prizes": [40, 25, 15, 12, 8], "bounty": 2500}
    party.watcher.do("plan_tournament", plan=large | {"levels": levels, "rebuy": offer, "add_on": offer})

    def look(selector):
        expect(tv.locator(selector)).to_be_visible()
        for page in (ann, tv):
            assert_accessible(page)
            assert_fits(page)
        status, box = (tv.locator(each).bounding_box() for each in (".tv-status", selector))
        assert 0 < box["y"] < box["y"] + box["height"] <= status["y"]

    look(".scoreboard")
    party.start("nl-holdem")
    party.play(folding, until=lambda name, _: name == "Ann")
    look(".tv-level")
    party.play(folding)
    party.server.advance(10 * 60)
    party.move_on("showdown")
    look(".scoreboard")
    overview(ann, "Talk about a deal", "Stop and talk", "Offer this deal")
    look(".deal-terms")
    number = party.table["tournament"]["talks"]["number"]
    for phone in party.extras.values():
        phone.do("answer_deal", talks=number, agree=True)
    expect(tv.locator(".payments li")).to_have_count(9)  # the most that ten can need
    look(".finish")
    tap(ann, "Who pays whom")
    expect(ann.locator(".payments li").first).to_be_in_viewport()
    party.watcher.do("end_night", now=True)
    expect(tv.locator(".tv-ending > img")).to_be_visible()
    expect(tv.locator(".tv-ending .panel")).to_be_in_viewport(ratio=1)
