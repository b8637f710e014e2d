"""What makes the table safe and pleasant to play at with one thumb."""

import json

from playwright.sync_api import expect

from browser.checks import assert_accessible, assert_fits
from browser.party import QUIET, hurry, menu, press, staying, tap
from homegame.engine.deck import Deck

SEVEN_OTHERS = ("Bob", "Wolfgang Amadeus III", "Cy", "Dee", "Eve", "Flo", "Gus")

STILL_CLOCK = "window.moment = 0; performance.now = () => moment;"

ALERTS = """{
  window.alerts = [];
  navigator.vibrate = () => alerts.push("buzz");
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { alerts.push("chime"); start.call(this, at); };
}"""

COUNT_FLIGHTS = """{
  window.moves = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) { moves++; return animate.apply(this, how); };
  document.addEventListener("animationstart", () => moves++);
}"""


def with_script(script, *, hurried=True):
    return lambda page: (
        hurry(page) if hurried else page.add_init_script(QUIET),
        page.add_init_script(script),
    )


def anns(topic="bet"):
    return lambda name, decision: name == "Ann" and decision["topic"] == topic


def heads_up(party, game, **settings):
    ann = party.join("Ann", host=True, **settings)
    party.add_extras("Bob")
    party.start(game)
    return ann


def lines(party):
    return party.watcher.catch_up()["lines"]


def test_eight_seats_of_seven_cards_fit_a_phone_and_so_does_a_square_board(party):
    ann = party.join("Ann", host=True)
    party.add_extras(*SEVEN_OTHERS)
    party.start("stud-hilo")
    party.play(staying, until=anns("declare"))
    assert ann.locator(".seat .card").count() + 7 * ann.locator(".middle .card").count() == 49
    assert_fits(ann)
    assert_accessible(ann)
    party.play(staying)
    expect(ann.locator(".claim")).to_have_count(8)
    assert_fits(ann)
    assert_accessible(ann)

    party.watcher.do("configure", game="tic-tac-holdem")
    party.move_on("showdown")
    party.move_on("reading")
    party.play(staying, until=anns("declare"))
    places = ann.locator(".place").evaluate_all(
        "all => all.map((place) => [place.offsetLeft, place.offsetTop])"
    )
    assert [len(set(axis)) for axis in zip(*places, strict=True)] == [3, 3]
    for width, height in [(360, 640), (375, 560), (820, 1180), (1280, 720)]:
        ann.set_viewport_size({"width": width, "height": height})
        ann.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")
        assert_fits(ann)


def test_fists_stay_shut_until_all_open_and_the_showdown_settles_the_argument(party, decks):
    decks.append(Deck.arranged("As 2d 3c 4h 6s", "Ah 2c 3d 4s 6d"))
    ann = heads_up(party, "stud-hilo-5")
    while (turn := party.play(staying, until=lambda _, decision: decision["topic"] == "declare"))[0] != "Ann":
        party.act(*turn, "low")
        expect(ann.get_by_role("img", name="has declared")).to_be_visible()
    expect(ann.locator(".claim")).to_have_count(0)
    party.act(*turn, "both")
    party.play(
        lambda decision, chance: "low" if decision["topic"] == "declare" else staying(decision, chance)
    )
    expect(ann.locator(".claim")).to_have_text(["Low", "Both"])
    verdict = ann.locator(".sentence.loss")
    expect(verdict).to_contain_text("You went both and tied for low")
    expect(verdict).to_contain_text("so you lose both")
    expect(ann.locator(".held .card.lit")).to_have_count(5)


def test_wild_cards_are_marked_and_the_best_hand_so_far_is_named(party, decks):
    decks.append(Deck.arranged("2s Kd Kc 9h Js", "2h Kh Ks 9d Jc"))
    ann = heads_up(party, "wild-draw")
    expect(ann.locator(".held .card.wild")).to_have_count(1)
    expect(ann.locator(".best")).to_contain_text("three kings")
    expect(ann.locator(".top-bar")).to_contain_text("Wild: 2, 3, 4, 5, 6")


def test_the_sides_are_named_as_the_game_names_them(party):
    ann = heads_up(party, "7-27")
    expect(ann.locator(".best dt")).to_have_text(["27", "7"])


def test_the_price_is_on_the_button_and_is_what_is_bet(party):
    ann = heads_up(party, "wild-draw")
    _, decision = party.play(staying, until=anns())
    bet = ann.locator('[data-choice="bet"]')
    expect(bet).to_have_text("Bet 5c")
    tap(ann, "More")
    expect(bet).to_have_text("Bet 10c")
    tap(ann, "50c")
    press(bet)
    party.answered(decision)
    assert lines(party)[-1] == "Ann bets 50c."


