"""`format-2.db`: a night that has ended, an imported one, a part payment, and Guts in its second deal."""

import pytest

from homegame.cards import format_cards
from homegame.night import commands as c
from tests.night.people.records import OWNER, totals
from tests.released.test_stored_nights import resumed


@pytest.fixture
def stored(data_dir):
    with resumed("format-2.db", "yYIhwKFQo-2-eeXwYKgfsg", data_dir) as evening:
        yield evening


def test_the_club_keeps_its_link_its_people_and_its_tab(stored):
    club = stored.club
    assert club.link.key == "YzsBgTsNfzD_JIfiPUW5JA"
    assert totals(club) == {"Bob": (2, 2183), "Ann": (2, -873), "Cy": (2, -1310)}
    assert [(debt.payer.name, debt.amount) for debt in club.tab.statement(OWNER).accounts[0].debts] == [
        ("Ann", 873),
        ("Cy", 1060),
    ]
    assert club.recaps.of(1).awards[0].who == "Bob"


def test_the_deal_in_play_goes_on_with_its_cards_its_orbit_and_its_shared_phone(stored):
    view = stored.see("Ann").view
    assert (view.series.deal, view.pot, format_cards(view.seats[view.seat].down)) == (2, 40, "Ah 9h")
    assert (stored.public.orbit.hands_left, stored.seat("Di").plays_on) == (3, "Bob's phone")
    stored.act("out")
    for player in stored.see("Bob").you.shared:
        stored.do("Bob", c.Uncover(player))
        stored.do("Bob", stored.command_for("Bob", "out"))
    assert stored.see().view.settlement.winnings[stored.public.lineup.index(stored.id("Cy"))] == 40
