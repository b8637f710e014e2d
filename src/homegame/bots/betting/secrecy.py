"""Keeping a hand to oneself, where a rival will use what he learns to choose his side.

A solved round takes the declarations as given, so it would tell all for the smallest gain. With a price on
what a move tells, each hand leans from the moves of the whole range only as far as that pays: the rational
inattention of Matějka and McKay (2015).
"""

import numpy as np

from homegame.bots.betting.tree import FOLD, Tree
from homegame.ranking.compiled.regrets import Table

_PRICE = 0.02
"""Of one nat of information, as a part of the pot that the hand will come to."""


def conceal(tree: Tree, priors: Table, play: Table, gains: Table) -> None:
    """Change how often each grade stays or pushes. It folds as before, for that ends the guessing."""
    there = {0: priors}
    for place, (node, children) in enumerate(zip(tree.nodes, tree.children, strict=True)):
        if len(onward := [child for child in children if tree.nodes[child].option != FOLD]) > 1:
            usual = play[onward] @ there[place][node.actor] + 1e-12
            losses = gains[onward].max(axis=0) - gains[onward]
            liking = usual[:, None] * np.exp(-losses / (_PRICE * tree.last_pot(node) + 1e-6))
            play[onward] = play[onward].sum(axis=0) * liking / liking.sum(axis=0)
        for child in children:
            there[child] = there[place].copy()
            there[child][node.actor] *= play[child]