def test_a_typed_raise_is_never_changed_and_a_huge_one_or_an_all_in_asks_once(party):
    ann = heads_up(party, "nl-holdem")
    _, decision = party.play(staying, until=anns())
    field, button = ann.get_by_role("textbox", name="Amount"), ann.locator('[data-choice="raise"]')
    expect(field).to_have_value("0.50")
    for text, objection in [("1,33", "try $1.30 or $1.35"), ("75", "For 75c, type 0.75")]:
        field.fill(text)
        field.blur()
        expect(ann.locator(".objection")).to_contain_text(objection)
        expect(field).to_have_value(text)
        expect(button).to_be_disabled()
    assert_accessible(ann)
    ann.set_viewport_size({"width": 640, "height": 360})
    field.fill("15")
    assert field.bounding_box()["width"] > 80
    assert_fits(ann)
    press(button)
    expect(button).to_have_text("Raise to $15? So much? Tap again")
    tap(ann, "Max")
    expect(button).to_have_text("Raise to $20 · all in")
    press(button)
    expect(button).to_have_text("Raise to $20? All in. Tap again")
    press(button)
    party.answered(decision)


def test_cards_are_rolled_in_the_order_that_they_were_tapped(party):
    ann = heads_up(party, "canadian-draw")
    _, decision = party.play(staying, until=anns("stack"))
    order = decision["choices"][0]["cards"]["among"][::-1]
    for card in order:
        ann.locator(f'.pickable:has([data-card="{card}"])').tap()
    assert_accessible(ann)
    press(ann.locator('[data-choice="stack"]'))
    party.answered(decision)
    party.play(staying, until=anns("declare"))
    showing = ann.get_by_role("group", name="Showing cards").locator("[data-card]")
    assert showing.evaluate_all("cards => cards.map((card) => card.dataset.card)") == order[:4]


def test_a_fold_takes_a_second_tap_and_a_double_tap_counts_once(party):
    ann = party.join("Ann", host=True, prepare=with_script(STILL_CLOCK, hurried=False))
    party.add_extras("Bob")
    party.start("wild-draw")
    _, decision = party.play(staying, until=anns())
    fold = ann.locator('[data-choice="fold"]')
    fold.tap()
    expect(fold).to_have_text("Fold")
    ann.evaluate("moment += 1000")
    fold.tap()
    fold.tap()
    expect(fold).to_contain_text("Checking is free")
    assert party.next_turn() == ("Ann", decision)

    ann.evaluate("moment += 1000")
    ann.locator('[data-choice="check"]').evaluate("button => { button.click(); button.click(); }")
    party.answered(decision)
    assert lines(party).count("Ann checks.") == 1
    assert not any('"refused"' in frame for frame in party.frames["Ann"])


def test_check_or_fold_in_advance_checks_when_it_is_free_and_folds_to_a_bet(party):
    ann = heads_up(party, "cincinnati")
    for choice, outcome in [("check", "Ann checks."), ("bet", "Ann folds.")]:
        turn = party.play(staying, until=lambda name, _: name == "Bob" and opens_the_round(party))
        ann.get_by_label("Check or fold").tap()
        party.act(*turn, choice)
        party.watcher.until(lambda snapshot, outcome=outcome: outcome in snapshot["lines"][-2:])
    expect(ann.locator(".status")).to_contain_text("Bob wins")


def opens_the_round(party):
    return not any(seat["last"] for seat in party.watcher.catch_up()["view"]["seats"])


def test_the_clock_interrupts_whatever_is_open_and_a_vote_to_stop_splits_the_pot(party):
    ann = heads_up(party, "wild-draw")
    tap(ann, "Menu")
    party.server.advance(15 * 60)
    expect(ann.locator("dialog")).to_have_count(0)
    assert_accessible(ann)
    tap(ann, "Stop and split the pot")
    party.extras["Bob"].do("vote", vote=party.table["ballot"]["number"], go_on=False)
    expect(ann.locator(".sentence")).to_contain_text("share 20c equally")


def test_a_card_is_asked_for_named_and_bid_on_by_tapping(party):
    ann = heads_up(party, "auction")
    turn = party.play(staying, until=anns("auction"))
    party.act(*turn, turn[1]["choices"][-1]["id"])
    turn = party.next_turn()
    assert_accessible(ann)
    party.act(*turn, "name:0")
    party.act(*party.next_turn(), "agree")
    expect(ann.locator(".for-sale")).to_contain_text("Bob's card")
    party.act(*party.next_turn(), "bid")
    expect(ann.get_by_role("group", name="Hidden cards").locator("[data-card]")).to_have_count(2)


