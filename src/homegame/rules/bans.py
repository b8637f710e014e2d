"""A house's bans: whom they follow, and those that name no game."""

from collections.abc import Iterable

from msgspec import Struct

from homegame.rules.catalogue import Catalogue, load_house
from homegame.rules.house import House, game_keys
from homegame.rules.names import name_key, nearest, quoted


def ban_on_proposer(house: House, names: Iterable[str]) -> str | None:
    """Why someone who has gone by these names cannot propose a game; None if he can."""
    return next(filter(None, map(house.ban_on_new_game_from, names)), None)


class StrayBan(Struct, frozen=True):
    """It is sound, for a game of that name may yet be proposed, but most are misspellings."""

    ban: str
    meant: str | None
    """The name of the nearest game, if any is near."""
    warning: str


def stray_bans(house: House, catalogue: Catalogue) -> list[StrayBan]:
    """What the shipped house bans is a real game, which is not in the catalogue for that very reason."""
    games = catalogue.games()
    known = set(map(name_key, load_house().bans.games)).union(*map(game_keys, games))
    names = {called: game.name for game in games for called in (*game.also_called, game.id, game.name)}
    return [
        _stray(ban, names.get(nearest(ban, names) or ""))
        for ban in dict.fromkeys(house.bans.games)
        if name_key(ban) not in known
    ]


def _stray(ban: str, meant: str | None) -> StrayBan:
    advice = f"; did you mean {quoted(meant)}?" if meant else ""
    cause = f"no game is called {quoted(ban)}, so that ban stops only a new game of that name"
    return StrayBan(ban, meant, cause + advice)
