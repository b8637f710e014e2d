"""A file that is broken in play, and a table that was left for a week."""

import pytest
from playwright.sync_api import expect

from browser.party import tap
from homegame.files import write_text


@pytest.mark.long
def test_the_host_is_told_of_a_broken_house_and_next_week_both_find_the_new_night(party, data_dir):
    ann, bob = party.join("Ann", host=True), party.join("Bob")
    write_text(data_dir / "houses/home.toml", "name = ")
    expect(warning := ann.get_by_role("alert")).to_contain_text("last good rules")
    expect(bob.get_by_role("alert")).to_have_count(0)
    tap(ann, "OK")
    expect(warning).to_have_count(0)

    party.start("holdem")
    party.server.clock.advance(7 * 24 * 3600)
    party.server.call(lambda context: context.rooms.look_around())
    tap(ann, "Start a new night")
    expect(ann.get_by_text("Welcome back, Ann")).to_be_visible()
    [tonight] = party.server.context.club.tables
    assert tonight.link in ann.url
    bob.reload()
    bob.get_by_role("link", name="Go to tonight's table").click()
    bob.wait_for_url(f"**/table#t={tonight.link}")
