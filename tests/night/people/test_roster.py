import shutil

import pytest

from homegame.night.club import Club
from homegame.night.storage import database, people
from tests.night.people.records import record
from tests.released.test_stored_nights import FOLDER


def everybody(club):
    with club._store.one_moment() as sql:
        return {person.name: person for person in people.roster(sql).records.values()}


def test_whoever_sits_down_is_a_person_and_a_bot_is_not(evening):
    evening.start("Ann", "Bob", bots=1)
    rows = {row.name: row.person for row in evening.table.ledger().rows}
    assert rows == {"Ann": 1, "Bob": 2, "Sprocket": None}
    assert [(row.name, row.person) for row in record(evening.club, "a", BOB=3, Di=-3).rows] == [
        ("Bob", 2),
        ("Di", 3),
    ]


def test_a_person_goes_with_his_only_night_and_his_number_is_not_used_again(evening):
    record(evening.club, "a", Di=3, Bbo=-3)
    night = record(evening.club, "a", Di=3, Bob=-3).night
    assert {name: person.id for name, person in everybody(evening.club).items()} == {"Di": 1, "Bob": 3}
    evening.club.books.forget(night)
    assert everybody(evening.club) == {}


@pytest.mark.parametrize("file", ["format-1.db", "seven-tables.db"])
def test_the_players_of_format_1_become_one_person_for_each_name(file, data_dir):
    shutil.copyfile(FOLDER / file, data_dir / database.FILE_NAME)
    with Club(data_dir) as club:
        known = everybody(club)
        for stored in club._store.all_nights():
            rows = {row.name: row.person for row in club.books.ledger(stored.id).rows}
            assert rows == {
                player.name: None if player.bot or stored.kind == "practice" else known[player.name].id
                for player in stored.state.players
            }
        assert record(club, "new", Newcomer=3, Ann=-3).rows[0].person == len(known) + 1
