"""In or out, and keep or swap: both go by how a hand ranks against those that a rival may hold.

It is plain Python, so the fixed strategy and the bot share it.
"""

from math import prod
from random import Random

from homegame.bots.situation import known, rivals, seen
from homegame.cards import Cards
from homegame.engine.decisions import Answer, Decision
from homegame.engine.valuer import Valuer
from homegame.engine.view import View
from homegame.rules.resolved import Rules
from homegame.rules.verbs.contests import Ghost, Settle
from homegame.rules.ways.way import SideName

_HANDS = 150
"""How many it imagines for a rival."""
_SWAPS_BELOW = 0.45
"""A neighbour's card is as likely as not to beat a middling one, and asking for it may find a stopper."""

Seen = tuple[Cards, Cards, int]
"""Of a rival's hand: the down cards that are known, the up cards, and how many more he holds."""


def in_or_out(rules: Rules, view: View, decision: Decision, random: Random, hope: float = 0) -> Answer:
    """Go in when the chance of holding the best hand at the table pays for the match.

    A rival who stays out was mostly beaten anyway, so all of them are counted.
    """
    match, me = rules.match(view.pot), view.seats[decision.seat]
    ahead = rules.plan[view.step :]
    settle = next(step for step in ahead if isinstance(step, Settle))
    hands = [
        (known(each.down), each.up, each.down.count(None)) for each in rivals(view) if each.stack >= match
    ]
    if len(hands) < 2 and any(isinstance(step, Ghost) for step in ahead[: ahead.index(settle)]):
        hands.append(((), (), len(me.down + me.up)))
    sides = Valuer.of(rules).sides
    chance = max(_beats_all(rules, view, side, hands, random) for side in sides) * (1 + hope / 2)
    prize = (view.pot if settle.settle == "for the pot" else match) / len(sides)
    return decision.choose("in" if chance * prize >= (1 - chance) * match else "out")


def keep_or_swap(rules: Rules, view: View, decision: Decision, random: Random) -> Answer:
    me = view.seats[decision.seat]
    with_another: Seen = ((), me.up, 1)
    chance = max(_beats_all(rules, view, side, [with_another], random) for side in Valuer.of(rules).sides)
    return decision.choose("swap" if chance < _SWAPS_BELOW else "keep")


def _beats_all(rules: Rules, view: View, side: SideName, hands: list[Seen], random: Random) -> float:
    """The chance that the viewer's hand, as it stands, beats each of these. A tie is half a win."""
    assert view.seat is not None
    valuer, me, middle = Valuer.of(rules), view.seats[view.seat], view.middle
    if (mine := valuer.score(side, known(me.down), me.up, middle)) is None:
        return 0
    unseen = sorted(set(rules.deck) - seen(view))

    def beats(down: Cards, up: Cards, hidden: int) -> float:
        fills = (tuple(random.sample(unseen, min(hidden, len(unseen)))) for _ in range(_HANDS))
        scores = (valuer.score(side, down + fill, up, middle) for fill in fills)
        return sum(1 if score is None or score < mine else (score == mine) / 2 for score in scores) / _HANDS

    chances = {hand: beats(*hand) for hand in dict.fromkeys(hands)}
    return prod(chances[hand] for hand in hands)
