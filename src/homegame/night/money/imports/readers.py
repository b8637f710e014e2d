"""Telling which kind of ledger a file is."""

from homegame.errors import BadInput
from homegame.money import MOST_CENTS
from homegame.night import capacity
from homegame.night.money.imports import own, pokernow
from homegame.night.money.imports.past import Answers, PastNight
from homegame.night.money.imports.sheet import find_sheet

MOST_BYTES = 2**20


def read_night(text: str, answers: Answers) -> PastNight:
    """Raises `BadInput` with the cause and its line, or `Unclear` if an answer would help."""
    if sheet := find_sheet(text, pokernow.COLUMNS):
        night = pokernow.read(sheet, answers)
    elif sheet := find_sheet(text, own.COLUMNS):
        night = own.read(sheet, answers)
    elif find_sheet(text, pokernow.LOG_COLUMNS):
        raise BadInput("This is PokerNow's log of hands. Download the game's ledger instead.")
    else:
        raise BadInput(
            "This is not a ledger. It needs a header like PokerNow's (player_nickname, player_id, …) "
            "or like homegame's (date, player, bot, …)."
        )
    if not 2 <= (count := len(night.entrants)) <= capacity.PLAYERS:
        raise BadInput(f"A night takes from 2 to {capacity.PLAYERS} players, not {count}.")
    if any(max(each.bought_in, each.final) > MOST_CENTS for each in night.entrants):
        raise BadInput(f"A player's amounts are too large: the most is {MOST_CENTS // 100:,}.")
    return night
