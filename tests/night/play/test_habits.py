"""What a new night takes over from the last."""

import pytest

from homegame.files import write_text
from homegame.night import commands as c

GARAGE = 'name = "Garage"\nextends = "home"\nbuy_in = "{}"\n'


def next_week(evening, **given):
    evening.do("Ann", c.EndNight(now=True))
    evening.restart()
    return evening.club.next_table(**given).settings


def test_a_new_night_has_the_last_ones_title_house_buy_in_clock_and_rotation(evening):
    evening.do(
        "Ann", c.Configure(title="Fridays", house="casino", buy_in=12_300, turn_seconds=45, rotation="horse")
    )
    last = evening.table.settings
    assert next_week(evening) == last
    assert (last.title, last.house, last.buy_in, last.rotation) == ("Fridays", "casino", 12_300, "horse")


def test_a_house_that_is_asked_for_wins_and_brings_its_own_buy_in(evening):
    evening.do("Ann", c.Configure(title="Fridays", house="casino", buy_in=12_300, turn_seconds=45))
    new = next_week(evening, house="home")
    assert (new.title, new.house, new.buy_in, new.turn_seconds) == ("Fridays", "home", 2000, 45)


@pytest.mark.parametrize(("set_by_host", "expected"), [(3000, 5000), (3500, 3500)])
def test_a_buy_in_that_was_the_houses_follows_an_edit_of_the_house(evening, data_dir, set_by_host, expected):
    write_text(file := data_dir / "houses/garage.toml", GARAGE.format("$30"))
    evening.do("Ann", c.Configure(house="garage", buy_in=set_by_host))
    evening.do("Ann", c.EndNight(now=True))
    write_text(file, GARAGE.format("$50.00"))
    assert evening.club.next_table().settings.buy_in == expected


def test_a_rotation_that_is_now_banned_gives_way_and_the_rest_stands(evening, data_dir):
    write_text(file := data_dir / "houses/garage.toml", GARAGE.format("$30"))
    evening.do("Ann", c.Configure(house="garage", rotation="horse", turn_seconds=20))
    evening.do("Ann", c.EndNight(now=True))
    write_text(file, GARAGE.format("$30") + 'bans.games = ["razz"]\n')
    new = evening.club.next_table().settings
    assert (new.house, new.rotation, new.turn_seconds) == ("garage", None, 20)


def test_a_side_table_and_a_practice_set_no_habits(three):
    three.do("Ann", c.Configure(title="Fridays"))
    three.play_hand()
    three.club.create_table(title="The porch")
    three.club.create_table(title="Practice", practice=True)
    assert three.club.next_table().title == "Fridays"
