"""Getting to a table and back to it, and what the host can do there."""

import pytest
from playwright.sync_api import expect

from browser.checks import assert_accessible
from browser.party import folding, hurry, keep_sockets, menu, press, staying, tap
from browser.screens import clipboard, on_the_wifi
from homegame.night.people.tokens import new_token

NEW_GAME = 'name = "Deuces"\nextends = "five-card-draw"\nwild.ranks = ["2"]\n'


def never_idle(page):
    """The page fetches nothing until it needs it."""
    hurry(page)
    page.add_init_script("requestIdleCallback = () => {}")


def test_what_a_first_hand_needs_is_under_200_kb_and_all_from_this_server(party):
    ann = party.join("Ann", host=True, prepare=never_idle)
    party.add_extras("Bob")
    party.start("holdem")
    expect(ann.locator(".held .card")).to_have_count(2)
    loads = ann.evaluate(
        "performance.getEntries().flatMap(({ name, transferSize: size }) => (size ? [[name, size]] : []))"
    )
    assert all(url.startswith(on_the_wifi(party.server.url)) for url, _ in loads)
    total = sum(size for _, size in loads)
    print(f"{total} bytes in {len(loads)} requests")
    assert 20_000 < total < 200_000


def test_a_part_that_did_not_arrive_says_so_and_can_be_tried_again(party):
    ann = party.join("Ann", prepare=never_idle)
    ann.route("**/*", lambda route: route.abort())
    menu(ann, "Try again")
    expect(ann.locator("dialog").get_by_role("alert")).to_contain_text("did not arrive")
    ann.unroute("**/*")
    tap(ann, "Try again")
    expect(ann.get_by_text("One moment")).to_have_count(0)
    ann.keyboard.press("Escape")
    menu(ann)
    expect(ann.locator(".tiles")).to_have_css("display", "grid")


@pytest.mark.long
def test_the_home_page_finds_a_table_by_its_code_for_a_phone_or_a_tv(party, phone, screen):
    party.add_extras("Bob", "Cy")
    guest = phone(party.server.url)
    guest.get_by_label("The table's code").fill("aaa-aaa")
    tap(guest, "Join")
    expect(guest.get_by_role("alert")).to_contain_text("No table has that code")
    assert_accessible(guest)
    guest.get_by_label("The table's code").fill(party.server.links.code.lower())
    tap(guest, "Join")
    expect(guest.get_by_text("Bob and Cy are at the table.")).to_be_visible()
    assert_accessible(guest)

    tv = screen(party.server.url, "laptop")
    tv.get_by_label("The table's code").fill(party.server.links.code)
    tap(tv, "Show on this TV")
    expect(tv.locator(".seat")).to_have_count(2)
    assert party.server.links.key not in tv.url
    party.watcher.do("configure", game="fiery-cross")
    party.watcher.do("start")
    expect(tv.locator(".rules-card")).to_be_visible()
    assert_accessible(tv)
    party.move_on("reading")
    expect(tv.locator(".seat .card.back")).to_have_count(8)
    party.play(staying)
    expect(tv.locator(".sentence.win").first).to_be_visible()
    assert_accessible(tv)


def test_the_owner_starts_a_second_table_and_a_broken_link_says_so(party, phone):
    owner = phone(f"{party.server.url}/#owner={party.server.owner}")
    owner.get_by_label("A new table's name").fill("The porch")
    assert "owner" not in owner.url
    tap(owner, "Start a table")
    expect(owner.get_by_role("heading")).to_have_text("The porch")
    assert party.server.links.key not in owner.url

    owner.goto(f"{party.server.url}/table#t={new_token()}")
    expect(owner.get_by_role("heading")).to_have_text("This link does not open a table")
    assert_accessible(owner)


