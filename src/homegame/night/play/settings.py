"""The host's settings, and the house that the table plays by."""

from msgspec import UNSET

from homegame.errors import HomegameError
from homegame.night.commands import Configure
from homegame.night.errors import Refused
from homegame.night.money import bank
from homegame.night.night import Night
from homegame.night.people.typed import night_title
from homegame.night.storage.store import fingerprint
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation
from homegame.rules.names import listed

_PARTS_OF_A_HOUSE = {
    "currency": "the currency",
    "buy_in": "the buy-in",
    "low": "the kind of low",
    "stakes": "the stakes",
    "stud": "the stud rulings",
    "amounts": "the prices",
    "games": "the stakes of single games",
    "extras": "the extras",
    "clock": "the clock",
    "bans": "the bans",
}


def configure(night: Night, command: Configure) -> None:
    settings = night.state.settings
    if command.house is not UNSET:
        house = night.around.library.in_use(House, command.house)
        if house.id != settings.house:
            if clash := _currency_clash(night, house):
                raise Refused(clash)
            adopt_house(night, house)
            night.announce(f"From the next hand the table plays by the house rules of {house.name}.")
    if command.rotation or command.game:
        _schedule(night, command.rotation or None, command.game or None)
    elif (command.rotation if settings.rotation else command.game) is not UNSET:
        _schedule(night, None, None)
    if command.title is not UNSET:
        settings.title = night_title(command.title)
    if command.buy_in is not UNSET and command.buy_in != settings.buy_in:
        bank.require_within_limit(night, command.buy_in)
        settings.buy_in = command.buy_in
        night.announce(f"The usual buy-in is now {night.money(command.buy_in)}.")
    if (seconds := command.turn_seconds) is not UNSET and seconds != settings.turn_seconds:
        settings.turn_seconds = seconds
        restart_turn_clocks(night)
        night.announce(f"Everyone has {seconds} seconds to decide." if seconds else "The turn clock is off.")
    if command.live_odds is not UNSET and command.live_odds != settings.live_odds:
        settings.live_odds = command.live_odds
        night.announce(f"Live odds are {'on: each player sees his own' if command.live_odds else 'off'}.")


def restart_turn_clocks(night: Night) -> None:
    state = night.state
    state.asked = dict.fromkeys(state.asked, night.now)
    if state.phase == "calling":
        state.since = night.now


def edited_house(night: Night) -> House | None:
    """The table's house, if its file now says something else. A broken or missing file changes nothing."""
    try:
        house = night.around.library.in_use(House, night.state.settings.house)
    except HomegameError:
        return None
    return None if house == night.house or fingerprint(house) == night.state.declined_house else house


def notice_house(night: Night) -> None:
    house = edited_house(night)
    if house and (clash := _currency_clash(night, house)):
        night.state.declined_house = fingerprint(house)
        night.announce(f"The table keeps the house rules that it had. {clash}")
    elif house:
        parts = _PARTS_OF_A_HOUSE.items()
        changed = [words for part, words in parts if getattr(house, part) != getattr(night.house, part)]
        adopt_house(night, house)
        if changed:
            night.announce(f"The house rules change from the next hand: {listed(changed, 'and')}.")


def adopt_house(night: Night, house: House) -> None:
    """A buy-in that the host has set for this table stays; one that was the house's follows the house."""
    state = night.state
    if state.settings.buy_in == night.house.buy_in_cents:
        state.settings.buy_in = house.buy_in_cents
    if house.extras != night.house.extras:
        state.settings.extras = UNSET  # the later word counts
    night.house, state.house, state.currency = house, fingerprint(house), house.currency
    state.settings.house = house.id
    night.change.houses.append(house)


def _currency_clash(night: Night, house: House) -> str | None:
    """A night has one currency from the moment that a game is called or anything is owed."""
    state = night.state
    owed = state.tournament or any(
        player.chips + player.cashed_out != player.bought_in for player in state.players
    )
    if house.currency == state.currency or not (owed or state.hands_played or state.called):
        return None
    return (
        f"Tonight's money is in {state.currency}, and {house.name} plays in {house.currency}. "
        "To change the currency, end the night and start another."
    )


def game_in_use(night: Night, name: str) -> Game:
    """A game that the table is set to play, unless the house bans it."""
    night.house.require_allowed(name)
    game = night.around.library.in_use(Game, name)
    night.house.require_allowed(game)
    return game


def file_warnings(night: Night) -> list[str]:
    """For the host: each file that this table uses, or has used tonight, and that cannot now be read."""
    state, library = night.state, night.around.library
    rotation = library.last_good(Rotation, state.settings.rotation) if state.settings.rotation else None
    games = [state.settings.game] if state.settings.game and state.only_rules is None else []
    used: list[Game | House | Rotation | None] = [night.house, rotation]
    used += [library.last_good(Game, game) for game in dict.fromkeys(rotation.games if rotation else games)]
    warnings = [
        f"The {type(entry).__name__.lower()} {entry.name} is played by its last good rules: {fault}."
        for entry in used
        if entry and (fault := library.fault(type(entry), entry.id))
    ]
    if not (state.settings.rotation or state.settings.game):
        faults = ((id, library.fault(Game, id)) for id in state.recent)
        warnings += [f"The game {id} cannot be called: {fault}." for id, fault in faults if fault]
    return warnings


def _schedule(night: Night, rotation_name: str | None, game_name: str | None) -> None:
    state = night.state
    if rotation_name and game_name:
        raise Refused("Choose a rotation or a single game, not both.")
    rotation = night.around.library.in_use(Rotation, rotation_name) if rotation_name else None
    rotation_id = rotation.id if rotation else None
    if (rotation_id, game_name) == (state.settings.rotation, state.settings.game):
        return
    game = game_in_use(night, game_name) if game_name else None
    for id in rotation.games if rotation else ():
        game_in_use(night, id)
    chosen = rotation or game
    state.settings.rotation, state.settings.game = rotation_id, game.name if game else None
    state.rotation_hands, state.only_rules, state.orbit = 0, None, None
    night.announce(f"From the next hand it is {chosen.name if chosen else 'dealer’s choice'}.")
