"""`format-1.db` was written by the first release, in the middle of a hand. Every later one must open it.

Never make the file again. A new format adds a migration, and a file of its own beside this one.
"""

import shutil
from pathlib import Path

import pytest
from evening import Evening

from homegame.cards import format_cards
from homegame.night import commands as c
from homegame.night.storage import database

LINK = "vZ4-Q4K8qs6swIVAWc9bOg"


@pytest.fixture
def stored(data_dir):
    shutil.copyfile(Path(__file__).with_name("format-1.db"), data_dir / database.FILE_NAME)
    with Evening(data_dir, link=LINK) as evening:
        yield evening


def test_every_format_has_a_stored_night():
    formats = {path.stem for path in Path(__file__).parent.glob("format-*.db")}
    assert formats == {f"format-{number + 1}" for number in range(len(database.MIGRATIONS))}


def test_the_hand_in_play_goes_on_with_the_same_cards(stored):
    view = stored.see("Bob").view
    assert (stored.public.hand, stored.awaited, view.pot) == (10, "Cy", 65)
    assert format_cards(view.seats[0].down) == "3c 8c 2d 2c"
    stored.play_out()
    assert format_cards(stored.see().view.board) == "Ad 2h Ks Th 8s"
    assert stored.row("Bob").net == 20


def test_the_ledger_and_the_standings_are_as_they_were(stored):
    assert [(row.name, row.bought_in, row.net, row.due) for row in stored.table.ledger().rows] == [
        ("Cy", 2500, 75, 43),
        ("Zoë", 2000, 73, 42),
        ("Ann", 2000, 0, 0),
        ("Sprocket", 2000, -63, 0),
        ("Bob", 2000, -85, -85),
    ]
    (standings,) = stored.club.books.standings()
    assert {record.name: record.total for record in standings.players} == {
        "Bob": 415,
        "Cy": 43,
        "Zoë": 42,
        "Ann": -500,
    }


def test_every_past_hand_can_be_stepped_through(stored):
    hands = stored.table.past_hands()
    assert len(hands) == 9
    for hand in hands:
        steps = stored.table.replay(stored.who("Zoë"), hand.number).steps
        assert sum(pot.amount for pot in steps[-1].view.settlement.pots) == hand.pot


def test_the_settings_the_chat_and_a_waiting_proposal_are_kept(stored):
    table = stored.public
    assert (table.settings.turn_seconds, table.chat[0].text) == (60, "back in five")
    stored.do("Ann", c.Judge(table.proposals[0].number, accept=True))
    assert stored.club.catalogue.game("Deuces Cross").wild.ranks == ("2",)
