"""The pages about games and houses cannot drift from the files and the schema."""

import re

import pytest
from msgspec import inspect
from rules.games_page import PAGE, page

from homegame.rules.catalogue import Catalogue
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation


def read(name):
    return (PAGE.parent / name).read_text(encoding="utf-8")


def words_of(kind, seen):
    """Every key and fixed phrase that the schema knows."""
    if isinstance(kind, inspect.StructType):
        if kind.cls not in seen:
            seen.add(kind.cls)
            yield from [kind.tag] if kind.tag else []
            for field in kind.fields:
                yield from (field.encode_name, *words_of(field.type, seen))
    elif isinstance(kind, inspect.LiteralType):
        yield from map(str, kind.values)
    for name in ("types", "item_type", "value_type"):
        inner = getattr(kind, name, ())
        for one in inner if isinstance(inner, tuple) else [inner]:
            yield from words_of(one, seen)


def test_the_catalogue_page_is_made_from_the_game_files():
    assert read("games.md") == page(), "run `python tests/rules/games_page.py`"


@pytest.mark.parametrize(
    ("kind", "name"), [(Game, "writing-a-game.md"), (House, "house-rules.md"), (Rotation, "house-rules.md")]
)
def test_the_reference_names_every_key_and_phrase(kind, name):
    code = " ".join(re.findall("`+([^`]+)`+", read(name)))
    words = set(words_of(inspect.type_info(kind), set())) - {"id"}
    assert [word for word in sorted(words) if not re.search(rf"\b{re.escape(word)}\b", code)] == []


@pytest.mark.parametrize("name", ["writing-a-game.md", "house-rules.md"])
def test_every_example_file_is_sound(name, tmp_path):
    examples = re.findall("```toml\n(.*?)```", read(name), re.DOTALL)
    assert len(examples) >= 2
    for example in examples:
        (tmp_path / "example.toml").write_text(example, encoding="utf-8")
        assert f'name = "{Catalogue().check(tmp_path / "example.toml").name}"' in example