def test_hold_to_peek_shows_the_cards_only_while_they_are_pressed(party):
    ann = heads_up(party, "holdem")
    menu(ann, "My settings")
    ann.get_by_label("Hold to peek").tap()
    ann.get_by_label("Four-colour deck").tap()
    colours = ann.locator("dialog .card").evaluate_all(
        "cards => cards.map((card) => getComputedStyle(card).color)"
    )
    assert len(set(colours)) == 4
    ann.reload()
    expect(ann.locator(".held .card.back")).to_have_count(2)
    expect(ann.locator(".best")).to_have_count(0)
    ann.locator(".peek").hover()
    ann.mouse.down()
    expect(ann.locator(".held [data-card]")).to_have_count(2)
    ann.mouse.up()
    expect(ann.locator(".held [data-card]")).to_have_count(0)


def test_a_hand_is_played_by_keyboard_alone(party):
    ann = party.join("Ann", "laptop", host=True)
    party.add_extras("Bob")
    party.start("five-card-draw")
    while turn := party.play(staying, until=lambda name, _: name == "Ann"):
        _, decision = turn
        if decision["topic"] == "draw":
            ann.keyboard.press("1")
            ann.keyboard.press("3")
            expect(ann.locator('[data-choice="draw"]')).to_have_text("Replace 2")
        for key in {"bet": ["c"], "draw": ["Tab", "Tab", "Enter"], "muck": ["Tab", "Enter"]}[
            decision["topic"]
        ]:
            if key == "Tab":
                expect(ann.locator(".dock:focus-within")).to_have_count(1)
            ann.keyboard.press(key)
        party.answered(decision)
    ann.keyboard.press("?")
    expect(ann.locator(".rules-card")).to_contain_text("Who wins")
    ann.keyboard.press("Escape")
    expect(ann.locator("dialog")).to_have_count(0)


def test_the_phone_chimes_and_buzzes_on_its_turn(party):
    ann = heads_up(party, "holdem", prepare=lambda page: page.add_init_script(ALERTS))
    party.play(staying, until=anns())
    expect(ann).to_have_title("● Your turn · Poker night · homegame")
    ann.wait_for_function("() => alerts.includes('buzz') && alerts.includes('chime')")


def test_cards_and_chips_move_unless_motion_is_reduced(party):
    still = party.join("Ann", host=True, prepare=with_script(COUNT_FLIGHTS))
    moving = party.join("Bob", prepare=with_script(COUNT_FLIGHTS), reduced_motion="no-preference")
    moving.evaluate("moves = 0")
    party.start("holdem")
    name, decision = party.next_turn()
    party.act(name, decision, "call")
    moving.wait_for_function("() => moves > 3")
    expect(still.locator(".pot")).to_contain_text("50c")
    assert still.evaluate("moves") == 0


def test_chat_stays_text_and_obeys_the_dealers_option(party):
    pages = {name: party.join(name, host=name == "Ann") for name in ("Ann", "Bob")}
    tap(pages["Ann"], "Chat")
    pages["Ann"].get_by_label("Say something").fill("<b>good luck</b>")
    tap(pages["Ann"], "Send")
    tap(pages["Bob"], "Chat, 1 new")
    expect(pages["Bob"].locator(".message")).to_have_text("Ann <b>good luck</b>")
    tap(pages["Bob"], "Close")
    assert_accessible(pages["Ann"])
    tap(pages["Ann"], "Close")

    tap(pages["Ann"], "Start the night")
    dealer = pages[party.dealer()]
    tap(dealer, "Call a game")
    dealer.get_by_role("searchbox").fill("auction")
    press(dealer.locator('[data-game="auction"]'))
    press(dealer.locator(".dealers-options summary"))
    press(dealer.get_by_label("None"))
    assert_accessible(dealer)
    tap(dealer, "Call Auction")
    party.until(lambda table: table["phase"] == "reading")
    party.move_on("reading")
    expect(pages["Ann"].locator(".room")).to_have_attribute("data-phase", "playing")
    tap(pages["Ann"], "Chat")
    reason = json.loads(next(text for text in reversed(party.frames["Ann"]) if "chat_off" in text))
    expect(pages["Ann"].locator(".sheet-foot")).to_have_text(reason["snapshot"]["you"]["chat_off"])
