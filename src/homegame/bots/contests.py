"""In or out, and keep or swap: both go by how a hand ranks against those that a rival may hold.

It is plain Python, so the fixed strategy and the bot share it.
"""

from bisect import bisect_left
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
_LOOSE = 0.3
"""The part of a sound player's outs with which a rival is taken to go in, until he has been watched."""
_FIRST_IMPRESSION = 3
"""How many choices that guess counts for."""
_STEPS = 10_000
"""The sound part of all hands to stay out with is found to one in so many. Much coarser, and the rounding
would pay every weak hand to go in."""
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
    contest, me = _Contest(rules, view, decision.seat), view.seats[decision.seat]
    # Only where staying out gives up the pot does watching gain more than its wrong guesses cost.
    watches, sound = bool(reading) and contest.prize == "for the pot", contest.equilibrium()
    stays_out = [_stays_out(view, seat, sound, watches) for seat in contest.able]
    rivals = map(view.seats.__getitem__, contest.able)
    hands = [(known(each.down), each.up, each.down.count(None)) for each in rivals]
    *beats, beats_the_deck = _beats(rules, view, [*hands, ((), (), len(me.down + me.up))], random)
    return prod(map(max, beats, stays_out)), contest.gain(beats, beats_the_deck, stays_out)


class _Contest:
    """What one seat stands to win and lose by going in."""

    def __init__(self, rules: Rules, view: View, seat: int) -> None:
        ahead, cover = rules.plan[view.step :], rules.cover(view.pot)
        settle = next(step for step in ahead if isinstance(step, Settle))
        self.prize = settle.settle
        self.able = [other for other in view.contenders if other != seat and view.seats[other].stack >= cover]
        self._has_ghost = any(isinstance(step, Ghost) for step in ahead[: ahead.index(settle)])
        self._view, self._seat, self._match, self._halves = (
            view,
            seat,
            rules.match(view.pot),
            len(rules.halves),
        )

    def equilibrium(self) -> float:
        """The part of all hands that stay out, if the worst one that goes in gains nothing by it."""

        def gains(steps: int) -> bool:
            alike = [steps / _STEPS] * len(self.able)
            return self.gain(alike, steps / _STEPS, alike) > 0

        return bisect_left(range(_STEPS), True, key=gains) / _STEPS

    def gain(self, beats: list[float], beats_the_deck: float, stays_out: list[float]) -> float:
        """Over staying out, for a hand that beats these parts of the rivals' hands."""
        view, match = self._view, self._match
        safe = list(map(max, beats, stays_out))
        alone, best = prod(stays_out), prod(safe)
        own_part = 1 / (len(self.able) + 1)  # of any pot that is left to play for
        taken = _unopposed(view, self._seat) * (1 - own_part)
        if self._has_ghost:
            taken = beats_the_deck * taken - (1 - beats_the_deck) * match * (1 - own_part)

        if self.prize == "for the pot":
            won, lost = (best - alone) * (view.pot + match * own_part), match * (1 - own_part)
            denied = 0.0  # a lone rival takes the pot either way
        else:
            losers = sum((safe[n] - out) * _product_but(safe, n) for n, out in enumerate(stays_out))
            won, lost = losers * match, match
            # Going in also denies a lone rival what he would have had unopposed.
            denied = own_part * sum(
                (1 - stays_out[n]) * _product_but(stays_out, n) * _unopposed(view, seat)
                for n, seat in enumerate(self.able)
            )
        lost *= min(1, view.seats[self._seat].stack / (match or 1))  # in a tournament he may be short
        return alone * taken + won / self._halves - (1 - best) * lost + denied


def _product_but(factors: list[float], place: int) -> float:
    return prod(factors[:place] + factors[place + 1 :])


def _unopposed(view: View, seat: int) -> float:
    """What being in alone is worth to a seat: the pot, or a leg's part of the way to it."""
    assert view.series is not None
    return view.pot / view.series.wins_to_go(seat)


def _stays_out(view: View, seat: int, sound: float, watches: bool) -> float:
    """How often a rival is expected to stay out."""
    assert view.series is not None
    if not view.seats[seat].stack:
        return 0  # he is all in
    if not watches:
        return sound
    choices, out = view.series.choices, view.series.choices - view.series.times_in[seat]
    return (sound * (1 - _LOOSE) * _FIRST_IMPRESSION + out) / (_FIRST_IMPRESSION + choices)


def keep_or_swap(rules: Rules, view: View, decision: Decision, random: Random) -> Answer:
    if cannot_be_worst(rules, view):
        return decision.choose("keep")
    return decision.choose("swap" if beats_another(rules, view, decision, random) < _SWAPS_BELOW else "keep")


def cannot_be_worst(rules: Rules, view: View) -> bool:
    """Whether only the worst hand loses, and his neighbour has taken a worse card than he gave."""
    if view.seat is None or not (view.given and view.series and view.series.lives):
        return False
    valuer, me = Valuer.of(rules), view.seats[view.seat]
    held, given = (
        valuer.score(valuer.sides[0], down, (), view.middle) for down in (known(me.down), view.given)
    )
    return held is not None and (given is None or held > given)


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
