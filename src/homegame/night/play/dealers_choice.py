"""Dealer's choice: whose deal it is, what may be called, and the games that call themselves."""

from contextlib import suppress
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from homegame.errors import HomegameError
from homegame.night import capacity
from homegame.night.commands import Call, Options
from homegame.night.errors import Forbidden, Refused
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.play import briefing, orbits, settings
from homegame.night.storage.favourites import favourites
from homegame.night.storage.state import Called, Orbit, Player
from homegame.night.storage.store import fingerprint
from homegame.rules.house import Rotation
from homegame.rules.listing import Listing, listings
from homegame.rules.resolved import Rules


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
    favourites: list[str]


def picker(night: Night) -> Picker:
    catalogue = night.around.library.catalogue()
    games = listings(catalogue, night.house)
    houses, rotations = catalogue.houses(), catalogue.rotations()
    if all(house.id != night.house.id for house in houses):
        houses.append(night.house)
    if (chosen := night.state.settings.rotation) and all(rotation.id != chosen for rotation in rotations):
        rotations += filter(None, [night.around.library.last_good(Rotation, chosen)])
    with night.around.store.one_moment() as sql:
        liked = [game.id for name in favourites(sql) for game in games if game.name == name]
    return Picker(
        games,
        [id for id in night.state.recent if any(game.id == id for game in games)],
        [Named(rotation.id, rotation.name, rotation.about) for rotation in rotations],
        [Named(house.id, house.name, house.about) for house in houses],
        liked,
    )


def rules_of(night: Night, game: str, options: Options) -> Rules:
    """A game of the catalogue as this table plays it."""
    return format_of(night).rules(night, night.around.library.catalogue().game(game, night.house), options)


def can_deal(night: Night) -> bool:
    """It takes two, and bots do not play on by themselves."""
    able = night.able()
    return len(able) >= 2 and not all(player.bot for player in able) and not format_of(night).is_held(night)


def pass_the_deal(night: Night) -> None:
    """Give the deal to the next player on the left. The night's first deal goes to a person."""
    state, able = night.state, night.able()
    if state.dealer is None:
        state.dealer = next(player for player in able if not player.bot).id
    elif not state.deal_held:
        state.dealer = next_dealer(night).id
        if state.orbit and dealers_to_come(night, state.orbit):
            state.orbit.dealers.append(dealers_to_come(night, state.orbit)[0].id)
        else:
            state.orbit = None
    state.deal_held = False
    settings.notice_house(night)
    night.begin("calling")


def next_dealer(night: Night) -> Player:
    """After an orbit the deal goes on from its caller, or he would call every time."""
    orbit = night.state.orbit
    after = orbit.dealers[0] if orbit and not dealers_to_come(night, orbit) else night.state.dealer
    assert after is not None
    return clockwise(night.able(), after=night.player(after).chair)[0]


def put_off(night: Night) -> None:
    """No hand can be dealt now. A tournament goes on later from the same dealer and game."""
    state = night.state
    if state.tournament:
        state.deal_held = True
        if state.called and state.settings.rotation:
            state.rotation_hands = max(0, state.rotation_hands - 1)
    night.rules = state.called = None
    night.begin("waiting")


def restake(night: Night) -> None:
    """Bring the called game up to the stakes now played. If its file has gone, it stays as called."""
    state, called = night.state, night.state.called
    assert called is not None
    with suppress(HomegameError):
        rules = _only_game(night) or format_of(night).rules(
            night, settings.game_in_use(night, called.id), called.options
        )
        night.rules, state.called = rules, replace(called, rules=fingerprint(rules))
        night.change.rules.append(rules)
        briefing.look_up(night)


def dealers_to_come(night: Night, orbit: Orbit) -> list[Player]:
    ring = clockwise(night.able(), after=night.player(orbit.dealers[-1]).chair)
    return list(takewhile(lambda player: player.id not in orbit.dealers, ring))


def clockwise(players: list[Player], after: int) -> list[Player]:
    """From the left of the chair `after`, whose player comes last."""
    return sorted(players, key=lambda player: (player.chair - after - 1) % capacity.SEATS)


