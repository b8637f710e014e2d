"""No slip of the thumb at the table costs money."""

import pytest
from playwright.sync_api import expect

from browser.checks import assert_accessible
from browser.party import QUIET, keep_sockets, menu, press, tap

CUT_OFF = """window.cut = true; void Object.assign(sockets.at(-1), { send() {} }).close()"""
STAY_CUT_OFF = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) { window.cut ? this.close() : send.call(this, frame); };
}"""


def fill_in_correction(page, giver, taker, amount):
    page.get_by_label("From").select_option(label=giver)
    page.get_by_role("combobox").last.select_option(label=taker)
    page.locator("dialog").get_by_label("Amount").fill(amount)
    page.get_by_label("Reason").fill("pizza")


@pytest.mark.long
def test_a_correction_asks_when_huge_counts_once_when_cut_off_and_reaches_those_who_have_gone(party):
    ann = party.join(
        "Ann", host=True, prepare=lambda page: (keep_sockets(page), page.add_init_script(STAY_CUT_OFF))
    )
    party.add_extras("Bob")
    party.extras["Bob"].do("leave")
    menu(ann, "Money", "Correct")
    fill_in_correction(ann, "Bob", "Ann", "500")
    tap(ann, "Move $500")
    expect(ann.locator("dialog")).to_contain_text("the other $480 is booked as a rebuy")
    tap(ann, "Cancel")
    ann.get_by_label("Amount").fill("5.00")
    ann.evaluate(CUT_OFF)
    tap(ann, "Move $5")
    for name in ("Back", "Correct"):
        expect(ann.locator("dialog")).to_contain_text("Your correction of $5" if name == "Back" else "Total")
        tap(ann, name)
    expect(ann.locator("dialog")).to_contain_text("Your correction of $5 is on its way")
    expect(ann.get_by_role("button", name="Move")).to_have_count(0)
    ann.evaluate("window.cut = false")
    expect(ann.locator(".payments")).to_have_text("Bob pays Ann $5")

    party.watcher.do("end_night")
    ann.goto(f"{party.server.url}/nights")
    tap(ann, "Poker night", exact=False)
    tap(ann, "Correct it at its table")
    tap(ann, "Correct")
    fill_in_correction(ann, "Ann", "Bob", "2")
    tap(ann, "Move $2")
    expect(ann.locator(".payments")).to_have_text("Bob pays Ann $3")


def test_the_hosts_screens_show_what_the_table_has_and_a_double_tap_adds_one_bot(party, data_dir):
    (data_dir / "houses").mkdir(exist_ok=True)
    dear = 'name = "Dear"\nextends = "home"\nbuy_in = "50"\nbans.games = ["razz"]'
    (data_dir / "houses/dear.toml").write_text(dear, "utf-8")
    party.add_extras("Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
    ann = party.open("Ann", party.server.host_url, prepare=lambda page: page.add_init_script(QUIET))
    party.watcher.do("ask_for_seat", name="Bob")
    expect(ann.locator(".join .question")).to_contain_text("asks for Bob's seat")
    assert_accessible(ann)
    tap(ann, "No")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Your name").press("Enter")
    ann.evaluate("void (performance.now = () => 0)")
    for _ in range(2):  # the second tap comes after the table's answer to the first, and no time has passed
        ann.get_by_role("button", name="Add a bot").press("Enter")
        expect(ann.locator(".seat")).to_have_count(8)

    for name in ("Menu", "Table"):
        ann.get_by_role("button", name=name, exact=True).press("Enter")
    ann.get_by_label("House rules").select_option("dear")
    expect(ann.get_by_label("Buy-in")).to_have_value("50")
    ann.get_by_label("Games").select_option("rotation:horse")
    expect(ann.get_by_role("alert")).to_contain_text("razz is banned")
    expect(ann.get_by_label("Games")).to_have_value("")
    ann.get_by_label("Name").fill("Friday")
    ann.get_by_label("Name").press("Enter")
    table = party.until(lambda table: table["settings"]["title"] == "Friday")
    assert (table["settings"]["buy_in"], len(table["seats"])) == (5000, 9)


def test_a_seat_moves_in_mid_hand_with_its_phones_consent_and_keep_playing_keeps_playing(party):
    old = party.join("Ann", host=True)
    party.add_extras("Bob")
    party.start("holdem")
    menu(old, "End the night", "End after this hand")
    party.until(lambda table: table["last_hand"])
    menu(old, "End the night")
    tap(old, "Keep playing")
    party.until(lambda table: not table["last_hand"])

    new = party.open("new", party.server.links.join)
    new.get_by_label("Your name").fill("Ann")
    for answer in ("No", "Move"):
        tap(new, "Sit down")
        tap(new, "That's me, on a new phone")
        press(old.locator(".question").get_by_role("button", name=answer))
        if answer == "No":
            expect(new.get_by_role("alert")).to_contain_text("turned down your request")
    expect(new.locator(".held [data-card]")).to_have_count(2)
    expect(old.get_by_role("alert")).to_contain_text("Ann moved to a new phone")
