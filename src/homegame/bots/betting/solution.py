"""How a player and the field play the rest of a round, when neither can gain by playing otherwise."""

import numpy as np

from homegame.bots.betting.grades import Grades
from homegame.bots.betting.reckless import recklessly
from homegame.bots.betting.secrecy import conceal
from homegame.bots.betting.tree import Tree
from homegame.ranking.compiled.regrets import minimise_regret

_LEAST_PRIOR = 1e-5
"""Even a grade with no holding gets a way to play."""


class Solution:
    def __init__(
        self, tree: Tree, grades: Grades, suspicions: tuple[float, float], passes: int, secretive: bool
    ) -> None:
        """`suspicions` are the chances that the player and the field are reckless."""
        self.tree, self.grades, self.secretive = tree, grades, secretive
        count, holdings = grades.edges.shape[1], grades.of.shape[1]
        self.play, self.gains = np.zeros((2, len(tree.nodes), count), np.float32)
        """By node and grade: how often the move that leads there is made, and the cents that it brings."""
        self.recklessly = recklessly(tree)

        reach = np.ones((2, len(tree.nodes)), np.float32)
        for node, children in enumerate(tree.children):
            if children:
                below = slice(children.start, children.stop)
                reach[:, below] = reach[:, node, None]
                reach[tree.nodes[node].actor, below] *= self.recklessly[below]
        priors, reckless = np.zeros((2, 2, count), np.float32)
        for side, suspicion in enumerate(suspicions):
            blind = np.minimum(grades.belief[side], suspicion / holdings)
            reckless[side] = np.bincount(grades.of[side], blind, count)
            priors[side] = np.bincount(grades.of[side], grades.belief[side] - blind, count) + _LEAST_PRIOR
        leads = np.array([grades.edges[0], np.tensordot(tree.later_leads(), grades.edges[1:], 1)])
        edges = np.ascontiguousarray([leads.transpose(0, 2, 1), leads], np.float32)
        game = tree.shape(), tree.pays(), np.float32(tree.later.weights.risk), edges
        minimise_regret(*game, priors, reckless, reach, passes, self.play, self.gains)
        if secretive:
            conceal(tree, priors, self.play, self.gains)
