"""The ledger for real chips, the clock, past nights and the rules pages, on a phone."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from serving import running_server

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.screens import on_the_wifi, tap_twice
from homegame.rules.catalogue import SHIPPED

EVENING = datetime(2026, 1, 9, 20, tzinfo=UTC)
SHARING = "navigator.share = async ({ text }) => { window.shared = text; }"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("kitchen")) as server:
        yield server


def press(page, name):
    page.get_by_role("button", name=name).tap()


def assert_sound(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_a_night_with_real_chips_goes_from_a_guests_phone_to_the_standings(phone, server):
    guest = phone(f"{server.url}/ledger", prepare=lambda page: page.add_init_script(SHARING))
    for number, (name, final) in enumerate({"Ann": "32,50", "=Bob": "$4", "Cy": "41.5"}.items(), 1):
        guest.get_by_label(f"Name of player {number}").fill(name)
        guest.get_by_label(f"Final count for {name}").fill(final)
    press(guest, "Rebuy for =Bob")
    guest.reload()
    expect(guest.get_by_role("alert")).to_contain_text("$2 less than the $80 bought in")
    assert_sound(guest)
    guest.get_by_label("Final count for =Bob").fill("USD 1.000.000,25")
    expect(guest.get_by_role("alert")).to_contain_text("$999994.25 more than the $80 bought in")
    guest.get_by_label("Final count for =Bob").fill("6")
    expect(guest.locator(".payments li")).to_have_text(["=Bob pays Cy $21.50", "=Bob pays Ann $12.50"])
    expect(guest.get_by_role("alert")).to_have_count(0)
    expect(guest.get_by_role("button", name="Save")).to_have_count(0)
    press(guest, "Send to the host")
    link = guest.evaluate("window.shared")
    guest.goto(f"{server.url}/nights")
    expect(guest.get_by_role("heading", name="For those who play here")).to_be_visible()
    assert_sound(guest)

    host = phone(f"{server.url}/nights#owner={server.owner}", hosting=True)
    expect(host.get_by_role("heading", name="No nights yet")).to_be_visible()
    host.goto(on_the_wifi(link))  # where his browser keeps no token
    host.get_by_role("link", name="open it as the host").tap()
    press(host, "Save to the standings")
    press(host, "Take it back to correct it")
    host.get_by_label("Title").fill("At Ann's")
    press(host, "Save to the standings")
    host.get_by_role("link", name="the standings").tap()
    expect(host.locator(".standings .net")).to_have_text(["+$21.50", "+$12.50", "−$34"])
    expect(host.locator(".standings tbody small").last.get_by_text("−$34").last).to_have_css(
        "white-space", "nowrap"
    )
    expect(host.locator(".line-chart .legend li")).to_have_count(3)
    assert_sound(host)
    press(host, "At Ann's")
    with host.expect_download() as saving:
        press(host, "CSV")
    assert ",'=Bob,no,40.00,6.00," in saving.value.path().read_text(encoding="utf-8-sig")
    assert_sound(host)
    press(host, "Delete this night")
    host.get_by_role("button", name="Delete", exact=True).tap()
    expect(host.get_by_role("heading", name="No nights yet")).to_be_visible()


def test_a_corrected_link_counts_once_and_the_sheet_knows_what_the_standings_hold(phone, server):
    def link(anns, bobs):
        rows = f"name=Maximiliana+Wolfgang&bought=1.080,25&final={anns}&name=Bob&bought=20&final={bobs}"
        return f"{server.url}/ledger#v=1&day=2026-01-09&{rows}&name=&bought=20&final=&id=one-sheet&end=1"

    def nights():
        return server.fetch("/api/nights", homegame_owner=server.owner).json()["nights"]

    host = phone(f"{server.url}/ledger#owner={server.owner}")
    host.route("**/api/chips", lambda route: route.abort())
    host.goto(link("1.080,25", "20"))
    expect(host.get_by_role("alert")).to_contain_text("not answering")
    host.unroute("**/api/chips")
    press(host, "Remove player 3")
    expect(host.locator(".counts li")).to_have_count(2)
    assert host.locator(".counts input").evaluate_all(
        "all => all.every((it) => it.scrollWidth <= it.clientWidth)"
    )
    expect(host.locator(".whereabouts")).to_contain_text("Only in this browser")
    press(host, "Save to the standings")
    expect(host.get_by_text("It now counts")).to_be_visible()
    expect(host.locator(".whereabouts")).to_contain_text("Saved on the host's computer")

    host.goto(link("1.000,25", "100"))
    host.get_by_label("Name of player 2").fill("W" * 20)
    expect(host.locator(".ledger table")).to_contain_text("W" * 20)
    assert_sound(host)
    host.get_by_label("Name of player 2").fill("Bob")
    press(host, "Correct that night")
    expect(host.get_by_text("It now counts")).to_be_visible()
    (night,) = nights()
    assert night["results"] == [["Bob", 8000], ["Maximiliana Wolfgang", -8000]]

    server.fetch(f"/api/nights/{night['night']}", method="DELETE", homegame_owner=server.owner)
    host.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(host.get_by_role("button", name="Save to the standings")).to_be_enabled()
    press(host, "Remove Bob")
    host.get_by_role("button", name="Remove", exact=True).tap()
    expect(host.get_by_label("Name of player 2")).to_have_value("")


def test_an_unsaved_night_is_not_replaced_without_asking(phone, server):
    page = phone(f"{server.url}/ledger")
    page.get_by_label("Name of player 1").fill("Ann")
    page.goto(f"{server.url}/ledger#v=1&name=Di&bought=20&final=&id=12345678&end=1")
    press(page, "Cancel")
    expect(page.get_by_label("Name of player 1")).to_have_value("Ann")


def test_the_clock_keeps_time_through_a_reload_and_a_locked_phone_and_holds_the_vote(phone, server):
    page = phone(f"{server.url}/clock", prepare=lambda page: page.clock.set_fixed_time(EVENING))
    dial = page.get_by_role("timer")

    def wake(**elapsed):
        page.clock.set_fixed_time(EVENING + timedelta(**elapsed))

    press(page, "Start the hand")
    wake(minutes=4)
    page.reload()
    expect(dial).to_have_text("11:00left")
    tap_twice(page.get_by_role("button", name="Pause"))
    expect(dial).to_have_text("11:00paused")
    wake(minutes=10)
    press(page, "Go on")
    expect(dial).to_have_text("11:00left")
    wake(minutes=30)
    press(page, "More")
    assert_sound(page)
    press(page, "Call the vote")
    for vote in ("Stop", "Go on", "Stop"):
        press(page, vote)
    assert_sound(page)
    votes = page.locator(".upper").bounding_box()
    press(page, "Go on")
    for across in (0.25, 0.75):
        for down in (0.05, 0.95):
            page.touchscreen.tap(votes["x"] + across * votes["width"], votes["y"] + down * votes["height"])
    expect(dial).to_have_text("5:00left")
    wake(minutes=35)
    press(page, "Call the vote")
    press(page, "Go on")
    wake(minutes=35, seconds=30)
    expect(page.get_by_role("status")).to_contain_text("Share each pot")
    press(page, "Next hand")
    expect(dial).to_have_text("15:00left")


@pytest.mark.long
def test_the_catalogue_is_searched_and_filtered_and_each_game_has_its_pages(phone, server):
    page = phone(f"{server.url}/rules")
    names = page.locator(".games .item b")
    page.get_by_role("searchbox").fill("moriah")
    expect(names).to_have_text(["Chicago"])
    page.get_by_role("searchbox").fill("")
    for label, choice in {"Players": "8", "Wild cards": "Yes", "Split pot": "No", "Length": "Short"}.items():
        page.get_by_label(label).select_option(label=choice)
    page.reload()
    expect(names).to_have_text(["Wild Draw", "Spit in the Ocean"])
    assert_sound(page)
    names.first.tap()
    page.get_by_text("Rulings for every game").tap()
    expect(page.locator(".rulings .star").first).to_be_visible()
    assert_sound(page)
    page.get_by_label("Dealing").tap()
    expect(page.locator(".crib")).to_contain_text("Take an ante of 10c")
    assert_sound(page)
    page.get_by_label("Sample", exact=True).tap()
    press(page, "Step forward")
    press(page, "To the end")
    expect(page.locator(".showdown")).to_contain_text("The pot")
    expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(8)
    assert_sound(page)
    page.get_by_label("What wins").tap()
    expect(page.locator(".bar-chart")).to_contain_text("five of a kind")
    assert_sound(page)
    page.get_by_role("link", name="Settle a hand").tap()
    expect(page.locator(".deck .wild")).to_have_count(20)


def sheets(page):
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]


def test_a_games_rules_print_on_white_with_every_ruling(phone, server):
    page = phone(f"{server.url}/rules/fiery-cross")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    press(page, "Print")
    assert page.evaluate("window.printed")
    page.pdf()
    page.emulate_media(media="print")
    expect(page.locator(".rulings li").last).to_be_visible()
    expect(page.locator(".board-picture")).to_have_css("background-image", "none")


def test_the_house_rules_print_on_one_page(phone, server):
    page = phone(f"{server.url}/rules/house/print")
    expect(page.locator(".house")).to_contain_text("No new games from Tom")
    assert_sound(page)
    assert sheets(page) == [1, 1]


def test_a_house_with_forty_more_rulings_still_prints_on_one_page(phone, data_dir):
    more = "".join(
        f'  "Ruling {n}: {"whoever spills a drink antes for all. " * (n % 4 + 1)}",\n' for n in range(40)
    )
    home = (SHIPPED / "houses" / "home.toml").read_text(encoding="utf-8")
    (data_dir / "houses").mkdir(parents=True)
    wordy = home.replace("rulings = [\n", f"rulings = [\n{more}")
    (data_dir / "houses" / "home.toml").write_text(wordy, encoding="utf-8")
    with running_server(data_dir) as server:
        page = phone(f"{server.url}/rules/house/print")
        expect(page.locator(".house")).to_contain_text("Ruling 39")
        assert sheets(page) == [1, 1]
