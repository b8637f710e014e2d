"""A file that breaks or goes while a table plays by it."""

import pytest

from homegame.files import write_text
from homegame.night import commands as c
from homegame.night.storage import last_good

FILES = {
    "houses/ours.toml": 'name = "Our Place"\nextends = "home"\nstakes.home.ante = "35c"\namounts.toll = "5c"',
    "games/mine.toml": 'name = "Deuces"\nextends = "five-card-draw"\nwild.ranks = ["2"]',
    "games/rotations/round.toml": 'name = "Round"\nseats = 3\ngames = ["mine"]',
}
HARMS = {"broken": lambda path: path.write_text("name = "), "gone": lambda path: path.unlink()}


@pytest.fixture
def ours(three, data_dir):
    for name, text in FILES.items():
        write_text(data_dir / name, text)
    three.do("Ann", c.Configure(house="ours"))
    return three


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize(
    ("file", "schedule"),
    [*((file, {"rotation": "round"}) for file in FILES), ("games/mine.toml", {"game": "Deuces"})],
)
def test_play_goes_on_by_the_last_good_rules_and_only_the_host_is_told(
    ours, data_dir, caplog, file, schedule, harm
):
    ours.do("Ann", c.Configure(**schedule))
    HARMS[harm](data_dir / file)
    assert ours.club.look_around() == [ours.table]
    for _ in range(2):
        ours.play_hand()
        assert (ours.table.rules().game.name, ours.table.rules().stakes.ante) == ("Deuces", 35)
        warnings = ours.see("Ann").you.warnings
        assert f"last good rules: its file is {harm}" in warnings[-1] and warnings[-1] in caplog.text
        assert str(data_dir) not in str(ours.see("Ann")) and ours.see("Bob").you.warnings == []
        ours.restart()
    ours.do("Ann", c.Configure(house="ours", title="Saved again", **schedule))
    write_text(data_dir / file, FILES[file])
    assert ours.club.look_around() == [ours.table] and ours.see("Ann").you.warnings == []


def test_a_night_s_own_copy_of_its_house_serves_where_there_is_no_other(ours, data_dir):
    (data_dir / last_good.FILE_NAME).write_text("{")
    HARMS["broken"](data_dir / "houses/ours.toml")
    ours.restart()
    assert ours.club.create_table(house="ours").settings.house == "ours"
    assert "ours" in [house.id for house in ours.table.picker().houses]


def test_the_host_is_told_when_a_game_played_tonight_can_no_longer_be_called(ours, data_dir):
    ours.play_hand("mine")
    HARMS["broken"](data_dir / "games/mine.toml")
    ours.club.look_around()
    [warning] = ours.see("Ann").you.warnings
    assert warning.startswith("The game mine cannot be called: its file is broken (mine.toml, line 1")


def _listed(evening):
    return {game.id: game for game in evening.table.picker().games}


def test_the_games_are_described_once_however_often_the_picker_opens(ours):
    before = _listed(ours)
    ours.play_hand("mine")
    assert all(game is before[id] for id, game in _listed(ours).items())


def test_the_picker_follows_a_changed_game_a_changed_house_and_a_change_of_house(ours, data_dir):
    assert (_listed(ours)["mine"].name, _listed(ours)["razz"].refusal) == ("Deuces", None)
    write_text(data_dir / "games/mine.toml", FILES["games/mine.toml"].replace("Deuces", "Wild Twos"))
    assert _listed(ours)["mine"].name == "Wild Twos"

    write_text(data_dir / "houses/ours.toml", FILES["houses/ours.toml"] + '\nbans.games = ["razz"]')
    assert _listed(ours)["razz"].refusal is None  # the table takes up its house's file between hands
    ours.play_hand("mine")
    assert _listed(ours)["razz"].refusal

    ours.do("Ann", c.Configure(house="home"))
    assert _listed(ours)["razz"].refusal is None