def test_a_reload_or_a_dead_socket_comes_back_to_the_same_decision(party):
    ann = party.join("Ann", prepare=keep_sockets)
    party.add_extras("Bob")
    party.start("holdem")
    _, decision = party.play(staying, until=lambda name, _: name == "Ann")
    ann.reload()
    expect(ann.locator(".choices")).to_have_attribute("data-decision", str(decision["number"]))

    ann.evaluate("void Object.assign(sockets.at(-1), { send() {}, onmessage: null })")
    press(ann.locator(f'[data-choice="{staying(decision, None)}"]'))
    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    party.answered(decision)
    assert ann.evaluate("sockets.length") > 1


def test_sitting_out_and_leaving_in_mid_hand_take_one_tap_to_undo(party):
    ann = party.join("Ann")
    party.add_extras("Bob", "Cy")
    party.start("holdem")
    for path, standing in [(["Sit out"], "out"), (["Leave the table", "Leave"], "left")]:
        party.play(staying, until=lambda name, _: name == "Bob")
        menu(ann, *path)
        party.until(lambda table, standing=standing: table["seats"][0]["standing"] == standing)
        expect(ann.locator("dialog")).to_have_count(0)
        tap(ann, "Come back")
        party.until(lambda table: table["seats"][0]["standing"] == "in")


@pytest.mark.long
def test_the_host_gives_a_seat_to_a_new_phone_hands_over_and_is_removed(party, phone):
    party.watcher.do("configure", title="Friday")
    ann = party.join("Ann", host=True)
    old = party.join("Bob")
    new = phone(party.server.links.join, prepare=hurry)
    new.get_by_label("Your name").fill("bob")
    tap(new, "Sit down")
    tap(new, "That's me, on a new phone")
    expect(ann.locator(".banner.question")).to_contain_text("asks for Bob's seat")
    assert_accessible(ann)
    tap(ann, "Give it")
    expect(new.locator(".own-seat")).to_contain_text("Bob")
    expect(old.get_by_label("Your name")).to_be_visible()

    menu(ann, "Players", "Bob", "Make Bob the host", "Hand it over")
    expect(new.get_by_role("button", name="Start the night")).to_be_visible()
    menu(new, "Players", "Ann", "Remove from the table")
    assert_accessible(new)
    tap(new, "Remove")
    expect(ann.get_by_text("The host has taken you off the table.")).to_be_visible()


def test_the_host_sets_bots_the_turn_clock_and_live_odds_and_corrects_the_money(party):
    ann = party.join("Ann", host=True)
    menu(ann, "Players")
    press(ann.get_by_label("Hard"))
    tap(ann, "Add a bot")
    expect(ann.locator("dialog .item").last).to_contain_text("hard bot")
    assert_accessible(ann)
    tap(ann, "Back")
    assert_accessible(ann)
    tap(ann, "Table")
    ann.get_by_label("Turn clock").select_option("30")
    press(ann.get_by_label("Live odds"))
    expect(ann.locator(".top-bar")).to_contain_text("Odds are on")
    assert party.table["settings"]["turn_seconds"] == 30
    assert_accessible(ann)

    for name in ("Back", "Invite"):
        tap(ann, name)
    expect(ann.locator("dialog .qr img")).to_be_visible()
    assert_accessible(ann)
    for name in ("Back", "My settings"):
        tap(ann, name)
    assert_accessible(ann)
    for name in ("Back", "Money", "Correct"):
        tap(ann, name)
    ann.get_by_label("To").select_option(label="Ann")
    ann.get_by_label("Amount").fill("2,50")
    ann.get_by_label("Reason").fill("Paid in cash")
    assert_accessible(ann)
    tap(ann, "Move $2.50")
    expect(ann.locator(".ledger tfoot")).to_have_text("Total$42.50$42.50$0")
    expect(ann.locator(".entries")).to_contain_text("Paid in cash")
    assert_accessible(ann)
    tap(ann, "Buy more chips")
    assert_accessible(ann)


