"""Sitting down, getting up, and whose phone plays which seat."""

from itertools import chain, count

from homegame.money import Cents
from homegame.night import capacity
from homegame.night.commands import GiveSeat, SetStrength, Sit, Strength
from homegame.night.errors import Forbidden, NameTaken, Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.people.typed import likeness, player_name
from homegame.night.storage.state import Asking, Player

_BOT_NAMES = ("Sprocket", "Gizmo", "Clank", "Pixel", "Rusty", "Widget", "Cog", "Dot", "Bolt")


def sit(night: Night, credential: Credential, command: Sit) -> None:
    name, key = player_name(command.name), _key_of(credential)
    holder, namesake = night.holder(credential), _named(night, name)
    if holder is not None:
        if holder is namesake or holder.standing == "removed":
            come_back(night, night.sender(credential))
            return
        _release(night, holder)
    if namesake is not None:
        advice = "" if namesake.bot else ", or if that is you, ask the host for your seat back"
        raise NameTaken(f"{namesake.name} is already playing tonight. Choose another name{advice}.")
    player = _newcomer(night, name)
    player.key = key
    _drop_askings(night, key)
    if credential.owner and night.state.host is None:
        night.state.host = key
    _seat(night, player, command.buy_in)
    night.announce(f"{name} sat down with {night.money(player.chips)}.")


def add_bot(night: Night, strength: Strength) -> None:
    gone = (p for p in night.state.players if p.bot and not p.seated and not night.is_playing(p))
    names = chain(_BOT_NAMES, (f"Bot {number}" for number in count(1)))
    bot = next(gone, None) or _newcomer(night, next(name for name in names if not _named(night, name)))
    bot.bot = strength
    _seat(night, bot)
    night.announce(f"{bot.name}, a bot, sat down.")


def set_strength(night: Night, command: SetStrength) -> None:
    bot = night.player(command.player)
    if not bot.bot:
        raise Refused(f"{bot.name} is not a bot.")
    if bot.bot != command.strength:
        bot.bot = command.strength
        night.announce(f"{bot.name} now plays at {command.strength} strength.")


def sit_out(night: Night, player: Player) -> None:
    if player.standing == "in":
        player.standing = "out"
        when = " after this hand" if night.is_playing(player) else ""
        night.announce(f"{player.name} is sitting out{when}.")


def play_on_without(night: Night, player: Player) -> None:
    player.standing, player.unattended = "out", True
    night.announce(f"{player.name} is away, so the table plays on: checking when it can, folding when not.")


def leave(night: Night, player: Player) -> None:
    if player.seated:
        player.standing, player.unattended = "left", True
        night.announce(f"{player.name} left the table.")
        format_of(night).square_up(night)


def remove(night: Night, player: Player) -> None:
    if player.standing != "removed":
        player.standing, player.unattended = "removed", True
        night.announce(f"The host removed {player.name}.")
        format_of(night).square_up(night)


def come_back(night: Night, player: Player) -> None:
    if player.standing == "in":
        return
    if player.seated or night.is_playing(player):
        player.standing, player.unattended, player.lapses = "in", False, 0
    else:
        _seat(night, player, player.left_with)
    night.announce(f"{player.name} is back.")


def hand_over(night: Night, player: Player) -> None:
    if player.key is None or not player.seated:
        raise Refused("Only a person who is at the table can be its host.")
    if night.state.host != player.key:
        night.state.host = player.key
        night.announce(f"{player.name} is the host now.")


def ask_for_seat(night: Night, credential: Credential, name: str) -> None:
    key, player = _key_of(credential), _named(night, player_name(name))
    if player is None or player.bot:
        raise Refused(f"Nobody called {player_name(name)} has played here tonight.")
    holder = night.holder(credential)
    if holder is player and player.standing != "removed":
        raise Refused("That seat is yours already.")
    if holder is not None and holder is not player:
        _require_gone(night, holder)
    askings = night.state.askings
    if not any(asking.key == key and asking.player == player.id for asking in askings):
        _drop_askings(night, key)
        night.state.askings.append(Asking(night.next_serial(), player.id, key))
        del night.state.askings[: -capacity.SEAT_REQUESTS]


def give_seat(night: Night, command: GiveSeat) -> None:
    asking = next((asking for asking in night.state.askings if asking.number == command.request), None)
    if asking is None:
        raise TooLate("That request is no longer open.")
    _drop_askings(night, asking.key)
    if not command.allow:
        return
    player = night.player(asking.player)
    if player.key != asking.key:
        if holder := night.holder(Credential(asking.key)):
            _release(night, holder)
        if player.key is not None and player.key == night.state.host:
            night.state.host = asking.key
        player.key = asking.key
        night.announce(f"The host gave {player.name}'s seat to a new phone.")
    come_back(night, player)


def _key_of(credential: Credential) -> str:
    if credential.key is None:
        raise Forbidden("This browser has no key yet. Reload the page.")
    return credential.key


def _named(night: Night, name: str) -> Player | None:
    return next((player for player in night.state.players if likeness(player.name) == likeness(name)), None)


def _require_gone(night: Night, player: Player) -> None:
    if player.seated or night.is_playing(player):
        raise Refused(f"You are already at this table as {player.name}.")


def _release(night: Night, player: Player) -> None:
    """Free the key of someone who has gone, so that a borrowed phone can seat somebody else."""
    _require_gone(night, player)
    player.key = None


def _drop_askings(night: Night, key: str) -> None:
    night.state.askings = [asking for asking in night.state.askings if asking.key != key]


def _newcomer(night: Night, name: str) -> Player:
    players = night.state.players
    if len(players) >= capacity.PLAYERS:
        raise Refused(
            f"{capacity.PLAYERS} players have sat here tonight, which is the limit. Open a new table."
        )
    players.append(Player(id=len(players), name=name, standing="left"))
    return players[-1]


def _seat(night: Night, player: Player, wanted: Cents | None = None) -> None:
    """His old chair if it is free, else the first that is. The hand on the table keeps its chairs."""
    others = [other for other in night.state.players if other is not player]
    taken = {other.chair for other in others if other.seated or other.id in night.state.lineup}
    chair = next((chair for chair in (player.chair, *range(capacity.SEATS)) if chair not in taken), None)
    if chair is None:
        raise Refused(f"The table is full: it seats {capacity.SEATS}. You can watch until a seat is free.")
    player.chair, player.standing, player.unattended, player.lapses = chair, "in", False, 0
    player.left_with = 0
    format_of(night).buy_in(night, player, wanted)
