"""The cover of a phone that plays several seats. It is sent one seat's cards at a time, or nobody's.

Whoever taps a name is taken at his word, as he would be with cards face down on the table.
"""

from homegame.night.errors import Forbidden
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.storage.state import Player


def covered_seats(night: Night, phone: str | None) -> list[Player]:
    """Those among whom the phone is passed round. There are none if it is one player's."""
    seats = night.seats_on(phone)
    if not all(player.covered for player in seats):
        return []
    return _at_the_table(night, seats) or seats


def take_in(night: Night, player: Player) -> None:
    """He has come to the table, or to another phone. If others have played on it, all are covered."""
    seats = night.seats_on(player.phone)
    for each in seats:
        each.covered = len(seats) > 1
    night.uncovered.pop(player.phone, None)


def uncover(night: Night, credential: Credential, id: int | None) -> None:
    """The last player on a phone is covered until he asks, for it may still be in somebody else's hand."""
    night.change.confidant = credential.key
    night.uncovered.pop(credential.key, None)
    if id is None:
        return
    player, seats = night.player(id), covered_seats(night, credential.key)
    if player not in seats and player is not night.holder(Credential(credential.key)):
        raise Forbidden(f"{player.name} is not playing on this phone.")
    player.covered = len(seats) > 1
    if player.covered:
        night.uncovered[credential.key] = id


def end_turn(night: Night, player: Player) -> None:
    """Cover him unless he is asked again, and give whoever waited for the phone his whole turn clock."""
    asked = [(each, decision) for each, decision in night.decisions() if each.phone == player.phone]
    if player.covered and all(each is not player for each, _ in asked):
        night.uncovered.pop(player.phone, None)
        night.state.asked |= {decision.number: night.now for _, decision in asked}


def _at_the_table(night: Night, seats: list[Player]) -> list[Player]:
    return [player for player in seats if night.has_chair(player)]
