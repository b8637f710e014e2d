"""Making houses and rotations, on a phone."""

from playwright.sync_api import expect

from browser.party import menu, press
from browser.screens import tap_twice
from browser.test_workshop import button, do, field, look
from homegame.rules.catalogue import Catalogue


def test_the_host_makes_a_rotation_and_a_house_and_the_table_offers_them(party, data_dir):
    ann = party.join("Ann", host=True)
    page = party.open("Editor", f"{party.server.url}/house#owner={party.server.owner}")
    do(page, "New", "Pick the games yourself")
    page.get_by_role("textbox", name="Name").fill("Horse")
    for game in ("Razz", "Deuce-to-Seven Triple Draw"):
        press(button(page, "Add a game", exact=True))
        page.get_by_label("Game", exact=True).select_option(label=game)
    do(page, "Move up")
    expect(field(page, "name")).to_contain_text("There is already a rotation called HORSE")
    page.get_by_role("textbox", name="Name").fill("Low Night")
    page.reload()
    page.get_by_label("Hands of each game").fill("3")
    look(page)
    expect(button(page, "Save")).to_be_enabled()
    tap_twice(button(page, "Save"))
    expect(button(page, "Remove Low Night")).to_be_visible()
    rotation = Catalogue(data_dir).rotation("low-night")
    assert (rotation.games, rotation.hands) == (("2-7-triple-draw", "razz"), 3)

    do(page, "New", "A copy of Casino", "Save")
    expect(button(page, "Remove My Casino")).to_be_visible()
    menu(ann, "Table")
    ann.get_by_role("combobox", name="Games").select_option(label="Low Night")
    expect(ann.get_by_role("option", name="My Casino")).to_be_attached()
    party.until(lambda table: table["settings"]["rotation"] == "low-night")

    do(page, "Remove My Casino")
    do(page.locator("dialog"), "Remove")
    expect(page.get_by_role("option", name="My Casino")).to_have_count(0)
    page.get_by_label("House or rotation").select_option(label="Low Night")
    do(page, "Remove Low Night")
    do(page.locator("dialog"), "Remove")
    expect(page.get_by_role("alert")).to_contain_text("is using Low Night")
