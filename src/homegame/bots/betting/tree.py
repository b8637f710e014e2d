"""The rest of a betting round as a tree, between one player (0) and the field of all his rivals (1)."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.betting.field import stayers
from homegame.bots.betting.later import Later
from homegame.bots.betting.round import Price, Round
from homegame.money import Cents

_BETS = {"fixed": (1.0,), "spread": (0.5, 1.0, 2.0), "pot": (0.5, 1.0), "none": (0.5, 1.0)}
_RAISES = (0.9,)
"""The sizes that are weighed, as parts of the pot."""
_ALIKE = 1.3
"""Of two sizes that are nearer than this, only the larger is."""
_MOST_PUSHES = 4
_SHOVES = 5
"""Going all in is weighed when it is no more than so many pots."""
_COMMITS = 0.45
"""A bet of this part of his chips might as well be all of them."""
_FOLLOWING = 0.7
"""When the best hand of the field stays, the part of the price that each of the others is good for."""


class Option(NamedTuple):
    kind: Literal["fold", "stay", "push"]
    total: Cents = 0
    """What a push makes the price."""


FOLD, STAY = Option("fold"), Option("stay")


class Node(NamedTuple):
    option: Option
    """The one that led here."""
    actor: int
    price: Price
    bets: tuple[Cents, Cents]
    last_word: bool
    """Whether the round ends if the actor stays."""
    checked: tuple[bool, bool]
    pushes: int = 0
    """Since the root."""
    over: bool = False


class Tree:
    def __init__(self, round: Round, seat: int, later: Later, also: Option | None = None) -> None:
        """`also` is weighed at the root, beside the usual options."""
        self._round, self._seat, self.later = round, seat, later
        rivals = round.bets.keys() - {seat}
        self._stayers = sorted(stayers(round, seat), key=lambda n: (round.is_all_in(n), -round.bets[n]))
        self._highest = max(round.bets[rival] for rival in rivals)
        self.most = min(round.reach[seat], max(round.reach[rival] for rival in rivals))
        """The most that the player can have matched."""
        self.pot = round.pot - sum(max(bet - round.reach[seat], 0) for bet in round.bets.values())
        self._all_in = list(filter(round.is_all_in, rivals))

        # The field knows which of its hands is best, as no player does, and would bet at too many checks.
        to_speak = len((round.waiting & rivals).difference(self._all_in))
        last_word = not to_speak or (len(rivals) > 1 and not round.price.level)
        bets, checked = (round.bets[seat], self._highest), (seat in round.checked, round.checked >= rivals)
        self.nodes = [Node(STAY, 0, round.price, bets, last_word, checked)]
        self.children: list[range] = []
        for node in self.nodes:  # which grows meanwhile
            first = len(self.nodes)
            if not node.over:
                self.nodes += [
                    self._after(node, each) for each in self._options(node, also if first == 1 else None)
                ]
            self.children.append(range(first, len(self.nodes)))

    def child(self, node: int, option: Option) -> int | None:
        return next((each for each in self.children[node] if self.nodes[each].option == option), None)

    def shape(self) -> NDArray[np.int64]:
        rows = zip(self.nodes, self.children, strict=True)
        return np.array([(node.actor, children.start, children.stop) for node, children in rows], np.int64)

    def pays(self) -> NDArray[np.float32]:
        return np.array([self._pays(node) if node.over else (0, 0, 0) for node in self.nodes], np.float32)

    def later_leads(self) -> tuple[float, float]:
        return self.later.leads(len(self._round.bets))

    def last_pot(self, node: Node) -> float:
        """About what the pot will come to, if both stay from here to the end."""
        pot = self._pot_at(node.price.level, node.price.level)
        return pot + 2 * self.later.bets(pot)

    def _options(self, node: Node, also: Option | None) -> list[Option]:
        options = [FOLD, STAY] if node.bets[node.actor] < node.price.level else [STAY]
        options += [Option("push", total) for total in self._sizes(node)]
        return options if also is None or also in options else [*options, also]

    def _sizes(self, node: Node) -> list[Cents]:
        price, stakes = node.price, node.price.stakes
        if price.level >= self.most or node.pushes >= _MOST_PUSHES:
            return []
        pot = self._pot_at(price.level, price.level if node.actor else node.bets[1])
        if (node.checked[node.actor] and not stakes.check_raise) or not (limits := price.limits(pot)):
            return []
        most = min(limits[1] or self.most, self.most)
        parts = _RAISES if node.pushes or self._round.pushed else _BETS[stakes.limit]
        wanted = [
            limits[0] + max(round((price.level + part * pot - limits[0]) / stakes.step), 0) * stakes.step
            for part in parts
        ]
        if most == self.most and most - price.level <= _SHOVES * pot:
            wanted = [total for total in wanted if total < _COMMITS * most] + [most]
        sizes: list[Cents] = []
        for total in sorted((min(each, most) for each in wanted), reverse=True):
            if not sizes or sizes[-1] - price.level > _ALIKE * (total - price.level):
                sizes.append(total)
        return sizes

    def _after(self, node: Node, option: Option) -> Node:
        actor, price, bets, checked = node.actor, node.price, node.bets, node.checked
        pushes = option.kind == "push"
        if pushes:
            price = price.raised_to(option.total)
        if option != FOLD:
            bets = (bets[0], price.level) if actor else (price.level, bets[1])
        if not price.level:
            checked = (checked[0], True) if actor else (True, checked[1])
        over = option == FOLD or (node.last_word and not pushes)
        return Node(option, 1 - actor, price, bets, True, checked, node.pushes + pushes, over)

    def _pot_at(self, own: Cents, theirs: Cents) -> int:
        """The pot that the player can win, once his bets and the field's have come to these."""
        round, theirs = self._round, min(theirs, self.most)
        pot = self.pot + min(own, round.reach[self._seat]) - round.bets[self._seat]
        if theirs > self._highest or own >= theirs:
            first, *others = (max(min(theirs, round.reach[n]) - round.bets[n], 0) for n in self._stayers)
            pot += first + int(_FOLLOWING * sum(others))
        return pot

    def _pays(self, node: Node) -> tuple[float, float, float]:
        """What the player gains for sure, for each unit of his lead, and of his lead in later bets."""
        round, seat = self._round, self._seat
        own, theirs = min(node.bets[0], round.reach[seat]), node.bets[1]
        if node.option == FOLD and node.actor == 1:
            return round.bets[seat] - own, 0, 0
        own = min(own, max(self.most, round.bets[seat]))
        pot, paid = self._pot_at(own, theirs), own - round.bets[seat]
        if node.option == FOLD:  # he must still beat those who are all in
            contested = (
                pot - max(own - max(map(round.bets.__getitem__, self._all_in)), 0) if self._all_in else 0
            )
            return pot - contested / 2 - paid, contested / 2, 0
        return pot / 2 - paid, pot / 2, min(self.later.at_stake(pot), self.most - min(own, self.most))
