"""Databases that the first release wrote in the middle of a hand. Every later one must open them.

`format-1.db` is one long night. `seven-tables.db` holds tables stopped at unlike moments and a night with
real chips; `seven-tables.json` is what that release showed of them, and how it played on.

Never make these files again. A new format adds a migration, and a file of its own beside them.
"""

import json
import shutil
from pathlib import Path

import pytest
from evening import Evening

from homegame import wire
from homegame.cards import format_cards
from homegame.engine.decisions import Answer
from homegame.night import commands as c
from homegame.night.storage import database
from homegame.night.storage.seals import unseal

FOLDER = Path(__file__).with_name("nights")
RELEASED = json.loads((FOLDER / "seven-tables.json").read_text(encoding="utf-8"))
TABLES = RELEASED["tables"]


def resumed(file, link, data_dir):
    shutil.copyfile(FOLDER / file, data_dir / database.FILE_NAME)
    return Evening(data_dir, link=link)


@pytest.fixture
def stored(data_dir):
    with resumed("format-1.db", "vZ4-Q4K8qs6swIVAWc9bOg", data_dir) as evening:
        yield evening


@pytest.fixture
def evening(table, data_dir):
    with resumed("seven-tables.db", TABLES[table]["link"], data_dir) as evening:
        yield evening


def assert_as_released(value, released):
    """As JSON they are the same, but for fields that have been added since."""

    def trimmed(now, then):
        if isinstance(now, dict) and isinstance(then, dict):
            return {key: trimmed(now[key], then[key]) for key in then if key in now}
        if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
            return list(map(trimmed, now, then))
        return now

    assert trimmed(json.loads(wire.encode(value)), released) == released


def test_every_format_has_a_stored_night():
    formats = {path.stem for path in FOLDER.glob("format-*.db")}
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
        steps = stored.replay("Zoë", hand.number).steps
        assert sum(pot.amount for pot in steps[-1].view.settlement.pots) == hand.pot


def test_the_settings_the_chat_and_a_waiting_proposal_are_kept(stored):
    table = stored.public
    assert (table.settings.turn_seconds, table.chat[0].text) == (60, "back in five")
    stored.do("Ann", c.Judge(table.proposals[0].number, accept=True))
    assert stored.club.catalogue.game("Deuces Cross").wild.ranks == ("2",)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_resumes_as_each_viewer_saw_it(evening, table):
    for name, snapshot in TABLES[table]["seen"].items():
        assert_as_released(evening.see(name), snapshot)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_plays_on_to_the_same_stacks_and_ledger(evening, table):
    for name, move in TABLES[table]["moves"]:
        if name:
            evening.do(name, wire.decode(json.dumps(move), c.Command))
        else:
            evening.table.answer_for_bot(evening.table.bot_turns()[0], wire.decode(json.dumps(move), Answer))
    assert evening.table.phase == "showdown"
    assert {seat.name: seat.chips for seat in evening.public.seats} == TABLES[table]["stacks"]
    assert_as_released(evening.table.ledger(), TABLES[table]["ledger"])


@pytest.mark.parametrize("table", [table for table in TABLES if TABLES[table]["past"]])
def test_past_hands_are_told_as_they_were(evening, table):
    assert_as_released(evening.table.past_hands(), TABLES[table]["past"])
    for number, released in TABLES[table]["replays"].items():
        replay = evening.replay("Ann", int(number))
        lines = [step.lines for step in replay.steps]
        assert_as_released(
            {"lines": lines, "view": replay.steps[-1].view, "showdown": replay.showdown}, released
        )


@pytest.mark.parametrize("table", ["bots"])
def test_nights_for_money_for_practice_and_with_real_chips_are_booked_as_they_were(evening):
    books, released = evening.club.books, RELEASED["books"]
    chips = books.ledger(released["chips"]["night"])
    assert_as_released({"nights": books.nights(), "standings": books.standings(), "chips": chips}, released)


@pytest.mark.parametrize("table", ["a pass half made"])
def test_a_request_that_is_sent_again_after_an_upgrade_counts_once(evening):
    assert not evening.do("Ann", c.Correct(1, 2, 100, "pizza"), id="tap")


@pytest.mark.parametrize("table", TABLES)
def test_a_night_is_written_with_the_fields_that_it_was_read_with(evening):
    store, night = evening.club._store, evening.table.night
    (sealed,) = store.connection.execute("SELECT state FROM nights WHERE id = ?", (night,)).fetchone()
    assert_as_released(store.night(night).state, json.loads(unseal(sealed)))
