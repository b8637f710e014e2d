"""What the house editor is told of a house."""

import pytest

from homegame.rules.catalogue import SHIPPED


@pytest.mark.parametrize(
    ("where", "value", "path", "words"),
    [
        ("stakes home small", "0.30", "games anaconda big", "Anaconda: the largest bet, 25c, must be"),
        ("games murder step", "0", "games murder step", "Murder: this must be more than nothing"),
        ("games omaha-8 stakes", "home", "games omaha-8 blinds", "needs blinds"),
        ("stakes no-limit blinds", [], "stakes no-limit blinds", "No-limit stakes: "),
        ("stakes fixed-limit bring_in", "0", "stakes fixed-limit bring_in", "needs a bring-in"),
        ("options", {"ante": "0"}, "options ante", "needs an ante"),
    ],
)
def test_a_problem_names_its_game_and_lies_at_the_field_that_mends_it(server, where, value, path, words):
    part = table = server.fetch("/api/houses").json()["houses"][0]["table"]
    *keys, last = where.split()
    for key in keys:
        part = part[key]
    part[last] = value
    problems = server.fetch("/api/houses/draft", {"table": table}).json()["problems"]
    assert words in {" ".join(problem["path"]): problem["in_form"] for problem in problems}[path]


def test_the_form_gets_games_and_options_as_its_controls_spell_them(server, data_dir):
    (data_dir / "houses").mkdir(exist_ok=True)
    (data_dir / "houses/ours.toml").write_text(
        'name = "Ours"\noptions = { High-Only = "yes", wild = "j,2" }\ngames.Chicago.options.suit = "Hearts"'
    )
    [table] = (one["table"] for one in server.fetch("/api/houses").json()["houses"] if one["id"] == "ours")
    assert table["options"] == {"high_only": True, "wild": "2 J"}
    assert table["games"] == {"chicago": {"options": {"suit": "hearts"}}}


def test_a_house_that_is_imported_as_a_game_is_called_a_house(server):
    text = (SHIPPED / "houses/home.toml").read_text("utf-8")
    [problem] = server.fetch("/api/workshop/draft", {"text": text}).json()["problems"]
    assert problem["cause"] == "this is a house file, not a game"
