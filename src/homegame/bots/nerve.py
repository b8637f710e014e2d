"""In or out, and keep or swap: both go by how a hand ranks against those that a rival may hold.

It is plain Python, so the fixed strategy and the bot share it.
"""

from math import prod
from random import Random

from homegame.bots import blind
from homegame.bots.situation import known, seen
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
_SOUND = 0.5
"""How often all the rivals stay out, if none of them can be taken advantage of."""
_LOOSE = 0.4
"""The part of a sound player's outs with which a rival is taken to go in, until he has been watched."""
_FIRST_IMPRESSION = 2
"""How many choices that guess counts for."""
_EDGE = 0.02
"""Against sound rivals every weak hand breaks even, and none of those should go in."""

Seen = tuple[Cards, Cards, int]
"""Of a rival's hand: the down cards that are known, the up cards, and how many more he holds."""


def in_or_out(rules: Rules, view: View, decision: Decision, random: Random, reading: float = 0) -> Answer:
    """Go in when that is worth more than staying out."""
    _, worth = going_in(rules, view, decision, random, reading)
    return decision.choose("in" if worth > _EDGE * rules.match(view.pot) else "out")


def going_in(
    rules: Rules, view: View, decision: Decision, random: Random, reading: float
) -> tuple[float, float]:
    """The chance of not losing, and the gain in cents, against rivals who go in with their best hands."""
    match, me, ahead = rules.match(view.pot), view.seats[decision.seat], rules.plan[view.step :]
    settle = next(step for step in ahead if isinstance(step, Settle))
    cover = rules.cover(view.pot)
    able = [seat for seat in view.contenders if seat != decision.seat and view.seats[seat].stack >= cover]
    # Only where staying out gives up the pot does watching gain more than its wrong guesses cost.
    watches = bool(reading) and settle.settle == "for the pot"
    stays_out = [_stays_out(view, seat, len(able), watches) for seat in able]
    hands = [(known(each.down), each.up, each.down.count(None)) for each in map(view.seats.__getitem__, able)]
    *beats, beats_the_deck = _beats(rules, view, [*hands, ((), (), len(me.down + me.up))], random)
    alone, best = prod(stays_out), prod(map(max, beats, stays_out))

    own_part = 1 / (len(able) + 1)  # of any pot that is left to play for
    taken = _unopposed(view, decision.seat) * (1 - own_part)
    if any(isinstance(step, Ghost) for step in ahead[: ahead.index(settle)]):
        taken = beats_the_deck * taken - (1 - beats_the_deck) * match * (1 - own_part)
    won = lost = float(match)
    # Going in also denies a lone rival what he would have had unopposed.
    denied = own_part * sum(
        (1 - out) * prod(stays_out[:n] + stays_out[n + 1 :]) * _unopposed(view, seat)
        for n, (seat, out) in enumerate(zip(able, stays_out, strict=True))
    )
    if settle.settle == "for the pot":
        won, lost, denied = view.pot + match * own_part, match * (1 - own_part), 0  # he takes it either way
    lost *= min(1, me.stack / (match or 1))  # in a tournament he may be short
    return best, alone * taken + (best - alone) * won / len(rules.halves) - (1 - best) * lost + denied


def _unopposed(view: View, seat: int) -> float:
    """What being in alone is worth to a seat: the pot, or a leg's part of the way to it."""
    assert view.series is not None
    return view.pot / (view.series.full - view.series.legs[seat] if view.series.legs else 1)


def _stays_out(view: View, seat: int, rivals: int, watches: bool) -> float:
    """How often a rival is expected to stay out."""
    assert view.series is not None
    if not view.seats[seat].stack:
        return 0  # he is all in
    sound: float = _SOUND ** (1 / rivals)
    if not watches:
        return sound
    choices, out = view.series.choices, view.series.choices - view.series.times_in[seat]
    return (sound * (1 - _LOOSE) * _FIRST_IMPRESSION + out) / (_FIRST_IMPRESSION + choices)


def keep_or_swap(rules: Rules, view: View, decision: Decision, random: Random) -> Answer:
    return decision.choose("swap" if beats_another(rules, view, decision, random) < _SWAPS_BELOW else "keep")


def beats_another(rules: Rules, view: View, decision: Decision, random: Random) -> float:
    """The chance that his down card is better than one that he has not seen."""
    return _beats(rules, view, [((), view.seats[decision.seat].up, 1)], random)[0]


def _beats(rules: Rules, view: View, hands: list[Seen], random: Random) -> list[float]:
    """For each hand, the chance that the viewer's beats it, on his better side. A tie is half a win."""
    assert view.seat is not None
    valuer, me, middle = Valuer.of(rules), view.seats[view.seat], view.middle
    unseen = sorted(set(rules.deck) - seen(view))

    def beats(side: SideName, down: Cards, up: Cards, hidden: int) -> float:
        if None in me.down:
            return blind.beats(rules, view, (down + (None,) * hidden, up))
        if (mine := valuer.score(side, known(me.down), me.up, middle)) is None:
            return 0
        fills = (tuple(random.sample(unseen, min(hidden, len(unseen)))) for _ in range(_HANDS))
        scores = (valuer.score(side, down + fill, up, middle) for fill in fills)
        return sum(1 if score is None or score < mine else (score == mine) / 2 for score in scores) / _HANDS

    chances = {hand: max(beats(side, *hand) for side in valuer.sides) for hand in dict.fromkeys(hands)}
    return [chances[hand] for hand in hands]
