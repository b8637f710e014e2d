"""Checking a house (its money, its stakes, and that the games can be played for them) and a rotation."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import asdict

from homegame.errors import BadInput
from homegame.money import format_money
from homegame.rules.checks.seats import can_seat
from homegame.rules.game import Game
from homegame.rules.house import House, HouseStakes, OwnStakes, Rotation
from homegame.rules.names import name_key, quoted, suggest
from homegame.rules.options import options_among, read_value
from homegame.rules.problems import Fault, KeyPath, guided
from homegame.rules.resolver import resolve, stakes_in_cents, written_stakes
from homegame.rules.schema import GameOption, OptionValue, unreadable
from homegame.rules.verbs.bets import Bet

_MONEY_KEYS = ("ante", "bring_in", "small", "big", "step")
_NOT_FREE = "must be more than nothing"
_BLANK = "a name must not be blank"


def house_faults(house: House, game_ids: Collection[str], games: Sequence[Game]) -> list[Fault]:
    """Why the house is not sound. `game_ids` may have stakes of their own, and `games` must be playable."""
    if faults := list(_names(house, game_ids)) or list(_money(house)):
        return faults
    faults = [fault for name, one in house.stakes.items() for fault in _stakes(one, house, ("stakes", name))]
    return faults or list(_options(house, games)) or list(_games(house, games))


def rotation_faults(rotation: Rotation, find: Callable[[str], Game]) -> Iterator[Fault]:
    for index, id in enumerate(rotation.games):
        if faults := list(unreadable(find, id, ("games", index))):
            yield from faults
        elif (game := find(id)).seats < rotation.seats:
            cause = f"{game.name} seats only {game.seats}"
            yield guided(
                ("seats",), cause, f"write seats = {game.seats}", "lower this, or take that game out"
            )


def _names(house: House, game_ids: Collection[str]) -> Iterator[Fault]:
    if not house.name.strip():
        yield Fault(("name",), _BLANK)
    if any(letter.isdigit() or letter.isspace() or letter in ",-" for letter in house.currency):
        yield Fault(("currency",), "a currency is a sign or a few letters", 'such as "$", "€" or "CHF"')
    if (name := house.stakes_for_all) is not None and name not in house.stakes:
        yield Fault(("stakes_for_all",), f"there are no stakes {quoted(name)}", suggest(name, house.stakes))
    for id, own in house.games.items():
        if name_key(id) not in map(name_key, game_ids):
            yield Fault(("games", id), f"there is no game with the id {quoted(id)}", suggest(id, game_ids))
        if own.stakes is not None and own.stakes not in house.stakes:
            cause = f"there are no stakes {quoted(own.stakes)}"
            yield Fault(("games", id, "stakes"), cause, suggest(own.stakes, house.stakes))
    for key, names in asdict(house.bans).items():
        yield from (
            Fault(("bans", key, index), _BLANK) for index, name in enumerate(names) if not name.strip()
        )


def _money(house: House) -> Iterator[Fault]:
    written: dict[KeyPath, str | None] = {}
    prices: dict[KeyPath, str] = {("buy_in",): house.buy_in}
    prices |= {("amounts", name): money for name, money in house.amounts.items()}
    tables: dict[KeyPath, HouseStakes | OwnStakes] = {
        ("stakes", name): one for name, one in house.stakes.items()
    }
    for id, own in house.games.items():
        tables["games", id] = own
        prices |= {("games", id, "amounts", name): money for name, money in own.amounts.items()}
    for path, table in tables.items():
        written |= {(*path, key): getattr(table, key) for key in _MONEY_KEYS}
        written |= {(*path, "blinds", index): blind for index, blind in enumerate(table.blinds or ())}
    for path, money in (written | prices).items():
        if faults := list(unreadable(house.cents, money, path)):
            yield from faults
        elif (
            money is not None and (path in prices or path[-1] in ("small", "step")) and not house.cents(money)
        ):
            yield Fault(path, f"{quoted(str(path[-1]))} {_NOT_FREE}", in_form=f"this {_NOT_FREE}")


def _stakes(written: HouseStakes, house: House, path: KeyPath) -> Iterator[Fault]:
    stakes = stakes_in_cents(written, house)
    small, big, bring_in = (
        format_money(cents, house.currency) for cents in (stakes.small, stakes.big, stakes.bring_in)
    )
    if stakes.limit in ("spread", "fixed") and stakes.big < stakes.small:
        in_form = f"the largest bet, {big}, must be at least the least bet, {small}"
        yield Fault((*path, "big"), f'"big" must be at least "small", which is {small}', in_form=in_form)
    if stakes.bring_in > stakes.small:
        cause = f'the bring-in must not be more than "small", which is {small}'
        in_form = f"the bring-in, {bring_in}, must not be more than the least bet, {small}"
        yield Fault((*path, "bring_in"), cause, in_form=in_form)
    if stakes.blinds and not (len(stakes.blinds) == 2 and 0 < stakes.blinds[0] <= stakes.blinds[1]):
        yield Fault((*path, "blinds"), "give the small blind and then the big one", 'such as ["10c", "25c"]')


def _options(house: House, games: Sequence[Game]) -> Iterator[Fault]:
    """Under `[options]` only the shipped games' can be judged. A host's own game has its own defaults."""
    if games:
        yield from _usual(house.options, options_among(games), house, ())
    for id, own in house.games.items():
        for game in (game for game in games if name_key(game.id) == name_key(id)):
            yield from _usual(own.options, options_among([game]), house, ("games", id))


def _usual(
    values: Mapping[str, OptionValue], known: Mapping[str, GameOption], house: House, path: KeyPath
) -> Iterator[Fault]:
    for name, value in values.items():
        where = (*path, "options", name)
        if (option := known.get(name_key(name))) is None:
            yield Fault(
                where, f"there is no option {quoted(name)}", suggest(name, [o.name for o in known.values()])
            )
        elif option.kind == "amount" and not isinstance(value, str):
            yield Fault(where, "money goes in quotes", 'such as "25c"')
        else:
            yield from unreadable(partial(read_value, option, house=house), str(value), where)


def _games(house: House, games: Iterable[Game]) -> Iterator[Fault]:
    """A house that bans a game which its stakes do not serve knows what they lack. That is then no fault in
    any game on those stakes, so that a release with a new game does not spoil the house."""
    troubles = []
    for game in games:
        path = _stakes_path(game, house)
        try:
            resolve(game, house)
            faults = [
                fault._replace(cause=f"in {game.name}, {fault.cause}", in_form=fault.in_form or fault.cause)
                for fault in _stakes(written_stakes(game, house), house, path)
            ]
        except BadInput as error:
            faults = [_unplayable(game, house, path, error)]
        if faults:
            troubles.append((path, game, faults))
    reported = {path for path, game, _ in troubles if house.ban_on(game)}
    for path, _, faults in troubles:
        if path not in reported:
            reported.add(path)
            yield from faults


def _stakes_path(game: Game, house: House) -> KeyPath:
    """The table that has the last word on a game's stakes."""
    for id, own in house.games.items():
        if name_key(id) == name_key(game.id) and own != OwnStakes():
            return ("games", id)
    return ("stakes", house.stakes_for_all or game.stakes)


def _unplayable(game: Game, house: House, path: KeyPath, error: BadInput) -> Fault:
    """The fault lies at the key that would mend it, where there is one."""
    if not can_seat(game, house.own_stakes(game).seats or game.seats):
        return Fault((*path, "seats"), str(error))
    with suppress(BadInput):
        stakes = stakes_in_cents(written_stakes(game, house), house)
        for step in () if house.levels(game) else game.every_step:
            if isinstance(step, Bet) and step.lacks(stakes):
                key, lacked = ("blinds", "blinds") if step.forced == "blinds" else ("bring_in", "a bring-in")
                in_form = f"{game.name} needs {lacked}; fill that in, or ban the game"
                return Fault((*path, key), str(error), "or ban the game", in_form=in_form)
    if "ante" in house.own_stakes(game).options:
        path = (*path, "options", "ante")
    elif "ante" in house.options:
        path = ("options", "ante")
    return Fault(path, str(error), "or ban the game", in_form=f"{error}; or ban the game")
