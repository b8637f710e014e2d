"""Dealer's choice: whose deal it is, what may be called, and the games that call themselves."""

from collections.abc import Iterator

from msgspec import Struct

from homegame.errors import HomegameError
from homegame.night import capacity
from homegame.night.commands import Call, Options
from homegame.night.errors import Forbidden, Refused
from homegame.night.night import Night
from homegame.night.play import settings
from homegame.night.storage.state import Called, Player
from homegame.night.storage.store import fingerprint
from homegame.rules.game import Game
from homegame.rules.options import GameOption, options_of
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve

_RECENT_KEPT = 6


class Listing(Struct, frozen=True):
    id: str
    name: str
    also_called: tuple[str, ...]
    about: str
    family: str
    seats: int
    options: tuple[GameOption, ...]
    refusal: str | None
    """Why it cannot be called now."""


class Named(Struct, frozen=True):
    id: str
    name: str
    about: str


class Picker(Struct, frozen=True):
    games: list[Listing]
    recent: list[str]
    """Ids, the latest first."""
    rotations: list[Named]
    houses: list[Named]


def picker(night: Night) -> Picker:
    catalogue = night.around.library.catalogue()
    games = [
        Listing(g.id, g.name, g.also_called, g.about, g.family, g.seats, options_of(g), _refusal(night, g))
        for g in catalogue.games()
    ]
    return Picker(
        games,
        [id for id in night.state.recent if any(game.id == id for game in games)],
        [Named(rotation.id, rotation.name, rotation.about) for rotation in catalogue.rotations()],
        [Named(house.id, house.name, house.about) for house in catalogue.houses()],
    )


def rules_of(night: Night, game: str, options: Options) -> Rules:
    """A game of the catalogue as this house plays it."""
    return resolve(night.around.library.catalogue().game(game, night.house), night.house, options)


def can_deal(night: Night) -> bool:
    """It takes two, and bots do not play on by themselves."""
    able = night.able()
    return len(able) >= 2 and not all(player.bot for player in able)


def pass_the_deal(night: Night) -> None:
    """Give the deal to the next player on the left. The night's first deal goes to a person."""
    state, able = night.state, night.able()
    if state.dealer is None:
        state.dealer = next(player for player in able if not player.bot).id
    else:
        state.dealer = clockwise(able, after=night.player(state.dealer))[0].id
    settings.notice_house(night)
    night.begin("calling")


def clockwise(players: list[Player], after: Player) -> list[Player]:
    """From the chair on the left of `after`, who comes last."""
    return sorted(players, key=lambda player: (player.chair - after.chair - 1) % capacity.SEATS)


def call(night: Night, player: Player, command: Call) -> None:
    night.expect(command.hand, "calling")
    if player.id != night.state.dealer:
        raise Forbidden("Only the dealer calls the game.")
    player.lapses = 0
    settings.notice_house(night)
    rules = (
        next(_surprises(night), None)
        if command.game is None
        else rules_of(night, command.game, command.options)
    )
    if rules is None:
        raise Refused(_nothing_fits(night))
    night.require_fit(rules.game.name, rules.game.seats)
    _put_on_the_table(night, rules)


def call_for_bot(night: Night) -> None:
    _put_or_pause(night, next(_surprises(night), None))


def call_for_absent_dealer(night: Night) -> None:
    """The harmless call is a game that the table has just played."""
    _put_or_pause(night, next(_surprises(night, familiar=True), None))


def call_by_schedule(night: Night) -> None:
    """Call the rotation's game, or the only one. If it cannot be played, go back to dealer's choice."""
    state = night.state
    try:
        rules = _scheduled(night)
        night.require_fit(rules.game.name, rules.game.seats)
    except HomegameError as refusal:
        state.settings.rotation = state.settings.game = state.only_rules = None
        state.since = night.now
        night.announce(f"{str(refusal).rstrip('.')}. It is dealer's choice from here.")
    else:
        _put_on_the_table(night, rules)


def remember(night: Night, game: str) -> None:
    state = night.state
    state.recent = [game, *(id for id in state.recent if id != game)][:_RECENT_KEPT]


def _scheduled(night: Night) -> Rules:
    state = night.state
    if state.only_rules is not None:
        return night.around.store.rules(state.only_rules)
    if state.settings.game is not None:
        return rules_of(night, state.settings.game, {})
    rotation = night.around.library.catalogue().rotation(state.settings.rotation or "")
    night.require_fit(rotation.name, rotation.seats)
    rules = rules_of(night, rotation.games[state.rotation_hands // rotation.hands % len(rotation.games)], {})
    state.rotation_hands += 1
    return rules


def _surprises(night: Night, familiar: bool = False) -> Iterator[Rules]:
    """The games that fit in a random order, with recent ones last; or if `familiar`, first."""
    games, recent = night.around.library.catalogue().games(), night.state.recent
    night.around.chance.shuffle(games)
    games.sort(
        key=lambda game: recent.index(game.id) if game.id in recent else len(recent), reverse=not familiar
    )
    return (resolve(game, night.house) for game in games if _refusal(night, game) is None)


def _refusal(night: Night, game: Game) -> str | None:
    try:
        night.house.require_allowed(game)
        night.require_fit(game.name, game.seats)
        resolve(game, night.house)
    except HomegameError as refusal:
        return str(refusal)
    return None


def _nothing_fits(night: Night) -> str:
    return f"The house allows no game for {len(night.able())} players."


def _put_or_pause(night: Night, rules: Rules | None) -> None:
    if rules is None:
        night.state.paused = _nothing_fits(night)
    else:
        _put_on_the_table(night, rules)


def _put_on_the_table(night: Night, rules: Rules) -> None:
    game = rules.game
    night.rules = rules
    night.change.rules.append(rules)
    night.state.called = Called(game.id, game.name, game.about, fingerprint(rules))
    night.begin("reading")
