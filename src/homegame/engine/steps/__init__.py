"""How each verb of a game file is played, from the moves in `state`. The modules mirror `rules/verbs/`."""

from homegame.engine.steps import (
    auctions,
    bets,
    board,
    deals,
    declares,
    draws,
    offers,
    own_cards,
    prices,
    repeats,
)
from homegame.engine.steps.registry import PLAYS

__all__ = [
    "PLAYS",
    "auctions",
    "bets",
    "board",
    "deals",
    "declares",
    "draws",
    "offers",
    "own_cards",
    "prices",
    "repeats",
]
