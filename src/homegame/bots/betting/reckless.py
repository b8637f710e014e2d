"""The reckless player, who bets and raises without a look. Anyone may be one, and his moves say how likely.

Sound play folds a good hand to a line that sound players take only with better. Allowing for him costs
little, since they seldom take it, and he takes it in every hand.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.betting.round import Round
from homegame.bots.betting.tables import TableKind
from homegame.bots.betting.tree import FOLD, Option, Tree

_BETS = 0.85
"""How often he bets when he may, at whichever size is his habit. Otherwise he checks."""


class Suspicion(NamedTuple):
    at_first: float
    at_most: float
    """The chance that a player is reckless."""
    raises: float
    """How often he then raises when he may. Otherwise he calls."""


SUSPICIONS: dict[TableKind, Suspicion] = {
    "head to head": Suspicion(at_first=0.07, at_most=0.75, raises=0.5),
    # Two who raise each other would otherwise drive out every hand that is caught between them.
    "three or more": Suspicion(at_first=0.1, at_most=0.9, raises=0.8),
    # An error is dear here.
    "no limit": Suspicion(at_first=0.03, at_most=0.3, raises=0.5),
}


def earnest(round: Round, option: Option) -> float:
    """How far a move may change that chance. A tiny bet must not buy a name that is paid off later."""
    level, limits = round.price.level, round.price.limits(round.pot)
    if option.kind != "push" or not limits:
        return 1
    most = limits[1] or level + round.pot
    return min((option.total - level) / max(most - level, 1), 1)


def recklessly(tree: Tree) -> NDArray[np.float32]:
    """By node, how often he makes the move that leads there. An overbet is as much rarer as it is larger."""
    often = np.zeros(len(tree.nodes), np.float32)
    raises = SUSPICIONS[tree.later.table].raises
    for parent, children in zip(tree.nodes, tree.children, strict=True):
        kinds = {tree.nodes[child].option.kind for child in children}
        pushes = ("push" in kinds) * (raises if "fold" in kinds else _BETS)
        for child in children:
            if (option := tree.nodes[child].option).kind == "push":
                overbet = (option.total - parent.price.level) / (2 * (tree.pot + 2 * parent.price.level) or 1)
                often[child] = pushes / max(overbet, 1)
            elif option != FOLD:
                often[child] = 1 - pushes
    return often
