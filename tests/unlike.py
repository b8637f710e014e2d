"""The shipped games in two lots, for tests that cost too much to run on every near relative."""

from homegame.rules.catalogue import Catalogue
from homegame.rules.files.write import to_table

_ONLY_WORDS = {"name", "about", "also_called", "family", "rulings"}
_KINDS = {"by", "layout", "offer", "take", "when", "forced", "stakes"}
"""The keys whose values make a different sort of game, and not just a different size."""


def _traits(value, path=()):
    if isinstance(value, dict):
        for key in value.keys() - _ONLY_WORDS:
            yield (*path[-1:], key, value[key] if key in _KINDS else None)
            yield from _traits(value[key], (*path, key))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _traits(item, (*path, next(iter(item))) if isinstance(item, dict) and item else path)


def _lots():
    games = {game.id: set(_traits(to_table(game))) for game in Catalogue().games()}
    unlike, unseen = [], set().union(*games.values())
    while unseen:
        unlike.append(max(games, key=lambda id: len(games[id] & unseen)))
        unseen -= games[unlike[-1]]
    return [id for id in games if id in unlike], [id for id in games if id not in unlike]


UNLIKE, THE_REST = _lots()
"""Games that between them use every key that any game does; and all the others, for `pytest -m long`."""
