"""The reckless player, who bets and raises without a look. Anyone may be one, and his moves say how likely.

Sound play folds a good hand to a line that sound players take only with better. Allowing for him costs
little, since they seldom take it, and he takes it in every hand.
"""

import numpy as np
from numpy.typing import NDArray

from homegame.bots.betting.round import Round
from homegame.bots.betting.tree import FOLD, Option, Tree
from homegame.rules.resolved import Stakes

_BETS, _RAISES = 0.85, 0.5
"""How often he does when he may, at whichever size is his habit. Otherwise he checks or calls."""


def suspicion(stakes: Stakes) -> tuple[float, float]:
    """The chance that a player is reckless, at first and at most. With no limit, an error is dear."""
    return (0.03, 0.3) if stakes.unbounded else (0.07, 0.75)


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
    for parent, children in zip(tree.nodes, tree.children, strict=True):
        kinds = {tree.nodes[child].option.kind for child in children}
        pushes = ("push" in kinds) * (_RAISES if "fold" in kinds else _BETS)
        for child in children:
            if (option := tree.nodes[child].option).kind == "push":
                overbet = (option.total - parent.price.level) / (2 * (tree.pot + 2 * parent.price.level) or 1)
                often[child] = pushes / max(overbet, 1)
            elif option != FOLD:
                often[child] = 1 - pushes
    return often
