"""Reading a file: its lines, types, version, limits and `extends`."""

import tracemalloc

import pytest

from homegame.rules.catalogue import Catalogue
from homegame.rules.files.source import Source
from homegame.rules.files.write import table_to_toml, to_table, to_toml
from homegame.rules.game import Game, Pot
from homegame.rules.problems import BadFile
from proofs import game_files

GAME = """\
name = "Mine"  # with a [bracket], a "quote" and an = sign
seats = 6
steps = [
  { deal = "down down up" },
  { repeat = 2, steps = [
    { deal = "up" },
    { bet = "small" },
  ] },
]

[pot.high]
by = "best hand"

[[specials]]
when = "dealt up"
rank = "3"
then = [{ pay = "pot" }]

[[specials]]
when = "dealt up"
rank = "4"
then = [{ deal = "down" }]
"""


def problems(text):
    with pytest.raises(BadFile) as refusal:
        Catalogue().parse_game(text, "mine")
    return refusal.value.problems


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("seats", "seets", 2, 'unknown key "seets"; did you mean "seats"?'),
        ('{ bet = "small" }', '{ bett = "small" }', 7, 'unknown verb "bett"; did you mean "bet"?'),
        (
            '"up" },\n    {',
            '"up", upto = 5 },\n    {',
            6,
            'unknown key "upto" in a "deal" step; did you mean "up_to"?',
        ),
        ('rank = "4"', 'rnak = "4"', 21, 'unknown key "rnak"; did you mean "rank"?'),
        ('rank = "4"', 'rank = "4"\nburn = true', 22, "it belongs at the top of the file"),
        ("seats = 6", 'seats = 6\nranks = ["2"]', 3, "it belongs under the heading [wild]"),
        ("seats = 6", "seats = 6\nburn = True", 3, "write true or false, in small letters"),
        ('{ deal = "up" }', '{ deal = "up", or_shared = yes }', 6, "write true or false"),
        ("seats = 6", 'seats = "6"', 2, '"seats" must be a whole number, not "6"; leave out the quotes'),
        ("seats = 6", "seats = true", 2, '"seats" must be a whole number, not true'),
        ("seats = 6", "seats = 11", 2, '"seats" must be from 2 to 10, not 11'),
        ("seats = 6", "", 1, 'the file lacks the key "seats"'),
        ("seats = 6", 'seats = 6\nwild.ranks = "2"', 3, 'put it in brackets: ["2"]'),
        ("seats = 6", 'seats = 6\nid = "other"', 3, "the id is the file's name"),
        ('rank = "3"', "rank = 3", 16, 'put it in quotes: "3"'),
        ('"small"', '"smal"', 7, 'not "smal"; did you mean "small"?'),
        ('"best hand"', '"best"', 12, 'did you mean "best hand"?'),
        ('by = "best hand"', "", 11, '"high" lacks the key "by"'),
        ('{ deal = "up" }', '{ deal = "up", bet = "big" }', 6, "give each its own { }"),
        ('{ deal = "up" }', '"deal"', 6, 'each entry of "steps" must be a table'),
        ('"Mine"', '"\\u001b[2J"', 1, "holds a control character"),
        ('"small"', "small", 7, "words and money go in quotes"),
        ('"up" },\n', '"up" }\n', 7, "look for a missing comma"),
        ('"best hand"', "“best hand”", 12, "use straight quotes"),
        ("seats = 6", "seats =\u00a06", 2, "retype the spaces"),
        ("name", "```toml\nname", 1, "delete the ``` lines"),
        ("seats = 6", "seats = 6\nseats = 7", 3, "only once"),
        ("seats = 6", "seats = " + "9" * 5000, 2, "this number is too long"),
        ("seats = 6", "seats = 6\nformat = 2\nnovelty = 1", 3, "newer format than this homegame"),
        (
            "seats = 6",
            'seats = 6\nextends = "basebal"',
            3,
            'no game "basebal" to extend; did you mean "baseball"?',
        ),
    ],
)
def test_a_mistake_is_reported_once_with_its_file_line_and_cause(right, wrong, line, message):
    (problem,) = problems(GAME.replace(right, wrong, 1))
    assert str(problem).startswith(f"mine.toml, line {line}: ")
    assert message in str(problem)


def test_every_mistake_is_reported_at_once_in_the_order_of_the_file():
    found = problems(GAME.replace("when", "wen").replace("seats", "seets"))
    assert [(one.line, one.path) for one in found] == [
        (2, ("seets",)),
        (15, ("specials", 0, "wen")),
        (20, ("specials", 1, "wen")),
    ]


