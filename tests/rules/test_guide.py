"""Finding a game by what people call it."""

import pytest

from homegame.errors import BadInput
from homegame.rules.catalogue import Catalogue
from homegame.rules.guide import guesses, guide

CATALOGUE = Catalogue()


def test_the_guide_names_only_shipped_games():
    assert {*guide().classics, *guide().nicknames} <= {game.id for game in CATALOGUE.games()}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("acey", "match-the-pot"),
        ("acy ducy", "match-the-pot"),
        ("pass the trash", "anaconda"),
        ("pas the trsh", "anaconda"),
        ("black mariah", "chicago"),
        ("blak maria", "chicago"),
        ("basbal", "baseball"),
        ("cincinatti", "cincinnati"),
        ("firey cross", "fiery-cross"),
        ("anakonda", "anaconda"),
    ],
)
def test_the_first_guess_is_the_game_that_was_meant(typed, meant):
    assert guesses(typed, CATALOGUE.games())[0].id == meant


@pytest.mark.parametrize("typed", ["", "???", "monopoly", "q" * 100_000])
def test_nothing_is_guessed_from_what_is_like_no_game(typed):
    assert guesses(typed, CATALOGUE.games()) == []


def test_a_nickname_of_one_game_names_it_and_one_of_several_asks_which():
    assert CATALOGUE.game("Pass the trash").id == "anaconda"
    with pytest.raises(BadInput, match=r'"2-7-single-draw".*"razz"'):
        CATALOGUE.game("lowball")


def test_a_hosts_own_game_keeps_a_name_that_is_also_a_nickname(data_dir):
    (data_dir / "games").mkdir()
    (data_dir / "games/ours.toml").write_text('name = "Pass the Trash"\nextends = "razz"\n')
    assert Catalogue(data_dir).game("pass the trash").id == "ours"


def test_a_phone_is_told_of_no_command():
    with pytest.raises(BadInput, match="homegame games") as raised:
        CATALOGUE.game("qqq")
    assert raised.value.public() == 'there is no game "qqq"'
