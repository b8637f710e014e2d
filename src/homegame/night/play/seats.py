"""Sitting down and getting up."""

from itertools import chain, count

from homegame.night import capacity
from homegame.night.commands import SetStrength, Sit, Strength
from homegame.night.errors import Forbidden, NameTaken, Refused
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.people import seat_names
from homegame.night.people.tokens import Credential
from homegame.night.people.typed import likeness
from homegame.night.play import covers
from homegame.night.storage import experience
from homegame.night.storage.state import Loan, Player

_BOT_NAMES = ("Sprocket", "Gizmo", "Clank", "Pixel", "Rusty", "Widget", "Cog", "Dot", "Bolt")


def sit(night: Night, credential: Credential, command: Sit) -> None:
    name, key = seat_names.meant_by(night, command.name), key_of(credential)
    own, namesake = night.owner_of(key), named(night, name)
    if own is not None:
        night.require_welcome(own)
    if namesake is not None and key in (namesake.key, namesake.phone):
        night.require_welcome(namesake)
        if namesake is own:
            go_home(night, own)
        come_back(night, namesake)
        return
    if own is not None and not command.share:
        release(night, own)
    if namesake is not None:
        advice = "" if namesake.bot else ", or if that is you, ask the host for your seat back"
        raise NameTaken(f"{namesake.name} is already playing tonight. Choose another name{advice}.")
    player = _newcomer(night, name)
    player.key, player.loan = (None, Loan(key)) if command.share else (key, None)
    with night.around.store.one_moment() as sql:
        player.habits = experience.habits_of(sql, name)
    forget_asking(night, key)
    if credential.owner and night.state.host is None:
        night.state.host = key
    _seat(night, player)
    format_of(night).buy_in(night, player, command.buy_in)
    night.announce(f"{name} sat down{f' with {night.chips(player.chips)}' if player.chips else ''}.")


def add_bot(night: Night, strength: Strength) -> None:
    contest = night.state.tournament
    busy = [
        *(contest.record.entries if contest else ()),
        *(p.id for p in night.lineup() if night.is_playing(p)),
    ]
    gone = (p for p in night.state.players if p.bot and not p.seated and p.id not in busy)
    names = chain(_BOT_NAMES, (f"Bot {number}" for number in count(1)))
    bot = next(gone, None) or _newcomer(night, next(name for name in names if not named(night, name)))
    bot.bot = strength
    _seat(night, bot)
    if not bot.chips:
        format_of(night).buy_in(night, bot)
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
        blinded = ", and is dealt in and folded" if _is_in_a_tournament(night, player) else ""
        night.announce(f"{player.name} is sitting out{when}{blinded}.")


def play_on_without(night: Night, player: Player) -> None:
    player.standing, player.unattended = "out", True
    how = "posting, and folding" if night.state.tournament else "checking when it can, folding when not"
    night.announce(f"{player.name} is away, so the table plays on: {how}.")


def leave(night: Night, player: Player) -> None:
    if player.seated:
        player.standing, player.unattended = "left", True
        night.announce(f"{player.name} left the table.{_chips_stay(night, player)}")
        format_of(night).square_up(night)


def remove(night: Night, remover: Credential, player: Player) -> None:
    """A host who is removed is the host no longer. Only the server's owner can do that, and he takes over."""
    if player.key is not None and player.key == night.state.host:
        if not remover.owner:
            raise Refused("The host cannot be removed. Leave the table, or make somebody else the host.")
        heir = night.owner_of(remover.key)
        night.state.host = heir.key if heir and heir.seated and heir is not player else None
    if player.standing != "removed":
        player.standing, player.unattended = "removed", True
        night.announce(f"The host removed {player.name}.{_chips_stay(night, player)}")
        format_of(night).square_up(night)


def come_back(night: Night, player: Player) -> None:
    if player.standing == "in":
        return
    if not _is_gone(night, player):
        player.standing, player.unattended, player.lapses = "in", False, 0
    else:
        _seat(night, player)
    night.announce(f"{player.name} is back.")


def go_home(night: Night, player: Player) -> None:
    """End the loan of a seat that has a phone of its own."""
    if player.loan:
        player.loan = None
        covers.take_in(night, player)
        night.announce(f"{player.name}'s own phone has the seat again.")


def hand_over(night: Night, player: Player) -> None:
    if player.key is None or not player.seated:
        raise Refused("Only a person who is at the table, with a phone of his own, can be its host.")
    if night.state.host != player.key:
        night.state.host = player.key
        night.announce(f"{player.name} is the host now.")


def key_of(credential: Credential) -> str:
    if credential.key is None:
        raise Forbidden("This browser has no key yet. Reload the page.")
    return credential.key


def named(night: Night, name: str) -> Player | None:
    return next((player for player in night.state.players if likeness(player.name) == likeness(name)), None)


def require_gone(night: Night, player: Player) -> None:
    if not _is_gone(night, player):
        raise Refused(f"You are already at this table as {player.name}.")


def release(night: Night, player: Player) -> None:
    """Free the key of someone who has gone, so that a borrowed phone can seat somebody else."""
    require_gone(night, player)
    player.key = None


def forget_asking(night: Night, key: str) -> None:
    """Drop this key's request for a seat, and what it was told of an earlier one."""
    night.state.askings = [asking for asking in night.state.askings if asking.key != key]
    night.state.notices.pop(key, None)


def _is_in_a_tournament(night: Night, player: Player) -> bool:
    contest = night.state.tournament
    return contest is not None and contest.is_running and player.id in contest.record.left


def _chips_stay(night: Night, player: Player) -> str:
    return " The chips stay in the tournament, and post." if _is_in_a_tournament(night, player) else ""


def _is_gone(night: Night, player: Player) -> bool:
    return not (player.seated or night.is_playing(player) or _is_in_a_tournament(night, player))


def _newcomer(night: Night, name: str) -> Player:
    players = night.state.players
    if len(players) >= capacity.PLAYERS:
        raise Refused(
            f"{capacity.PLAYERS} players have sat here tonight, which is the limit. Open a new table."
        )
    players.append(Player(id=len(players), name=name, standing="left"))
    return players[-1]


def _seat(night: Night, player: Player) -> None:
    """With what he left with, in his old chair if free. The hand on the table keeps its chairs."""
    others = [other for other in night.state.players if other is not player]
    taken = {other.chair for other in others if night.has_chair(other)}
    chair = next((chair for chair in (player.chair, *range(capacity.SEATS)) if chair not in taken), None)
    if chair is None:
        raise Refused(f"The table is full: it seats {capacity.SEATS}. You can watch until a seat is free.")
    player.chair, player.standing, player.unattended, player.lapses = chair, "in", False, 0
    covers.take_in(night, player)
    format_of(night).give_back(night, player)
