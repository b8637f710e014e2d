"""The referee, tapped on a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import running_server

from browser.checks import assert_accessible, assert_no_sideways_scroll
from homegame.money import format_money

_LINES = (Path(__file__).parents[1] / "cases" / "rulings.jsonl").read_text(encoding="utf-8").splitlines()
RULINGS = {case["id"]: case for case in map(json.loads, _LINES)}
UNLIKE = (
    "omaha-quartered",
    "shared-last-card",
    "both-fails-main-wins-side",
    "no-double-ace-flush",
    "spade-must-be-down",
    "twin-beds-needs-both-of-a-pile",
    "cross-a-line-for-each-side",
    "2-3-a-a-is-ordinary",
    "matched-all-four",
    "three-stakes-and-an-uncalled-bet",
)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("referee")) as server:
        yield f"{server.url}/referee"


class Thumb:
    """Works the page by touch, and counts the touches."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, target):
        target.tap()
        self.taps += 1

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))

    def choose(self, game):
        self.tap(self.page.locator(f'[data-game="{game}"]').first)

    def cards(self, cards):
        """The deck stays where it is, so the thumb goes straight to each card."""
        self.page.wait_for_selector(".deck")
        centres = self.page.evaluate(
            """(cards) => cards.map((card) => document.querySelector(`.deck [data-card="${card}"]`))
                .map((key) => key.getBoundingClientRect())
                .map((box) => [box.x + box.width / 2, box.y + box.height / 2])""",
            cards.split(),
        )
        for x, y in centres:
            self.page.touchscreen.tap(x, y)
            self.taps += 1

    def prompt(self):
        return self.page.locator(".dock [role=status]")


def tap_in(thumb, case):
    page, players = thumb.page, case["players"]
    thumb.choose(case["game"])
    page.wait_for_selector(".deck")
    shared = "board" in case and page.get_by_role("group", name="The board").count() == 0
    if wild := case.get("options", {}).get("wild"):
        thumb.press("Options")
        thumb.press(wild)
        thumb.press("Done")
        expect(page.locator(".deck .wild")).to_have_count(4)
    if shared:
        thumb.press("Options")
        thumb.tap(page.get_by_label("The last card was shared"))
        thumb.press("Done")
        expect(thumb.prompt()).to_have_text("The shared card")
    thumb.cards(case.get("board", ""))
    for number, player in enumerate(players, 1):
        if thumb.prompt().inner_text().startswith("Board"):
            thumb.press("Next")
        thumb.cards(f"{player['down']} {player.get('up', '')}")
        if thumb.prompt().inner_text().endswith("or Next"):
            thumb.press("Next")
        if "declare" in player:
            thumb.tap(page.locator(f'[data-claim="{player["declare"]}"]'))
        if player.get("folded"):
            thumb.press(f"Fold: Player {number}")
    if len({player["paid"] for player in players}) == 1:
        page.get_by_label("The pot").fill(f"{sum(player['paid'] for player in players) / 100:.2f}")
    else:
        thumb.tap(page.get_by_label("Someone was all in"))
        for number, player in enumerate(players, 1):
            page.get_by_label(f"Player {number} put in").fill(f"{player['paid']}c")
    thumb.tap(page.locator(".dock .ask"))


def payouts(page):
    page.wait_for_selector(".answer[aria-busy=false] .shown")
    return page.locator(".shown li").evaluate_all(
        "(rows) => rows.map((row) => row.querySelector('.chips')?.textContent ?? null)"
    )


@pytest.mark.long
def test_ten_unlike_rulings_are_settled_by_taps(phone, url):
    thumb = Thumb(phone(url))
    for case in map(RULINGS.get, UNLIKE):
        tap_in(thumb, case)
        expected = [format_money(cents) if cents else None for cents in case["expect"].values()]
        assert payouts(thumb.page) == expected, case["id"]
        assert_no_sideways_scroll(thumb.page)
        thumb.press("New hand")