def call(night: Night, player: Player, command: Call) -> None:
    night.expect(command.hand, "calling")
    if player.id != night.state.dealer:
        raise Forbidden("Only the dealer calls the game.")
    player.lapses = 0
    settings.notice_house(night)
    if command.again:
        if night.state.last_called is None:
            raise Refused("No game has been played yet.")
        _call_again(night, night.state.last_called)
    elif command.game is None:
        _put_on_the_table(night, _surprise(night))
    else:
        _put_on_the_table(night, rules_of(night, command.game, command.options), options=command.options)
    _require_seats_for_all(night)
    if command.orbit:
        orbits.begin(night, player)


def call_for_orbit(night: Night, orbit: Orbit) -> None:
    """If its game can no longer be played, the dealer calls another."""
    try:
        _call_again(night, orbit.called)
    except HomegameError as refusal:
        night.state.orbit = None
        night.announce(f"{refusal.public().rstrip('.')}. The orbit is over.")


def call_for_dealer(night: Night, familiar: bool = True) -> None:
    """For an absent dealer the harmless call is a game that the table has just played. A bot's is not."""
    try:
        _put_on_the_table(night, _surprise(night, familiar))
    except Refused as refusal:
        night.state.paused = str(refusal)


def call_by_schedule(night: Night) -> None:
    """Call the rotation's game, or the only one. If it cannot be played, go back to dealer's choice."""
    state = night.state
    try:
        _put_on_the_table(night, *_scheduled(night))
    except HomegameError as refusal:
        state.settings.rotation = state.settings.game = state.only_rules = None
        state.since = night.now
        night.announce(f"{refusal.public().rstrip('.')}. It is dealer's choice from here.")


def _require_seats_for_all(night: Night) -> None:
    """In a tournament a dealer may not call himself, and those on his right, out of the antes."""
    assert night.rules is not None
    game, left = night.rules.game, len(night.able())
    if night.state.tournament and game.seats < left:
        raise Refused(
            f"{game.name} seats {game.seats}, and {left} are left. Call a game that seats them all."
        )


def _only_game(night: Night) -> Rules | None:
    stored = night.state.only_rules
    return None if stored is None else format_of(night).staked(night, night.around.store.rules(stored))


def _call_again(night: Night, called: Called) -> None:
    _put_on_the_table(night, rules_of(night, called.id, called.options), options=called.options)


def _scheduled(night: Night) -> tuple[Rules, int]:
    """The rules, and the most that the schedule seats."""
    state = night.state
    if only := _only_game(night):
        return only, capacity.SEATS
    if state.settings.game is not None:
        return _in_use(night, state.settings.game), capacity.SEATS
    rotation = night.around.library.in_use(Rotation, state.settings.rotation or "")
    rules = _in_use(night, rotation.games[state.rotation_hands // rotation.hands % len(rotation.games)])
    state.rotation_hands += 1
    return rules, rotation.seats


def _in_use(night: Night, game: str) -> Rules:
    return format_of(night).rules(night, settings.game_in_use(night, game), {})


def _surprise(night: Night, familiar: bool = False) -> Rules:
    """A random game, with seats for all if any has. Recent ones come last; or if `familiar`, first."""
    games, recent = night.around.library.catalogue().games(), night.state.recent
    night.around.chance.shuffle(games)
    games.sort(
        key=lambda game: recent.index(game.id) if game.id in recent else len(recent), reverse=not familiar
    )
    for wanted in (len(night.able()), 0):
        for game in games:
            with suppress(HomegameError):  # it is banned, or the house's stakes do not serve it
                night.house.require_allowed(game)
                if (rules := format_of(night).rules(night, game, {})).game.seats >= wanted:
                    return rules
    raise Refused("The house allows none of the games.")


def _put_on_the_table(
    night: Night, rules: Rules, most_seats: int = capacity.SEATS, options: Options | None = None
) -> None:
    game = rules.game
    night.rules = rules
    night.change.rules.append(rules)
    night.state.called = Called(
        game.id, game.name, game.about, fingerprint(rules), most_seats, options or {}, briefing.card_of(rules)
    )
    briefing.look_up(night)
    night.begin("reading")