def test_the_picker_searches_says_who_would_sit_out_and_can_surprise(party):
    ann = party.join("Ann", host=True)
    party.add_extras("Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
    assert_accessible(ann)
    party.watcher.do("start")
    while party.dealer() != "Ann":
        party.deal("holdem")
        party.play(folding)
        party.move_on("showdown")
    tap(ann, "Call a game")
    expect(ann.locator(".games h3")).to_have_text(["Classics"])
    ann.get_by_label("Wild cards").select_option("yes")
    ann.locator(".family summary", has_text="Stud").tap()
    expect(ann.locator('.family [data-game="low-hole-wild"]')).to_be_visible()
    expect(ann.locator('[data-game="holdem"]')).to_have_count(0)
    search = ann.locator("input[type=search]")
    search.fill("BASEBALL")
    expect(ann.locator('button[data-game="baseball"]')).to_contain_text("Seats 7: you sit out")
    assert_accessible(ann)
    search.fill("4-14")
    expect(ann.locator("dialog").get_by_role("status")).to_contain_text("4-14 is banned")
    for typed, meant in {
        "criss cross": "Fiery Cross",
        "acey": "Match the Pot",
        "blak maria": "Chicago",
    }.items():
        search.fill(typed)
        expect(ann.locator(".games .item").first).to_contain_text(meant)
    search.fill("monopoly")
    expect(ann.locator("dialog").get_by_role("status")).to_have_text("No game matches “monopoly”.")
    tap(ann, "Surprise me")
    called = party.until(lambda table: table["phase"] == "reading")["game"]
    expect(ann.locator("dialog h2")).to_have_text(called["name"])
    expect(ann.locator(".rules-card")).to_be_visible()
    assert_accessible(ann)


def test_the_host_reads_a_proposed_game_and_declines_or_accepts_it(party):
    ann = party.join("Ann", host=True)
    party.add_extras("Bob")
    for verdict in ("Decline", "Accept"):
        party.extras["Bob"].do("propose", text=NEW_GAME)
        tap(ann, "Read it")
        expect(ann.locator(".rules-card")).to_contain_text("Wild cards")
        assert_accessible(ann)
        tap(ann, verdict)
        expect(ann.locator("dialog")).to_have_count(0)
        games = party.server.fetch("/api/table/games", homegame_table=party.server.links.key).json()["games"]
        assert any(game["name"] == "Deuces" for game in games) == (verdict == "Accept")
    expect(ann.locator(".talk")).to_contain_text(party.table["announcements"][-1]["text"])


def test_a_past_hand_shows_only_what_its_viewer_saw_and_the_night_is_settled(party):
    # The chances come from the compiled core, which has its own tests and is slow to start.
    chances = [
        {"event": 0, "label": "Deal", "shares": [0.5, 0.5]},
        {"event": 9, "label": "Flop", "shares": [1, 0]},
    ]
    ann = party.join("Ann", host=True)
    ann.route("**/chances", lambda route: route.fulfill(json=chances))
    party.add_extras("Bob")
    party.start("holdem")
    party.play(
        lambda decision, chance: (
            "call" if len(party.watcher.snapshot["lines"]) < 3 else folding(decision, chance)
        )
    )
    menu(ann, "Past hands")
    expect(ann.locator("dialog .item")).to_have_count(1)
    assert_accessible(ann)
    press(ann.locator("dialog .item"))
    expect(ann.locator(".line-chart .series path[d^='M4']")).to_have_count(2)
    seen = set()
    for _ in range(int(ann.get_by_label("Step", exact=True).get_attribute("max"))):
        seen |= set(
            ann.locator(".replay .seat [data-card]").evaluate_all(
                "all => all.map((card) => card.dataset.card)"
            )
        )
        tap(ann, "Step forward")
    assert len(seen) == 2
    expect(ann.locator(".replay .sentence.win")).to_be_visible()
    assert_accessible(ann)
    tap(ann, "Close")

    menu(ann, "End the night")
    assert_accessible(ann)
    tap(ann, "End the night")
    expect(ann.locator(".payments li")).to_contain_text("25c")
    assert_accessible(ann)
    tap(ann, "Copy for the chat")
    assert "25c" in clipboard(ann)
    with ann.expect_download() as saved:
        tap(ann, "CSV")
    assert "Bob" in saved.value.path().read_text(encoding="utf-8")
