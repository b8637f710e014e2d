"""The test that every game file passes by being in the catalogue. The checks are in `proofs.invariants`."""

import re
from pathlib import Path
from random import Random

import pytest

import homegame
from homegame import load_game
from homegame.rules.catalogue import Catalogue
from proofs import hands
from proofs.invariants import check_everything

GAMES = Catalogue().games()


@pytest.mark.parametrize(
    ("table", "depth"),
    [
        ("two", "short"),
        pytest.param("full", "deep", marks=pytest.mark.long),
        ("full", "short"),
        pytest.param("two", "deep", marks=pytest.mark.long),
    ],
)
@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_random_play_ends_conserves_copies_rebuilds_and_keeps_secrets(game, table, depth):
    rules = load_game(game)
    seats = 2 if table == "two" else rules.game.seats
    rng = Random(game)
    for folding in (0, 0.1, 1):
        stacks = [10_000 if depth == "deep" else rng.choice([1, 12, 60, 175, 400]) for _ in range(seats)]
        hand = check_everything(rules, stacks, f"{game} {table} {depth} {folding}", folding)
        assert sum(hand.stacks) == sum(stacks)


def test_random_options_and_houses_lose_no_cent_or_card():
    tally = hands.run(range(len(GAMES)), size=8)
    assert (tally["hands"], tally["failures"]) == (8 * len(GAMES), 0)
    assert min(tally.values()) > 0, "the sample must reach showdowns, side pots and short decks"


def test_no_game_is_named_in_the_engine_or_the_client():
    root = Path(homegame.__file__).parent
    # These names are also words of the game-file language, or of poker.
    everyday_words = {"auction", "push", "stud", "up or down", "match the pot", "high heart", "guts"}
    everyday_words |= {"sequence", "short deck"}
    rankings = {"badugi", "soko"}
    names = {name.lower() for game in GAMES for name in (game.id, game.name)} - everyday_words
    sources = [*root.glob("engine/**/*.py"), *root.glob("ranking/**/*.py"), *root.glob("web/**/*.js")]
    found = {
        (source.name, name)
        for source in sources
        if not {"vendor", "generated"} & set(source.parts)
        for text in [source.read_text(encoding="utf-8").lower()]
        for name in (names - rankings if "ranking" in source.parts else names)
        if name in text and re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text)
    }
    assert not found
