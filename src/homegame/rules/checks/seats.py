"""How far a game's seats can be raised beyond what its file says."""

from msgspec.structs import replace

from homegame.rules.checks.flow import flow_faults
from homegame.rules.game import Game

MOST_SEATS = 10
"""As many as a phone's screen has room for."""


def can_seat(game: Game, seats: int) -> bool:
    """In a game that is sound. With more seats, nobody may have to draw his own discards back."""
    if seats <= game.seats:
        return True
    return seats <= MOST_SEATS and not flow_faults(replace(game, seats=seats), fresh_draws=True)


def most_seats(game: Game) -> int:
    return next(seats for seats in range(MOST_SEATS, 1, -1) if can_seat(game, seats))
