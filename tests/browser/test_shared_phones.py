"""Several people on one phone, with no card shown to the wrong one."""

import json
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits
from browser.leaks import cards_in, find_leaks
from browser.party import answer, keep_sockets, menu, press, staying, tap
from browser.test_night import stored_hands


def add_guest(party, owner, name):
    page = party.pages[name] = party.pages[owner]
    menu(page, "Share this phone")
    page.get_by_label("A guest with no phone").fill(name)
    tap(page, "Seat the guest", exact=False)
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".cover")).to_contain_text(name)


def sharers(party, page):
    return [name for name, each in party.pages.items() if each is page]


def snapshots(party, page):
    device = next(name for name in sharers(party, page) if name in party.frames)
    return [snapshot for text in party.frames[device] if (snapshot := json.loads(text).get("snapshot"))]


def assert_shows_only(party, page, name):
    """Shown or not, the page holds no card but those sent for this player or for nobody, in this hand."""
    held = cards_in(page.content()) - {"5c"}  # five cents is spelt like a card
    sent = snapshots(party, page)
    hand = sent[-1]["table"]["hand"]
    his = [each for each in sent if each["table"]["hand"] == hand and each["you"]["name"] in (name, None)]
    assert held <= cards_in(json.dumps(his, ensure_ascii=False))


def play(party, until=lambda name: False):
    """Pass the phones round until the hand is over. Returns the topics that were answered on shared ones."""
    topics = set()
    while (table := party.table)["phase"] == "playing":
        seat = next(seat for seat in table["seats"] if seat["turn"])
        name, page = seat["name"], party.pages[seat["name"]]
        if until(name):
            break
        if snapshots(party, page)[-1]["you"]["name"] != name:
            expect(page.locator(".cover")).to_be_visible()
            assert_shows_only(party, page, None)
            tap(page, f"I'm {name}: show my cards")
        page.locator(f'[data-decision="{seat["turn"]["decision"]}"]').wait_for()
        assert_shows_only(party, page, name)
        decision = snapshots(party, page)[-1]["view"]["decision"]
        topics |= {decision["topic"]} if len(sharers(party, page)) > 1 else set()
        answer(page, decision, staying(decision, party.chance))
        page.evaluate("window.answered")
        party.answered(decision)
    return topics


def each_phone_taps(party, label, phase):
    """One tap on a phone answers for all its seats."""
    tapped = []
    while (table := party.table)["phase"] == phase:
        seat = next(
            seat for seat in table["seats"] if seat["player"] in table["lineup"] and not seat["ready"]
        )
        page = party.pages[seat["name"]]
        assert page not in tapped
        tapped.append(page)
        tap(page, label, exact=False)


def assert_no_leaks(party, data_dir, hands):
    """Each frame counts as seen by whoever was uncovered in it, and by a stranger if nobody was."""
    seen = defaultdict(list)
    for frames in party.frames.values():
        for text in frames:
            snapshot = json.loads(text).get("snapshot")
            seen[(snapshot and snapshot["you"]["name"]) or "a stranger"].append(text)
    assert find_leaks(seen, stored_hands(data_dir, party.table["night"], hands)) == []
    for name in party.pages:
        views = filter(None, (json.loads(text)["snapshot"]["view"] for text in seen[name]))
        seats = [view["seats"][view["seat"]] for view in views if view["seat"] is not None]
        assert {seat["name"] for seat in seats} == {name}


def test_two_on_one_phone_read_declare_vote_and_rebuy_and_neither_sees_the_others_cards(party, data_dir):
    ann = party.join("Ann", host=True, prepare=keep_sockets)
    add_guest(party, "Ann", "Bob")
    tap(ann, "Start the night")
    party.deal("itzy-bitzy")
    assert_accessible(ann)

    menu(ann, "Call a misdeal")
    tap(ann, "Ask", exact=False)
    for name in ("Ann", "Bob"):
        expect(ann.locator(".status")).to_contain_text(f"{name}'s vote")
        tap(ann, "No, play on" if name == "Bob" else "Yes, misdeal")
    party.until(lambda table: "1 of 2 agreed" in table["announcements"][-1]["text"])

    tap(ann, "Show Bob's cards")
    expect(ann.locator(".held [data-card]")).to_have_count(2)
    menu(ann, "Money", "Buy more chips", "Buy $20")
    party.until(lambda table: [seat["bought_in"] for seat in table["seats"]] == [2000, 4000])
    ann.evaluate("sockets.at(-1).close()")
    expect(ann.locator(".held")).to_have_count(0)
    tap(ann, "Show Ann's cards")
    tap(ann, "Cover")

    assert "declare" in play(party)
    each_phone_taps(party, "Next hand", "showdown")
    assert party.dealer() == "Bob"
    assert_no_leaks(party, data_dir, hands=1)