def test_three_players_of_baseball_take_a_tap_a_card_and_two_more(phone, url):
    thumb = Thumb(page := phone(url))
    page.wait_for_selector("[data-game]")
    assert_accessible(page)
    thumb.choose("baseball")
    thumb.cards("7c 7d 3h 9s 7h 2c Jd  As Ks Qs Js Ts 2d 5h  8c 8d 9h 3c Kd 5s 6h")
    expect(page.locator(".deck [aria-disabled=true]")).to_have_count(21)
    assert_accessible(page)
    thumb.press("Settle")
    expect(page.locator(".showdown")).to_contain_text("Player 1 wins $3 with five sevens")
    assert thumb.taps == 21 + 2
    assert_accessible(page)

    thumb.press("Close")
    thumb.press("Player 3, card 8: empty")
    thumb.cards("8s")
    thumb.press("Settle")
    page.get_by_role("dialog").get_by_label("The pot").fill("7,50")
    expect(page.locator(".showdown")).to_contain_text("Player 3 wins $7.50 with five eights")


def test_side_pots_folded_hands_and_options_are_accessible(phone, url):
    hand = "game=chicago&cards1=KcKd2h.As&cards2=3s&folded2=1&cards3=&allin=1&paid1=2"
    thumb = Thumb(page := phone(f"{url}#v=1&{hand}"))
    expect(thumb.prompt()).to_have_text("Player 1, up card 2 of 4")
    assert_accessible(page)
    thumb.press("Options")
    assert_accessible(page)


def test_the_keypad_holds_the_games_own_deck_and_a_joker_can_be_tapped_or_typed(phone, url):
    thumb = Thumb(page := phone(f'{url}#v=1&game=short-deck&options={{"jokers":2}}&board=Kh9h9s7hTc'))
    expect(page.locator(".deck button")).to_have_count(38)
    page.keyboard.type("2c")
    expect(page.get_by_text("This game's deck has no two of clubs.")).to_be_visible()
    page.keyboard.type("jk6h")
    expect(page.locator(".deck [aria-disabled=true]")).to_have_count(7)
    thumb.cards("Jr Ks")
    thumb.press("Settle")
    expect(page.locator(".showdown")).to_contain_text("Player 1's wild Joker plays as the A♥")


def test_two_boards_are_asked_for_and_paid_by_their_names(phone, url):
    hand = "game=double-board-holdem&board=AsKs2d7cQs9h9d4c5h&cards1=3s4s&cards2=9cAh"
    thumb = Thumb(page := phone(f"{url}#v=1&{hand}"))
    expect(page.locator(".mat-name")).to_have_text(["Top board", "Bottom board"])
    expect(page.get_by_text("Bottom board, card 5 of 5")).to_be_visible()
    thumb.cards("Jd")
    thumb.tap(page.locator(".dock .ask"))
    expect(page.locator(".sentence.win")).to_contain_text(["1 wins the top board", "2 wins the bottom board"])


def test_a_used_card_is_refused_and_a_wrong_one_can_be_put_right(phone, url):
    thumb = Thumb(page := phone(f"{url}#v=1&game=wild-draw"))
    thumb.cards("As Kd As Qh")
    expect(page.locator(".toast")).to_contain_text("Player 1")
    thumb.press("Take back")
    thumb.press("Player 1, card 1 of 5: ace of spades")
    thumb.cards("Ah Jc")
    page.reload()
    expect(thumb.prompt()).to_have_text("Player 1, card 4 of 5")
    held = page.locator(".holder [data-card]").evaluate_all(
        "(cards) => cards.map((card) => card.dataset.card)"
    )
    assert held == ["Ah", "Kd", "Jc"]


def test_a_shared_link_opens_at_the_same_showdown_on_another_phone(phone, url):
    name = "<b>Zoë & #1"
    sharing = "navigator.share = async ({ text }) => { window.shared = text; }"
    page = phone(url, prepare=lambda page: page.add_init_script(sharing))
    tap_in(thumb := Thumb(page), RULINGS["both-ties-low-loses-all"])
    thumb.press("Close")
    page.get_by_label("Name of player 1").fill(name)
    thumb.press("Settle")
    thumb.press("Share link")
    friend = phone(page.evaluate("window.shared"))
    assert payouts(friend) == [None, "$1.50", "$1.50"]
    expect(friend.locator(".showdown")).to_contain_text(f"{name} went both and tied for low")


