"""The kinds of table for which the bot's estimates are fitted apart."""

from typing import Literal

from homegame.rules.resolved import Stakes

TableKind = Literal["head to head", "three or more", "no limit"]


def kind_of(stakes: Stakes, dealt_in: int) -> TableKind:
    """Pot limit counts as none."""
    if stakes.unbounded:
        return "no limit"
    return "head to head" if dealt_in == 2 else "three or more"
