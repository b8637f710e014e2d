"""Moving the blinds: under a rotation or a fixed game the big blind goes on exactly one player a hand.

After a change of seats it passes over those who have posted it this time round, until the others have too.
A tournament's does so under dealer's choice as well, and waits through games that have no blinds.
"""

from homegame.night.night import Night
from homegame.night.play.dealers_choice import clockwise
from homegame.night.storage.state import BigBlind, Player
from homegame.rules.verbs.bets import Bet


def go_round(night: Night) -> bool:
    """Whether the blinds place the button, and not the dealer."""
    return night.is_scheduled or night.state.tournament is not None


def counted_back(night: Night, ring: list[Player], seats: int) -> list[Player]:
    """The ring, turned so that with its first `seats` dealt in, the big blind falls on whose due it is."""
    last = night.state.big_blind
    if last is None or not go_round(night) or not _has_blinds(night):
        return ring
    ring = clockwise(ring, after=last.chair)
    others = [player for player in ring if player.id != last.player]  # he may be back in another chair
    owing = [player for player in others if last.reseated and player.id not in last.posted]
    first = ring.index((owing or others)[0]) - _big_blinds_seat(seats)
    return ring[first:] + ring[:first]


def big_blind(night: Night, lineup: list[Player]) -> BigBlind | None:
    """Who posts it in the called game, if anyone does."""
    if not _has_blinds(night):
        return night.state.big_blind if night.state.tournament else None
    player, last = lineup[_big_blinds_seat(len(lineup))], night.state.big_blind
    if last is None or player.id in last.posted:
        return BigBlind(player.id, player.chair, (player.id,))
    return BigBlind(player.id, player.chair, (*last.posted, player.id), last.reseated)


def _big_blinds_seat(seats: int) -> int:
    """With two players the dealer, who sits last, has the small blind."""
    return 0 if seats == 2 else 1


def _has_blinds(night: Night) -> bool:
    assert night.rules is not None
    posted = any(isinstance(step, Bet) and step.forced == "blinds" for step in night.rules.plan)
    return posted or night.rules.begins_with == "bomb pot"  # they are only put off
