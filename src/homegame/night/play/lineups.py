"""Who is dealt in. Where a game seats too few, the dealer sits the hand out, then those on his right."""

from typing import NamedTuple

from homegame.night.night import Night
from homegame.night.play import blinds
from homegame.night.play.dealers_choice import clockwise
from homegame.night.storage.state import Player
from homegame.rules.names import listed


class Lineup(NamedTuple):
    players: list[Player]
    """From the dealer's left."""
    left_out: list[Player]
    """From the dealer, to his right."""

    @property
    def dealer(self) -> Player:
        return self.left_out[0] if self.left_out else self.players[-1]


def coming(night: Night, dealer: Player | None = None) -> Lineup:
    """Of the game that has been called, as the table stands now, or would with another dealer."""
    state = night.state
    assert night.rules is not None and state.called is not None and state.dealer is not None
    ring = clockwise(night.able(), after=(dealer or night.player(state.dealer)).chair)
    seats = min(len(ring), night.rules.game.seats, state.called.most_seats)
    ring = blinds.counted_back(night, ring, seats)
    return Lineup(ring[:seats], ring[seats:][::-1])


def current(night: Night) -> Lineup:
    """Of the hand that is being read, played or shown down. At other times it is empty."""
    if night.state.phase == "reading":
        return coming(night)
    return Lineup(night.lineup(), [night.player(id) for id in night.state.left_out])


def why_left_out(night: Night, lineup: Lineup, viewer: Player | None = None) -> str:
    assert night.rules is not None and night.state.called is not None
    seats = len(lineup.players)
    game = night.rules.game.name if night.rules.game.seats == seats else "The rotation"
    if viewer in lineup.left_out:
        place = "as the dealer" if viewer is lineup.dealer else "on the dealer's right"
        return f"{game} seats {seats}, so {place} you sit this hand out."
    dealer, *others = (player.name for player in lineup.left_out)
    who = f"{dealer}, who deals, sits this hand out"
    return f"{game} seats {seats}, so {who}{f' with {listed(others)}' if others else ''}."
