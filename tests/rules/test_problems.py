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


@pytest.mark.parametrize(
    ("step", "in_file", "in_form"),
    [
        (
            '{ draw = 1, all_for = "1" }',
            '"all_for" needs a "price" for single cards too',
            "{all_for} needs a {price} for single cards too",
        ),
        (
            '{ bet = "big", forced = "blinds", post = "1" }',
            '"forced" and "post" both say how the round starts; keep one',
            "{forced} and {post} both say how the round starts; keep one",
        ),
        (
            '{ bet = "big", needs_pair = "J" }',
            'only the first bet can have "needs_pair"',
            "only the first bet can have {needs_pair}",
        ),
        (
            '{ repeat = "until nobody takes a card", steps = [{ take = "up" }, { pass = 1 }] }',
            '"pass" cannot be repeated until nobody takes a card; give a count',
            '"pass" cannot be repeated until nobody takes a card; give a count',
        ),
    ],
)
def test_a_form_is_told_keys_by_their_labels_and_advice_that_it_can_follow(step, in_file, in_form):
    with pytest.raises(BadFile) as refusal:
        Catalogue().parse_game(GAME.replace("}]", f"}}, {step}]"))
    [problem] = refusal.value.problems
    assert (str(problem).partition(": ")[2], problem.in_form) == (in_file, in_form)
