"""The games that the group calls most."""

import sqlite3
from collections import Counter

from homegame.night.storage import seals
from homegame.night.storage.store import HandSummary

_HANDS_REMEMBERED = 400
"""About ten nights, so that tastes may change."""
_MOST_GAMES = 5


def favourites(sql: sqlite3.Connection) -> list[str]:
    """Their names. Nights count before hands, or one evening of a fixed game would outweigh all else."""
    rows = sql.execute(
        "SELECT night, summary FROM hands JOIN nights ON nights.id = night WHERE kind != 'practice' "
        "ORDER BY night DESC, number DESC LIMIT ?",
        (_HANDS_REMEMBERED,),
    )
    played = [(night, seals.opened(summary, HandSummary).game) for night, summary in rows]
    hands, nights = Counter(game for _, game in played), Counter(game for _, game in set(played))
    again = (game for game in hands if hands[game] > 1)
    return sorted(again, key=lambda game: (nights[game], hands[game]), reverse=True)[:_MOST_GAMES]