def test_a_broken_link_or_amount_says_what_is_wrong(phone, url):
    page = phone(url)
    for fragment, cause in {
        "v=1&game=stud&cards1=AsK": "damaged or cut short",
        "v=2&game=stud": "newer homegame",
        "v=1&game=stdu": "no game",
        "v=1&game=holdem&cards1=AsKs&cards2=AsQs&board=2c3c4c8d9d&show=1": re.compile("A[s♠]"),
        "v=1&game=holdem&cards1=AsKs&cards2=AdQs&board=2c3c4c8d9d&pot=lots&show=1": "The pot must be",
    }.items():
        page.goto(f"{url}#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(cause)


def test_with_cards_to_come_it_gives_the_odds_of_each_declaration(phone, url):
    thumb = Thumb(page := phone(f"{url}#v=1&game=fiery-cross"))
    thumb.cards("Ah 2c Kh 3d")
    top, right, bottom, left, centre = (
        page.locator(f'[data-place="{place}"]').bounding_box() for place in range(1, 6)
    )
    assert top["y"] < centre["y"] == left["y"] == right["y"] < bottom["y"]
    assert left["x"] < centre["x"] == top["x"] == bottom["x"] < right["x"]
    thumb.press("Next")
    thumb.cards("Qh 6h 5c Ac  Ks Kd 9s Jc")
    thumb.press("Odds")
    labels = page.locator(".chance").first.locator("dt")
    expect(labels).to_contain_text(["Wins high", "Wins low", "Takes all", "High", "Low", "Both"])
    expect(page.locator(".answer")).to_contain_text("Exact, over all 40 deals")
    assert_accessible(page)


def test_a_range_is_tapped_or_typed_and_kept_in_the_link(phone, url):
    thumb = Thumb(page := phone(f"{url}#v=1&game=holdem&board=2c7d9hJsKd"))
    thumb.cards("Qs Qd")
    thumb.press("Range of Player 2")
    field, status = page.get_by_role("textbox", name="Range"), page.locator("dialog [role=status]")
    field.fill("AKx")
    expect(status).to_contain_text('"AKx" is not part of a range')
    field.fill("88")
    thumb.press("Big pairs")
    expect(status).to_have_text("36 hands")
    assert_accessible(page)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    thumb.press("Odds")
    page.reload()
    expect(page.locator(".answer")).to_contain_text("Exact, over all 25 deals")
    expect(page.locator(".chance").last).to_contain_text("88, TT+")


def test_a_hand_can_be_settled_with_the_keyboard_alone(screen, url):
    page = screen(url, "laptop")
    page.get_by_role("searchbox").press_sequentially("itzy\n")
    page.wait_for_selector(".deck")
    page.keyboard.type("10h th td")
    expect(page.locator(".claims")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="one coin High").press("Enter")
    expect(page.locator(".deck [tabindex='0']")).to_be_focused()
    for key in ("Enter", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="no coin Low")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Settle").press("Enter")
    assert payouts(page) == ["$1", "$1"]


def test_a_wild_rank_that_the_cards_cannot_tell_is_asked_for_and_kept_in_the_link(phone, url):
    hand = "v=1&game=follow-the-queen&cards1=7h7d2c.Qs9c4dJh&cards2=&folded2=1&cards3=AhAdAc.KsKd3c5h"
    thumb = Thumb(page := phone(f"{url}#{hand}"))
    thumb.press("Settle")
    thumb.press("None")
    assert payouts(page) == [None, None, "$2"]
    thumb.press("9")
    page.wait_for_url("**wild=9**")
    page.reload()
    page.get_by_role("button", name="9", exact=True, pressed=True).wait_for()
    assert len(payouts(page)) == 3
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_no_slip_loses_a_card_and_a_missing_coin_is_named(phone, url):
    hand = "game=anaconda&cards1=AsKsQsJsTs&coins1=high&cards2=Ad2c3c4c6d&name2=Bob"
    thumb = Thumb(page := phone(f"{url}#v=1&{hand}&show=1"))
    held = page.locator(".holder [data-card]")
    expect(page.locator(".answer")).to_contain_text("tap in the coins of Bob")
    thumb.press("Close")
    thumb.tap(page.locator('[data-claim="low"]'))

    thumb.press("Anaconda")
    thumb.choose("holdem")
    expect(held).to_have_count(4)
    page.get_by_label("The pot").fill("3")
    thumb.tap(page.get_by_title("Change the game"))
    thumb.choose("anaconda")
    expect(held).to_have_count(10)

    thumb.press("Settle")
    thumb.press("New hand")
    thumb.press("Bring back the last hand")
    thumb.press("Settle")
    assert payouts(page) == ["$1.50", "$1.50"]
