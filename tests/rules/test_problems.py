"""What a fault tells a program, apart from its words."""

import pytest

from homegame.rules.catalogue import Catalogue
from homegame.rules.problems import BadFile
from homegame.server.workshop.drafts import review

GAME = 'name = "Mine"\nseats = 6\nsteps = [{ deal = "down" }, { bet = "small" }]\npot.high.by = "best hand"\n'


@pytest.mark.parametrize(
    ("right", "wrong", "code", "in_form"),
    [
        ('name = "Mine"', "", "missing-key", "fill in {name}"),
        ('{ deal = "down" }, { bet = "small" }', "", "empty", "this must not be empty"),
        ("seats = 6", "seats = 6\ncolour = 1", "unknown-key", ""),
        ("seats = 6", "seats = 60", "invalid", "this must be from 2 to 10, not 60"),
        ('"down"', '"sideways"', "invalid", ""),
    ],
)
def test_a_problem_has_a_code_and_words_for_a_form(right, wrong, code, in_form):
    with pytest.raises(BadFile) as refusal:
        Catalogue().parse_game(GAME.replace(right, wrong))
    assert [(one.code, one.in_form) for one in refusal.value.problems] == [(code, in_form)]


def test_a_value_that_sounds_like_a_missing_key_is_not_taken_for_one():
    catalogue = Catalogue()
    assert review(catalogue, catalogue.house(), GAME.replace("seats = 6", "")).table is not None
    assert review(catalogue, catalogue.house(), GAME.replace("6", '"lacks the key"')).table is None
