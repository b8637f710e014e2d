"""`homegame games`, `rules`, `check` and `new`."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from homegame.rules.catalogue import SHIPPED, Catalogue
from homegame.rules.files.template import commented_copy


def test_games_lists_ids_names_and_seats_for_scripts(cli):
    games = {game["id"]: game for game in json.loads(cli("games", "--json").out)}
    assert list(games) == [game.id for game in Catalogue().games()]
    assert (games["anaconda"]["name"], games["anaconda"]["max_seats"]) == ("Anaconda", 7)


def test_games_reports_a_broken_file_and_lists_the_rest(cli, data_dir):
    (data_dir / "games").mkdir()
    (data_dir / "games/mine.toml").write_text("name = ")
    code, out, err = cli("games")
    assert (code, "fiery-bingo" in out, "mine.toml, line 1" in err) == (0, True, True)


def test_rules_prints_the_board_the_options_and_the_starred_rulings(cli):
    code, out, _ = cli("rules", "TIC-TAC-HOLDEM", "--option", "wild=2", "--by-hand")
    assert code == 0
    for words in (
        "[1] [9] [2]",
        "Twos are wild.",
        "high_only",
        "In order:",
        "★ A bet follows the centre card.",
    ):
        assert words in out


def test_rules_with_no_game_prints_the_house_rules(cli):
    assert "Anaconda: largest bet 25c." in cli("rules").out
    assert json.loads(cli("rules", "--house", "mixed", "--json").out)["name"] == "Mixed"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("rules", "4-14"), "House rule"),
        (("rules", "stud", "--house", "casno"), 'did you mean "casino"'),
        (("rules", "nowhere/mine.toml"), "does not exist"),
        (("check",), "name a file to check"),
        (("new", "game", "???"), "needs a letter or a digit"),
        (("new", "game", "Black Moriah"), "already a name of the game chicago"),
        (("new", "house", "Ours", "--from", "razz"), "there is no house"),
    ],
)
def test_a_refusal_exits_1_with_its_cause(cli, arguments, message):
    code, out, err = cli(*arguments)
    assert (code, out, message in err) == (1, "", True)


def test_check_tells_games_houses_and_rotations_apart(cli, tmp_path):
    (tmp_path / "a.toml").write_text('name = "A"\nextends = "casino"')
    (tmp_path / "b.toml").write_bytes('name = "Zoë"\r\n\r\nextends = "RAZZ"\r\n'.encode("utf-16"))
    code, out, _ = cli(
        "check", tmp_path / "a.toml", tmp_path / "b.toml", SHIPPED / "games/rotations/horse.toml"
    )
    verdicts = [line.split(": ")[-1] for line in out.splitlines()]
    assert (code, verdicts) == (
        0,
        ["the house A is sound.", "the game Zoë is sound.", "the rotation HORSE is sound."],
    )


def test_check_goes_through_every_file_and_exits_1_for_a_problem(cli, tmp_path):
    (tmp_path / "a.toml").write_text('name = "A"\nextends = "razz"\nseets = 4')
    (tmp_path / "b.toml").write_bytes(b"\0\1\2")
    code, out, _ = cli(
        "check", tmp_path / "a.toml", tmp_path / "b.toml", SHIPPED / "houses/home.toml", "--json"
    )
    first, second, third = map(json.loads, out.splitlines())
    assert (code, first["problems"][0]["line"], first["problems"][0]["suggestion"]) == (
        1,
        3,
        'did you mean "seats"?',
    )
    assert ("binary" in second["problems"][0]["cause"], third["sound"]) == (True, True)


def test_new_starts_a_game_that_every_command_finds_and_never_overwrites_it(cli, data_dir):
    path = Path(cli("new", "game", 'Dad\'s "Best"', "--from", "baseball").out.strip())
    assert path == data_dir / "games/dads-best.toml"
    assert "Threes and nines are wild." in cli("rules", "dads best").out
    path.write_text(edited := path.read_text(encoding="utf-8") + "# mine\n", encoding="utf-8")
    assert cli("new", "game", "Dads Best").code == 1
    assert (path.read_text(encoding="utf-8"), cli("check").code) == (edited, 0)


def test_new_house_home_makes_the_default_house_editable(cli):
    path = Path(cli("new", "house", "Home").out.strip())
    path.write_text(
        path.read_text(encoding="utf-8").replace('ante = "10c"', 'ante = "20c"'), encoding="utf-8"
    )
    assert "Ante 20c." in cli("rules", "baseball").out


def test_a_commented_copy_plays_as_its_model_does():
    catalogue = Catalogue()
    for game in catalogue.games():
        copy = catalogue.parse_game(commented_copy(game, game.name), game.id)
        assert replace(copy, family=game.family, also_called=game.also_called) == game
    for house in catalogue.houses():
        assert catalogue.parse_house(commented_copy(house, house.name), house.id) == replace(
            house, rulings=()
        )


def test_the_ideas_in_a_commented_copy_work_once_uncommented():
    catalogue = Catalogue()
    game = commented_copy(catalogue.game("chicago"), "Mine").replace("# wild.ranks", "wild.ranks")
    house = commented_copy(catalogue.house("casino"), "Ours").replace(
        "# [clock]\n# minutes", "[clock]\nminutes"
    )
    assert (catalogue.parse_game(game).wild.ranks, catalogue.parse_house(house).clock.minutes) == (("2",), 15)
