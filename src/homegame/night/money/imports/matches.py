"""Who is taken for whom: a file's players among the club's regulars."""

from collections.abc import Mapping
from itertools import count

from homegame.night import capacity
from homegame.night.money.imports.past import Entrant
from homegame.night.people.roster import Roster
from homegame.night.people.typed import likeness, player_name

Rulings = Mapping[str, str | None]
"""The owner's word, by `Entrant.key`: the name that he goes by here, or None for somebody new."""


def match(entrants: list[Entrant], roster: Roster, rulings: Rulings) -> dict[str, str]:
    """By key, each one's name in the books. A name that leads to nobody is a new person's.

    A ruling comes first, then an id that has been seen, then a nickname. An id belongs to a browser, so a new
    one under a known nickname is that person, unless the two were seated at the same time.
    """
    names: dict[str, str] = {}
    for entrant in entrants:
        if ruled := rulings.get(entrant.key):
            names[entrant.key] = player_name(ruled)
        elif entrant.key not in rulings and (known := roster.known_outside_as(entrant.outside_id or "")):
            names[entrant.key] = known.name

    def person(name: str) -> str:
        return likeness(roster.present_name(name))

    def could_be(entrant: Entrant, name: str) -> bool:
        namesakes = (
            each for each in entrants if each.key in names and person(names[each.key]) == person(name)
        )
        return not any(map(entrant.sat_with, namesakes))

    def unused(entrant: Entrant) -> str:
        others = (each.nicknames[0] for each in entrants if each.nicknames[0] != entrant.nicknames[0])
        return _unused(entrant.nicknames[0], roster, set(map(likeness, (*names.values(), *others))))

    for entrant in entrants:
        if entrant.key not in names and entrant.key not in rulings:
            regulars_first = sorted(entrant.nicknames, key=lambda name: roster.called(name) is None)
            fitting = (name for name in regulars_first if could_be(entrant, name))
            names[entrant.key] = next(fitting, None) or unused(entrant)
    for entrant in entrants:
        if entrant.key not in names:
            names[entrant.key] = unused(entrant)
    return names


def _unused(nickname: str, roster: Roster, taken: set[str]) -> str:
    """`Sam`, or else `Sam 2`, and so on."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (nickname[: capacity.NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if likeness(name) not in taken and not roster.called(name))
