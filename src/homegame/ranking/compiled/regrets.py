"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019) for two players with graded hands.

A tree has a row for each node: who is to act, its first child, and one past its last. Children follow their
parent, and a node with none is an ending. What concerns a move is kept at the child that it leads to.
"""

import numpy as np
from numpy.typing import NDArray

from homegame.ranking.compiled.jit import inline, kernel

Tree = NDArray[np.int64]
Table = NDArray[np.float32]

_2D = "f4[:, ::1]"
_ZERO, _HALF, _TINY = np.float32(0), np.float32(0.5), np.float32(1e-20)
_TREMBLE = np.float32(1e-4)


@inline
def _spread(tree: Tree, player: int, play: Table, reach: Table) -> None:
    """How likely the other player is to bring each grade to each node."""
    for node in range(len(tree)):
        for child in range(tree[node, 1], tree[node, 2]):
            if tree[node, 0] == player:
                for grade in range(reach.shape[1]):
                    reach[child, grade] = reach[node, grade]
            else:
                for grade in range(reach.shape[1]):
                    reach[child, grade] = reach[node, grade] * play[child, grade]


@inline
def _ending(
    player: int, pays: Table, risk: np.float32, edges: Table, reach: Table, worth: Table, later: Table
) -> None:
    """As `_gather`, for one ending. `later` is room to work in."""
    grades, sign, there = len(reach), np.float32(1 - 2 * player), _ZERO
    for grade in range(grades):
        there += reach[grade]
        worth[grade] = later[grade] = 0
    for other in range(grades if pays[1] else 0):
        now, then = sign * pays[1] * reach[other], sign * pays[2] * reach[other]
        for grade in range(grades):
            worth[grade] += now * edges[player, 0, other, grade]
            later[grade] += then * edges[player, 1, other, grade]
    for grade in range(grades):
        share = pays[1] * there + worth[grade]
        worth[grade] += sign * pays[0] * there + max(later[grade], -risk * share)


@inline
def _gather(
    tree: Tree,
    player: int,
    pays: Table,
    risk: np.float32,
    edges: Table,
    play: Table,
    reach: Table,
    worth: Table,
    spare: Table,
) -> None:
    """What each node is worth to each of the player's grades, times the other's chance of being there."""
    grades = reach.shape[1]
    for node in range(len(tree) - 1, -1, -1):
        own = worth[node]
        if tree[node, 1] == tree[node, 2]:
            _ending(player, pays[node], risk, edges, reach[node], own, spare)
            continue
        for grade in range(grades):
            own[grade] = 0
        for child in range(tree[node, 1], tree[node, 2]):
            if tree[node, 0] == player:
                for grade in range(grades):
                    own[grade] += worth[child, grade] * play[child, grade]
            else:
                for grade in range(grades):
                    own[grade] += worth[child, grade]


@inline
def _match(first: int, end: int, weights: Table, play: Table, total: Table) -> None:
    """Make these moves in proportion to their positive weights, and none of them never."""
    for grade in range(len(total)):
        total[grade] = 0
    for child in range(first, end):
        for grade in range(len(total)):
            total[grade] += max(weights[child, grade], _TINY)
    for child in range(first, end):
        for grade in range(len(total)):
            play[child, grade] = max(max(weights[child, grade], _TINY) / total[grade], _TREMBLE)


@kernel(f"void(i8[:, ::1], {_2D}, f4, f4[:, :, :, ::1], {_2D}, {_2D}, {_2D}, i8, {_2D}, {_2D})")
def minimise_regret(
    tree: Tree,
    pays: Table,
    risk: np.float32,
    edges: Table,
    priors: Table,
    fixed_priors: Table,
    fixed_reach: Table,
    passes: int,
    play: Table,
    gains: Table,
) -> None:
    """Fill in, by move and grade, how often it is made and what it is worth to the player who makes it.

    An ending pays player 0 `pays[0] + pays[1] * edge 0 + pays[2] * edge 1`, which the other loses; but the
    last term costs a hand at most `risk` times its share of the pot, which is twice `pays[1]`. `edges` is
    `[player, edge, the other's grade, his own]`, and always tells player 0's edge. Besides the hands that
    learn, each player has `fixed_priors` of hands that come to each node with the chance `fixed_reach`: the
    restricted Nash response of Johanson, Zinkevich and Bowling (2007).
    """
    nodes, grades = play.shape
    regrets, played = np.zeros((nodes, grades), np.float32), np.zeros((nodes, grades), np.float32)
    reach, worth = np.zeros((nodes, grades), np.float32), np.zeros((nodes, grades), np.float32)
    met, total = np.zeros((nodes, grades), np.float32), np.zeros(grades, np.float32)
    for turn in range(2 * passes + 2):
        player, number, done = turn % 2, turn // 2 + 1, turn >= 2 * passes
        for node in range(nodes):
            if tree[node, 1] < tree[node, 2] and (turn == 0 or tree[node, 0] != player or done):
                _match(tree[node, 1], tree[node, 2], played if done else regrets, play, total)
        for grade in range(grades):
            reach[0, grade] = priors[1 - player, grade]
        _spread(tree, player, play, reach)
        for node in range(nodes):
            for grade in range(grades):
                met[node, grade] = (
                    reach[node, grade] + fixed_reach[1 - player, node] * fixed_priors[1 - player, grade]
                )
        _gather(tree, player, pays, risk, edges, play, met, worth, total)

        kept, weight = np.float32(number**1.5 / (number**1.5 + 1)), np.float32(number**2)
        for node in range(nodes):
            for child in range(tree[node, 1], tree[node, 2]):
                if tree[node, 0] != player:
                    for grade in range(0 if done else grades):
                        played[child, grade] += weight * reach[child, grade]
                elif done:
                    there = _TINY
                    for grade in range(grades):
                        there += met[node, grade]
                    for grade in range(grades):
                        gains[child, grade] = worth[child, grade] / there
                else:
                    for grade in range(grades):
                        regret = regrets[child, grade] + worth[child, grade] - worth[node, grade]
                        regrets[child, grade] = regret * (kept if regret > 0 else _HALF)
