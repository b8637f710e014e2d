"""A tournament with real cards and chips: on the host's laptop, his phone and the TV."""

import re

import pytest
from playwright.sync_api import expect
from serving import ServerProcess, running_server, wait_until

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.screens import clipboard, tap_twice
from proofs.manual_clock import ManualClock

COUNT_NOTES = """{
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
}"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def assert_sound(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def set_up(laptop):
    laptop.get_by_role("link", name="A tournament with real chips").click()
    laptop.locator("summary", has_text="Rebuys").click()
    for option in ("Rebuys", "An add-on", "Late entry"):
        laptop.get_by_role("switch", name=option).check()
    laptop.get_by_label("A bounty on each head").fill("5")
    button(laptop, "Take entries").click()


def enter(host, *names):
    for name in names:
        host.get_by_label("Name").fill(name)
        tap_twice(button(host, "Enter"))
        expect(host.get_by_role("list", name="Players")).to_contain_text(name)


def knock_out(host, name, *takers):
    button(host, f"{name} is out").tap()
    for taker in takers:
        button(host.get_by_role("group", name="Who takes"), taker).tap()
    tap_twice(button(host, "Knock out"))
    expect(host.get_by_role("dialog")).to_be_hidden()


def test_a_tournament_from_its_set_up_through_a_stopped_server_and_a_deal_to_who_pays_whom(screen, data_dir):
    with running_server(data_dir, clock=ManualClock()) as server:
        laptop = screen(f"{server.url}/clock#owner={server.owner}", "laptop", hosting=True)
        set_up(laptop)
        button(laptop, "Show it on the TV").click()
        code = laptop.locator(".code").inner_text()
        laptop.go_back()
        button(laptop, "Run it from your phone").click()
        button(laptop, "Copy the link").click()
        host = screen(clipboard(laptop))
        laptop.close()
        tv = screen(server.url, "tv", prepare=lambda page: page.add_init_script(COUNT_NOTES))
        tv.get_by_label("code").fill(code)
        button(tv, "Show on this TV").click()
        button(tv, "Turn the chime on").click()

        enter(host, "Ann", "Bob", "Cy")
        tap_twice(button(host, "Start the clock"))
        host.get_by_text("Late entry", exact=True).tap()
        enter(host, "<i>Dee")
        knock_out(host, "Cy", "Bob")
        button(host, "Undo").tap()
        button(host, "Undo it").tap()
        knock_out(host, "Bob", "Ann")
        tap_twice(button(host, "Rebuy for Bob"))
        expect(tv.get_by_role("list", name="Players")).to_contain_text("Bob 1 rebuy")
        assert tv.evaluate("notes") == 0

        plan = server.context.club.desk.view().tournament.plan
        server.clock.advance(60 * sum(level.minutes for level in plan.levels[: plan.add_on.until]) + 75)
        expect(tv.get_by_label("The level")).to_contain_text("Break")
        tv.wait_for_function("() => notes > 0")
        tap_twice(button(host, "Add-on 1 for Cy"))
        expect(tv.get_by_role("status")).to_have_text("Cy takes the add-on.")
        assert_sound(host)
        assert_sound(tv)

    expect(tv.get_by_role("alert")).to_contain_text("not answering")
    with running_server(data_dir, port=server.port, clock=ManualClock()) as server:
        expect(tv.get_by_role("alert")).to_be_hidden()
        tap_twice(button(host, "Pause"))
        expect(tv.get_by_label("The level")).to_contain_text("Break · paused8:45")
        tap_twice(host.get_by_role("button", name="Skip"))
        expect(tv.get_by_label("The level")).to_contain_text(f"Level {plan.add_on.until + 1} · paused")
        knock_out(host, "<i>Dee", "Ann", "Cy")
        knock_out(host, "Bob", "Cy")
        button(host, "Make a deal").tap()
        for name, chips in (("Ann", "45000"), ("Cy", "15,000")):
            host.get_by_label(f"{name}'s chips").fill(chips)
        expect(button(host, "Everyone agrees")).to_be_enabled()
        tap_twice(button(host, "Everyone agrees"))

        # ICM shares $120 as $69 and $51, and each has $12.50 in bounties. Ann paid $25, and Cy $45.
        payments = ["<i>Dee pays Ann $6.50", "<i>Dee pays Cy $18.50", "Bob pays Ann $50"]
        for page in (host, tv):
            expect(page.get_by_text("Ann wins, by a deal")).to_be_visible()
            expect(page.locator(".payments li")).to_have_text(payments)
        assert_sound(host)
        host.get_by_role("link", name="Standings and tab").tap()
        expect(host.get_by_text("Kitchen tournament")).to_have_count(1)


def look(server):
    return server.fetch("/api/clock", homegame_owner=server.owner).json()


def assert_all_in_sight(tv):
    assert tv.evaluate("document.documentElement.scrollHeight") <= tv.viewport_size["height"]


@pytest.mark.long
def test_a_full_table_plays_through_new_levels_a_kill_and_a_double_knock_out(screen, data_dir):
    names = [f"{letter}ilhelmina Fairbanks" for letter in "BDFGHJKMPW"]
    with ServerProcess(data_dir) as server:
        host = screen(f"{server.url}/clock#owner={server.owner}")
        set_up(host)
        enter(host, *names)
        expect(host.get_by_text("The table is full.")).to_be_visible()
        button(host, names[0]).tap()
        host.get_by_role("dialog").get_by_label("Name").fill(names[1].lower())
        button(host, "Save").tap()
        expect(host.get_by_role("alert")).to_contain_text("has entered already")
        assert_sound(host)
        host.go_back()
        button(host, "Start the clock").tap()

        friend = screen(f"{server.url}/clock/tournament")
        expect(friend.get_by_text("To follow a tournament")).to_be_visible()
        assert_sound(friend)
        links = look(server)["links"]
        friend.goto(links["join"])
        tv = screen(links["tv"], "tv")
        button(host, "Change the levels").tap()
        host.get_by_label("Level 1's minutes", exact=True).fill("40")
        assert_sound(host)
        button(host, "Save").tap()
        expect(friend.get_by_role("timer")).to_have_text(re.compile("3.:"))
        assert_sound(friend)
        expect(friend.get_by_role("button")).to_have_count(0)

        wait_until(lambda: look(server)["view"]["now"] > 10)
        before = look(server)["view"]["now"]
        server.kill()
        expect(tv.get_by_role("alert")).to_be_visible()
        button(host, "Pause").tap()
        expect(host.locator(".toast")).to_contain_text("not answering")
        server.start()
        assert look(server)["view"]["now"] > before - 5

        button(host, f"{names[9]} is out").tap()
        host.get_by_text("Others went out on the same hand").tap()
        button(host.get_by_role("group", name="Who else?"), names[8]).tap()
        for name, chips, taker in ((names[9], "900", names[0]), (names[8], "400", names[1])):
            expect(button(host, "Knock out")).to_be_disabled()
            host.get_by_label(f"{name} began the hand with").fill(chips)
            button(host.get_by_role("group", name=f"Who takes {name}"), taker).tap()
        assert_sound(host)
        button(host, "Knock out").tap()
        expect(tv.get_by_role("listitem").filter(has_text=names[9])).to_contain_text("Out, 9th")
        for loser, winner in zip(names[7:0:-1], names[6::-1], strict=True):
            knock_out(host, loser, *([] if winner == names[0] else [winner]))
        assert_all_in_sight(tv)
        button(host, f"No rebuy: {names[0]} wins").tap()
        expect(tv.locator(".payments li")).to_have_count(9)  # the most that ten can need
        for page in (tv, friend):
            expect(page.locator(".ledger h3:visible")).to_have_text(["Who pays whom for this night"])
        assert_sound(tv)
        assert_all_in_sight(tv)
        button(host, "New tournament").tap()
        expect(tv.get_by_text("The next tournament shows here")).to_be_visible()
        assert_sound(host)
