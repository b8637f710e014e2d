"""Where a night's seats meet the regulars. Each of these reads the database, so none is for every action."""

from homegame.night.night import Night
from homegame.night.people.typed import likeness, player_name
from homegame.night.storage import people
from homegame.night.storage.state import Player
from homegame.rules.bans import ban_on_proposer


def meant_by(night: Night, typed: str) -> str:
    """The name under which someone sits: a regular's own, however he spelt it or was called before."""
    name = player_name(typed)
    if night.state.settings.practice or _is_taken(night, name):
        return name
    with night.around.store.one_moment() as sql:
        return people.roster(sql).present_name(name)


def outdated(night: Night) -> list[tuple[Player, str]]:
    """The seats whose people have other names now. Of two seats that were merged, one keeps its old name."""
    with night.around.store.one_moment() as sql:
        roster, attendance = people.roster(sql), people.attendance(sql, night.id)
    found: dict[str, Player] = {}
    for player in night.state.players:
        name = roster.person(attendance[player.id]).name if player.id in attendance else player.name
        if name != player.name and not _is_taken(night, name, but=player):
            found.setdefault(name, player)
    return [(player, name) for name, player in found.items()]


def take_up(night: Night) -> None:
    for player, name in outdated(night):
        night.announce(f"{player.name} is now {name}.")
        player.name = name


def ban_on_games_from(night: Night, name: str) -> str | None:
    """The house's ban on new games from the person of this name, under any name that he has had."""
    with night.around.store.one_moment() as sql:
        roster = people.roster(sql)
    record = roster.called(name)
    return ban_on_proposer(night.house, roster.names(record.id) if record else [name])


def _is_taken(night: Night, name: str, but: Player | None = None) -> bool:
    return any(likeness(other.name) == likeness(name) for other in night.state.players if other is not but)
