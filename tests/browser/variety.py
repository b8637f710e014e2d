"""The fewest games that between them use everything, for tests that take a second or more for each game."""

import pytest

from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.files.write import to_table

GAMES = Catalogue().games()


def keys(game):
    """The path to every key of a game's file, wherever in a list it stands."""

    def paths(value, path):
        yield path
        if isinstance(value, dict) and path not in ("/points", "/options"):
            for key, inner in value.items():
                yield from paths(inner, f"{path}/{key}")
        elif isinstance(value, list | tuple):
            for inner in value:
                yield from paths(inner, path)

    return set(paths(to_table(game), ""))


def mechanisms(game):
    """What a game can ask of a player, and how it is won. Several deals and flips take too long to count."""
    if (outline := load_game(game.id).outline).deals_again or outline.flips:
        return set()
    topics = {topic for step in game.every_step for topic in step.topics}
    return topics | {type(part) for part in (*game.every_step, *game.pot.halves.values())}


def covering(traits):
    unmet, chosen = {game.id: traits(game) for game in GAMES}, []
    while any(unmet.values()):
        best = max(unmet, key=lambda id: len(unmet[id]))
        unmet = {id: left - unmet[best] for id, left in unmet.items()}
        chosen.append(best)
    return chosen


def few_or_all(traits, most=None):
    """Run a test on a list of `games`: in CI those that best cover the traits, as a long test the rest."""
    few = covering(traits)[:most]
    rest = [game.id for game in GAMES if game.id not in few]
    batches = [rest[start : start + 20] for start in range(0, len(rest), 20)]
    long = [pytest.param(batch, id=f"from-{batch[0]}", marks=pytest.mark.long) for batch in batches]
    return pytest.mark.parametrize("games", [pytest.param(few, id="varied"), *long])