def test_a_regular_who_had_left_comes_back_on_the_hosts_phone_and_the_host_arranges_the_seats(party):
    ann = party.join("Ann", host=True)
    party.add_extras("Bob", "Cy")
    party.extras["Cy"].do("leave")
    party.extras.pop("Cy").socket.close()
    menu(ann, "Share this phone", "Cy", "Ask for Cy's seat", "Lend")
    expect(ann.locator(".cover")).to_contain_text("Cy")
    expect(ann.locator("dialog")).to_have_count(0)

    menu(ann, "Players", "Arrange the seats")
    for name in ("Bob", "Cy", "Bob", "Bob"):
        tap(ann, name)
    tap(ann, "Sit like this")
    party.until(lambda table: [seat["name"] for seat in table["seats"]] == ["Cy", "Bob", "Ann"])


@pytest.mark.long
def test_ten_people_on_seven_devices_play_baseball_anaconda_and_a_declare(party, data_dir):
    for owner, *guests in map(str.split, ("Ann", "Bob Cy", "Di", "Ed Flo Gus", "Hal", "Ivy", "Jo")):
        party.join(owner, host=owner == "Ann", prepare=keep_sockets)
        for guest in guests:
            add_guest(party, owner, guest)
    ann, di, hal = (party.pages[name] for name in ("Ann", "Di", "Hal"))
    assert (len(party.pages), len(party.frames)) == (10, 7)
    tap(ann, "Start the night")

    party.call("baseball")
    each_phone_taps(party, "Deal me in", "reading")
    expect(party.pages["Jo"].locator(".status")).to_contain_text("you sit this hand out")
    expect(di.locator(".seat", has_text="Sits this out")).to_have_count(3)
    play(party, until=lambda name: name == "Hal")

    # Hal's battery dies on his turn. He plays a round on Di's phone, and then his own is back.
    address = hal.url
    hal.goto(f"{party.server.url}/healthz")
    party.until(lambda table: not all(seat["connected"] for seat in table["seats"]))
    menu(di, "Share this phone", "Hal")
    tap(ann, "Lend")
    expect(di.locator(".cover")).to_contain_text("Hal")
    party.pages["Hal"] = di
    play(party, until=lambda name: name == "Flo")
    hal.goto(address)
    tap(hal, "Take my seat back", exact=False)
    expect(hal.locator(".own-seat")).to_contain_text("Hal")
    party.pages["Hal"] = hal
    expect(di.locator(".cover")).not_to_contain_text("Hal")
    assert_shows_only(party, di, None)
    tap(di, "Show Di's cards")
    expect(di.locator(".own-seat")).to_contain_text("Di")
    play(party)
    each_phone_taps(party, "Next hand", "showdown")

    party.call("anaconda")
    each_phone_taps(party, "Deal me in", "reading")
    assert {"pass", "stack", "declare"} <= play(party)
    assert_fits(party.pages["Ed"])
    each_phone_taps(party, "Next hand", "showdown")

    cy = party.pages[party.dealer()]
    tap(cy, "Call a game")
    cy.locator("input[type=search]").fill("itzy")
    press(cy.locator('button[data-game="itzy-bitzy"]'))
    for label in ("Add seats", "Call Itzy"):
        tap(cy, label, exact=False)
    assert len(party.until(lambda table: table["phase"] == "reading")["lineup"]) == 10
    party.move_on("reading")
    assert "declare" in play(party)

    assert_no_leaks(party, data_dir, hands=3)
    ed = party.pages["Ed"]
    menu(ed, "Past hands")
    ed.route("**/chances", lambda route: None)  # slow to work out, and made from the same record
    with ed.expect_response("**/api/table/hands/2") as replay:
        tap(ed, "2", exact=False)
    assert {step["view"].get("seat") for step in replay.value.json()["steps"]} == {None}