def test_lines_are_found_past_strings_that_look_like_toml():
    source = Source(
        'a = """\n[x]\n"b" = 1""""\n\'c.d\'.e = [\n 1.5, # ]\n \'\'\'\n]\'\'\',\n 3]\n[[f]]\n[[f.g]]\nh = 1',
        "",
    )
    paths = [("a",), ("c.d", "e", 0), ("c.d", "e", 2), ("f", 0, "g", 0, "h")]
    assert [source.line_of(path) for path in paths] == [1, 5, 8, 11]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# only a comment", "the file is empty"),
        (GAME + "#" * 70_000, "the limit is 64 KB"),
        ("a = " + "[" * 30_000 + "]" * 30_000, "nested too deeply"),
        ("a" + ".a" * 30_000 + " = 1", "nested too deeply"),
        ('a = "' + '\\"' * 30_000, "not valid TOML"),
        (GAME.replace("Mine", "M" * 600), "the limit is 500"),
        (GAME.replace('{ bet = "small" },', '{ bet = "small" },' * 300), "the limit is 200"),
        (
            GAME.replace(
                '{ bet = "small" }', "{ repeat = 100, steps = [" * 5 + '{ bet = "big" }' + "] }" * 5
            ),
            "over 200 steps",
        ),
    ],
    ids=["empty", "size", "brackets", "dots", "quotes", "text", "list", "unrolled"],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(text, cause):
    Catalogue().houses()
    tracemalloc.start()
    try:
        assert cause in problems(text)[0].cause
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_extends_merges_tables_replaces_lists_and_leaves_the_names_behind():
    game = Catalogue().parse_game(
        'name = "Mine"\nextends = "Chicago"\npot.low.card = "low"\nwild.ranks = ["2"]'
    )
    chicago = Catalogue().game("chicago")
    assert (game.pot.low.card, game.pot.low.among, game.steps) == ("low", "down cards", chicago.steps[:-1])
    assert (game.also_called, game.about) == ((), "")
    assert Catalogue().parse_game('name = "Mine"\nextends = "baseball"\nwild.ranks = ["2"]').wild.ranks == (
        "2",
    )


def test_a_side_of_another_kind_replaces_the_inherited_one_and_false_removes_it():
    start = 'name = "Mine"\nextends = "stud-8"\n'
    assert Catalogue().parse_game(start + 'pot.low.by = "suit card"').pot.low.suit == "spades"
    assert Catalogue().parse_game(start + "pot.low = false").pot == Pot(
        high=Catalogue().game("stud").pot.high
    )


def test_a_loop_of_extends_is_named(tmp_path):
    (tmp_path / "a.toml").write_text('name = "A"\nextends = "b"')
    (tmp_path / "b.toml").write_text('name = "B"\nextends = "a"')
    (tmp_path / "c.toml").write_text('name = "C"\nextends = "c"')
    for name, loop in (("a", "a extends b extends a"), ("c", "c extends c")):
        with pytest.raises(BadFile, match=f"{name}.toml, line 2: a loop of extends: {loop};"):
            Catalogue().read(Game, tmp_path / f"{name}.toml")


def test_a_mistake_in_an_extended_file_is_reported_in_that_file(tmp_path):
    (tmp_path / "base.toml").write_text(GAME.replace("seats", "seets"))
    (tmp_path / "mine.toml").write_text('name = "Mine"\nextends = "base"')
    with pytest.raises(BadFile, match=r"base\.toml, line 2: unknown key"):
        Catalogue().read(Game, tmp_path / "mine.toml")


def test_text_can_extend_only_the_catalogue_and_never_a_path(tmp_path, monkeypatch):
    (tmp_path / "secret.toml").write_text(GAME)
    monkeypatch.chdir(tmp_path)
    for parent in ("secret", "secret.toml", (tmp_path / "secret").as_posix(), "../houses/home"):
        assert "there is no game" in problems(f'name = "Mine"\nextends = "{parent}"')[0].cause


def test_every_shipped_file_comes_back_unchanged_from_its_own_text():
    catalogue = Catalogue()
    for game in catalogue.games():
        assert catalogue.parse_game(to_toml(game), game.id) == game
    for house in catalogue.houses():
        assert catalogue.parse_house(to_toml(house), house.id) == house


def test_a_form_may_hand_back_an_unsound_table_and_hear_what_is_wrong():
    table = to_table(Catalogue().game("baseball")) | {"seats": "many", "board": None, "about": 'a "b"\n\\'}
    assert [problem.path for problem in problems(table_to_toml(table))] == [("seats",)]


def test_random_and_damaged_files_are_refused_or_play_to_the_end():
    tally = game_files.run(range(150))
    assert len(tally) == 6 and min(tally.values()) >= 5
