"""Every game is dealt, played and told as its golden playthrough has it."""

import pytest
from released.playthrough import FOLDER, playthrough

from homegame.rules.catalogue import Catalogue

GAMES = sorted({game.id for game in Catalogue().games()} | {path.stem for path in FOLDER.iterdir()})


@pytest.mark.parametrize("game", GAMES)
def test_a_game_plays_as_it_always_has(game):
    assert playthrough(game) == (FOLDER / f"{game}.txt").read_text(encoding="utf-8")
