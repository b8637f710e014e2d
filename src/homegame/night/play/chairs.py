"""Who sits next to whom. A hand on the table keeps its chairs, so a new order waits until it is cleared."""

from msgspec.structs import replace

from homegame.night.errors import Refused, TooLate
from homegame.night.night import Night
from homegame.night.storage.state import Player
from homegame.rules.names import listed


def arrange(night: Night, order: tuple[int, ...]) -> None:
    if sorted(order) != [player.id for player in _seated(night)]:
        raise TooLate("The seats must name everybody at the table once. Somebody may have come or gone.")
    _reorder(night, [night.player(id) for id in order], "arranged the seats")


def draw(night: Night) -> None:
    players = _seated(night)
    night.around.chance.shuffle(players)
    _reorder(night, players, "drew for seats")


def take_new_chairs(night: Night) -> None:
    """Whoever has sat down since the order was given comes after those who are in it."""
    state = night.state
    if not state.seating:
        return
    places = {id: place for place, id in enumerate(state.seating)}
    sitting = (player for player in state.players if night.has_chair(player))
    players = sorted(sitting, key=lambda player: places.get(player.id, len(places)))
    for chair, player in enumerate(players):
        player.chair = chair
    if last := state.big_blind:
        state.big_blind = replace(last, chair=night.player(last.player).chair, reseated=True)
    state.seating = []


def _reorder(night: Night, players: list[Player], deed: str) -> None:
    if len(players) < 2:
        raise Refused("It takes two at the table to change seats.")
    night.state.seating = [player.id for player in players]
    when = "From the next hand" if night.hand else "Clockwise"
    night.announce(f"The host {deed}. {when}: {listed([player.name for player in players])}.")
    if night.hand is None:
        take_new_chairs(night)


def _seated(night: Night) -> list[Player]:
    return [player for player in night.state.players if player.seated]
