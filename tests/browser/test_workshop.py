"""Inventing a game and changing the house rules, on a phone."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from serving import UNHURRIED, running_server

from browser.checks import assert_accessible, assert_no_sideways_scroll
from browser.party import Party, hurry, press, staying, tap
from homegame.rules.catalogue import Catalogue
from homegame.rules.verbs.draws import Draw

SHORT_PLAYTESTS = replace(UNHURRIED, playtest_hands=6, playtest_seconds=100)


@pytest.fixture
def server(data_dir):
    with running_server(data_dir) as server:
        yield server


def button(within, name, **how):
    return within.get_by_role("button", name=name, **how)


def do(within, *names):
    """Press the buttons whose names begin so, one after another."""
    for name in names:
        press(button(within, re.compile(rf"^{re.escape(name)}")))


def show(page, pane):
    page.get_by_role("radio", name=pane, exact=True).check()


def start(page, game):
    press(page.locator(f'[data-game="{game}"]'))
    expect(page.locator(".file-form")).to_be_visible()


def field(page, path):
    return page.locator(f'[data-path="{path}"]')


def file_text(page):
    """Once it has caught up with the form."""
    return page.locator(".file textarea:not([readonly])").input_value()


def written(page):
    return Catalogue().parse_game(file_text(page))


def look(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def invent_wild_cross(page):
    start(page, "fiery-cross")
    do(page, "Name and players")
    page.get_by_role("textbox", name="Name").fill("Wild Cross")
    do(page, "Wild cards")
    do(field(page, "wild.board"), "Card 5")
    do(page, "The play", "12 Turn card 5", "Add a step after this", "Draw or buy")
    page.get_by_label("Price of each card").select_option(label="Blue chip (50c)")


@pytest.mark.long
def test_a_game_invented_with_the_form_is_playtested_accepted_played_and_kept(data_dir, screen):
    with running_server(data_dir, limits=SHORT_PLAYTESTS) as server, Party(server, screen) as party:
        ann, bob = party.join("Ann", host=True), party.join("Bob")
        bob.goto(f"{server.url}/workshop")
        invent_wild_cross(bob)
        look(bob)
        show(bob, "Rules card")
        expect(bob.locator(".rules-card")).to_contain_text("50c")

        do(bob, "Playtest", "Start the playtest")
        expect(bob.get_by_text("6 bots played 6 hands.")).to_be_visible(timeout=180_000)
        expect(bob.locator(".finding .bar-chart").first).to_be_visible()
        look(bob)
        do(bob, "Close", "Play it", "Propose it to the table")
        expect(bob.get_by_text("Proposed.")).to_be_visible()
        look(bob)
        bob.get_by_role("link", name="Back to the table").tap()
        tap(ann, "Read it")
        tap(ann, "Accept")

        party.until(lambda table: not table["proposals"])
        party.watcher.do("start")
        party.deal("wild-cross")
        name, purchase = party.play(until=lambda _, decision: decision["topic"] == "draw")
        assert purchase["choices"][-1]["cards"]["most"] == 1
        party.act(name, purchase, purchase["choices"][-1]["id"])
        party.play(staying)
        assert party.table["phase"] == "showdown"
        assert sum(seat["chips"] for seat in party.table["seats"]) == 4000

    with running_server(data_dir) as server:
        page = screen(f"{server.url}/workshop")
        start(page, "wild-cross")
        cross, game = Catalogue().game("fiery-cross"), written(page)
        assert (game.name, game.wild.board, game.board) == ("Wild Cross", 5, cross.board)
        assert game.steps == (*cross.steps[:12], Draw(1, price="blue chip"), *cross.steps[12:])


def test_a_step_moves_into_a_repeat_and_out_again_with_all_that_was_typed(server, phone):
    page = phone(f"{server.url}/workshop")
    start(page, "five-card-draw")
    deal, bet, draw, last = written(page).steps
    do(page, "The play", "3 ", "Add a step after this", "Repeat some steps")
    repeat = written(page).steps[3]
    do(page, "3 ", "Move into step 4")
    expect(field(page, "steps.2.steps").locator(".open > .fold-head")).to_be_focused()
    look(page)
    assert written(page).steps == (deal, bet, replace(repeat, steps=(draw, *repeat.steps)), last)
    do(page, "Move out, after step 3", "5 ", "Move into step 3")
    assert written(page).steps == (deal, bet, replace(repeat, steps=(*repeat.steps, last)), draw)
    do(page, "Move out, before step 3")
    assert written(page).steps == (deal, bet, last, repeat, draw)


def test_a_pot_is_split_between_any_two_halves_at_one_tap(server, phone):
    page = phone(f"{server.url}/workshop")
    start(page, "omaha-8")
    before = written(page).pot
    do(page, "Who wins")
    another_way = page.get_by_role("switch", name="Split the pot another way")
    another_way.check()
    field(page, "pot.second.called").get_by_role("textbox").fill("eights")
    assert written(page).pot.written == {
        "first": before.high,
        "second": replace(before.low, called="eights"),
    }
    another_way.uncheck()
    assert written(page).pot == replace(before, low=replace(before.low, called="eights"))


@pytest.mark.long
def test_the_same_proposal_from_tom_is_refused_with_the_house_rule(server, screen):
    with Party(server, screen) as party:
        tom = party.join("Tom")
        tom.goto(f"{server.url}/workshop")
        invent_wild_cross(tom)
        do(tom, "Play it", "Propose it to the table")
        expect(tom.get_by_role("alert")).to_contain_text('House rule: "No new games from Tom."')
        look(tom)
        assert party.table["proposals"] == []


def test_with_no_table_and_no_seat_a_draft_outlives_a_reload_and_is_tried_against_bots(server, phone):
    page = phone(f"{server.url}/workshop", prepare=hurry)
    page.locator("[data-game]").first.wait_for()
    look(page)
    invent_wild_cross(page)
    text = file_text(page)
    page.reload()
    assert file_text(page) == text
    do(page, "Drafts and other games")
    start(page, "razz")
    do(page, "Drafts and other games", "Wild Cross")
    assert file_text(page) == text
    do(page, "Play it", "Try it against bots")
    expect(page.locator(".room")).to_contain_text("Wild Cross")


def test_a_problem_shows_at_its_field_and_its_line_and_either_side_can_mend_it(server, screen):
    page = screen(f"{server.url}/workshop", "laptop")
    start(page, "fiery-cross")
    box, good = page.get_by_label("The file's text"), file_text(page)
    assert page.locator(".file-form").bounding_box()["y"] == page.locator(".file").bounding_box()["y"]
    box.fill("wild.board = 9\n" + good)
    do(page, "Wild cards")
    expect(field(page, "wild.board").locator(".problem")).to_contain_text("The board has no place 9")
    expect(page.locator(".copy .wrong")).to_have_text("wild.board = 9")
    expect(button(page, "Playtest")).to_be_disabled()
    look(page)
    do(field(page, "wild.board"), "Card 2")
    assert written(page).wild.board == 2
    expect(page.locator(".rules-card")).to_contain_text("Wild cards")

    box.fill("bord = 1\n" + good)
    expect(page.get_by_role("region", name="Form").get_by_text('Line 1: Unknown key "bord"')).to_be_visible()
    expect(button(page, "Name and players")).to_be_disabled()
    assert_accessible(page)
    do(page, "Undo")
    assert written(page).wild.board == 2


@pytest.mark.long
def test_steps_are_moved_added_and_removed_by_keyboard_inside_repeats_and_specials(server, phone):
    page = phone(f"{server.url}/workshop")
    start(page, "baseball")
    do(page, "The play", "5 Repeat twice")
    page.keyboard.press("Tab")
    for _ in range(2):
        expect(button(page, "Move up")).to_be_focused()
        page.keyboard.press("Enter")
    repeated = field(page, "steps.2.steps")
    do(repeated, "1 Deal 1 up", "Move down", "Add a step to repeat", "Discard", "1 Bet", "Remove")
    do(page, "Special cards", "1 Threes dealt face up", "Add a step for that player")
    expect(button(page, "Betting round")).to_have_count(0)
    look(page)
    do(page.get_by_role("dialog"), "Deal Cards")
    do(field(page, "specials.0.then"), "Card 1 is face up", "Move up")
    game = written(page)
    assert [step.verb for step in game.steps[2].steps] == ["deal", "discard"]
    assert [step.verb for step in game.specials[0].then] == ["deal", "pay"]
    assert game.specials[0].then[0].deal == "down"
    look(page)


def test_a_board_is_drawn_by_tapping_and_whatever_names_a_place_follows_it(server, phone):
    page = phone(f"{server.url}/workshop")
    start(page, "fiery-cross")
    do(page, "Wild cards")
    do(field(page, "wild.board"), "Card 5")
    do(page, "Wild cards", "The board", "Row 2, column 4: card 1", "Row 3, column 6: empty", "Add a line")
    do(page.get_by_role("group", name="Line 3"), "Card 1", "Card 5")
    expect(field(page, "board.layout")).to_contain_text("Place 5 is never turned.")
    do(page, "1 problem")
    expect(field(page, "board.layout").locator(".problem")).to_be_focused()
    look(page)
    do(page, "The play", "12 Bet", "Add a step after this", "Turn board cards")
    game = written(page)
    assert game.board.rows == ((3, 4, 1, 5), (0, 2, 0, 0))
    assert (game.board.lines, game.wild.board) == (((4, 2), (3, 4, 1), (1, 5)), 4)
    assert [step.turn for step in game.steps if step.verb == "turn"] == [(1,), (2,), (3,), (4,), (5,)]


@pytest.mark.long
def test_points_a_holding_that_takes_all_and_an_option_are_set_with_the_form(server, phone):
    page = phone(f"{server.url}/workshop")
    start(page, "7-27")
    do(page, "Dealer's options")
    page.get_by_role("textbox", name="A new option").fill("Lucky sevens")
    page.keyboard.press("Enter")
    do(page, "Who wins")
    field(page, "pot.high.to").get_by_role("textbox").fill("33½")
    page.get_by_role("combobox", name="Give points to").select_option(label="Queen of spades")
    do(page, "Add: Give points to")
    page.get_by_role("textbox", name="Queen of spades").clear()
    page.keyboard.type("½ or -13")
    do(page, "Add a holding", "At least these cards")
    do(field(page, "takes_all"), "More choices")
    page.get_by_label("The ranks").fill("7 7 7")
    page.get_by_label("Only if the dealer says yes to").select_option(label="Lucky sevens")
    game = written(page)
    assert (game.pot.high.to, game.points["Qs"]) == (33.5, (0.5, -13))
    assert (game.takes_all[1].holding, game.takes_all[1].with_option) == ("7 7 7", "lucky_sevens")
    look(page)


def test_a_file_from_notepad_is_imported_saved_by_the_host_and_exported(server, phone, data_dir):
    page = phone(f"{server.url}/workshop#owner={server.owner}")
    text = '# Zoë’s\nname = "Zoë’s Draw"\nextends = "five-card-draw"\n'

    def upload(content):
        page.get_by_label("Import a file").set_input_files(
            {"name": "zoe.txt", "mimeType": "text/plain", "buffer": content}
        )

    upload(b"")
    expect(page.get_by_role("alert")).to_contain_text('"zoe.txt" is empty')
    upload(f"{text}seets = 5".encode())
    expect(page.locator(".pane.shown .problem")).to_contain_text(re.compile('Line 4: .*"seets"'))
    do(page, "Drafts and other games")
    upload(text.replace("\n", "\r\n").encode("utf-16"))
    do(page, "Play it", "Add it to our games")
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(page.locator(".whereabouts")).to_contain_text("Saved on the host's computer")
    do(page, "Close", "Name and players")
    button(page, "Fewer", exact=True).tap()
    expect(page.locator(".whereabouts")).to_contain_text("Only in this browser")
    do(page, "Play it", "Replace the saved game")
    button(page, "Replace", exact=True).tap()
    expect(page.get_by_text("Saved.")).to_be_visible()
    do(page, "Close")
    with page.expect_download() as exported:
        do(page, "Export as a file")
    assert exported.value.suggested_filename == "zoes-draw.toml.txt"  # Chromium would block a .toml
    saved = (data_dir / "games/zoes-draw.toml").read_text("utf-8")
    assert exported.value.path().read_text("utf-8") == saved == text + "seats = 5\n"


def test_the_host_changes_the_house_rules_and_the_table_is_told(server, screen, data_dir):
    with Party(server, screen) as party:
        bob = party.join("Bob")
        host = screen(f"{server.url}/house#owner={server.owner}")
        do(host, "Stakes", "Home Spread")
        host.get_by_label("Largest bet").fill("1c")
        expect(field(host, "stakes.home.big")).to_contain_text(
            "Home stakes: the largest bet, 1c, must be at least the least bet, 5c."
        )
        expect(button(host, "Save")).to_be_disabled()
        host.get_by_label("Largest bet").fill("1,50")
        look(host)
        host.reload()
        do(host, "The house", "Bans", "The clock", "Single games", "Murder")
        host.get_by_label("Currency").fill("CHF")
        host.get_by_label("Players who cannot propose").fill("Tom\nBob\n")
        host.get_by_role("switch", name="Put long hands to a vote").uncheck()
        look(host)
        do(host, "Save")
        expect(bob.get_by_text("The house rules change from the next hand").first).to_be_attached()
        house = Catalogue(data_dir).house()
        assert (house.cents(house.stakes["home"].big), house.currency, house.clock) == (150, "CHF", None)
        assert house.bans.new_games_from == ("Tom", "Bob")

        bob.goto(f"{server.url}/house")
        do(bob, "The clock")
        bob.get_by_role("switch").check()
        show(bob, "As it reads")
        expect(bob.locator(".preview")).to_contain_text("15 minutes")
        expect(button(bob, "Save")).to_be_disabled()
        look(bob)


def test_the_house_editor_leads_to_a_problem_mends_a_ban_and_sets_usual_options(server, phone, data_dir):
    page = phone(f"{server.url}/house#owner={server.owner}")
    do(page, "Stakes", "Home Spread")
    page.get_by_label("Least bet").fill("0.30")
    do(page, "2 problems")
    problem = field(page, "games.anaconda.big").locator(".problem")
    expect(problem).to_be_focused()
    expect(problem).to_contain_text("Anaconda: the largest bet, 25c,")
    field(page, "stakes.home.small").get_by_role("textbox").fill("0.05")

    do(page, "Bans", "Usual options")
    page.get_by_label("Games that cannot be called").fill("4-14\nBasebal")
    do(page, "Ban Baseball")
    for path, label in [
        ("options", "High hand takes all"),
        ("options", "Ante"),
        ("games.anaconda.options", "Low hand takes all"),
    ]:
        field(page, path).get_by_role("combobox").select_option(label=label)
        do(field(page, path), "Add")
    field(page, "options.ante").get_by_role("textbox").press_sequentially(".25")
    look(page)
    do(page, "Save")
    expect(page.get_by_text("No changes")).to_be_visible()
    house = Catalogue(data_dir).house()
    assert house.bans.games == ("4-14", "Baseball")
    assert house.options == {"high_only": True, "ante": "25c"}
    assert house.games["anaconda"].options == {"high_only": False, "low_only": True}
