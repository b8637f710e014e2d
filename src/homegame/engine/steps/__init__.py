"""How each verb of a game file is played, from the moves in `state`. The modules mirror `rules/verbs/`."""

from homegame.engine.steps import (  # noqa: F401, I001 (importing each fills PLAYS)
    auctions, bets, board, contests, deals, declares, draws, flips, offers, own_cards, prices, redeals,
    repeats, swaps,
)  # fmt: skip
from homegame.engine.steps.registry import PLAYS as PLAYS
