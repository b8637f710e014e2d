"""Reading the other players: which hidden cards fit what each of them has done.

Many holdings are imagined for each rival and dealt on a few times, to see how good each would look to him.
A holding is then believed as far as an ordinary player would have played it the way that he did.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.situation import rivals
from homegame.bots.targets import Count
from homegame.bots.temper import Temper
from homegame.bots.worlds import SWEEPS, Floats, Marks, Player, Setting, Worlds, wants_card
from homegame.engine.view import SeatView
from homegame.ranking.compiled.masks import Masks, mask_of

_REFERENCE = 192
"""How many scores the others are ranked against."""
_AS_IT_STANDS = 0.5
"""How far a player judges his hand by what it is now, rather than by what it may become."""
_FADING = 0.8
"""What an action still says about a hand, one betting round later."""
_DOUBT = {"fixed": 0.25, "spread": 0.11, "pot": 0.11, "none": 0.11}
"""By the kind of limit, the chance that a player's betting says nothing. Small bets are made lightly."""
_GOES_BOTH_FROM = 0.88


class Ranges(NamedTuple):
    """For each rival (a row), the holdings that he may have (a column each, weakest first)."""

    hidden: Masks
    belief: Floats
    """The chance of each holding."""
    standing: Floats
    """How good it looks to him, from 0 to 1."""
    reference: Marks
    """By side, a sorted sample of the finished hands to be met at this table."""


def read_rivals(setting: Setting, temper: Temper) -> Ranges:
    others, me, future = rivals(setting.view), setting.me, setting.future
    players = setting.rivals
    # To rank against, there are also the viewer as they see him, and a hand with no card known.
    everyone = [*players, Player(0, mask_of(me.up), len(me.down) - me.unseen, blind=me.unseen)]
    everyone.append(Player(0, 0, len(me.down) - me.unseen + len(me.up), blind=me.unseen))
    finished = all(setting.board) and not future.takes and not any(future.cards_for(players[0].size))
    finished = finished and not any(each.blind for each in players)
    free = np.full(temper.holdings * (3 if finished else 1), setting.hideable, np.int64)
    hidden = np.array([setting.deal(free, each.hidden, each.down | each.up) for each in everyone])

    marks = setting.score_now(everyone, hidden)
    reference = _sample(marks)
    sides = ranks(reference, marks)
    looks = _looks(setting, sides)
    if not finished:
        marks = Worlds(setting, everyone, np.tile(hidden, temper.run_outs)).marks
        reference = _sample(marks)
        later = ranks(reference, marks).reshape(2, len(everyone), temper.run_outs, -1)
        looks = _AS_IT_STANDS * looks + (1 - _AS_IT_STANDS) * _looks(setting, later).mean(axis=1)
    at_table = _rank_among(np.sort(looks, axis=None), looks[: len(others)])

    doubt = _DOUBT[setting.rules.stakes.limit]
    ranges = Ranges(hidden[: len(others)], np.empty_like(at_table), at_table, reference)
    for row, (other, player) in enumerate(zip(others, players, strict=True)):
        order = looks[row].argsort(kind="stable")
        hidden[row], his = hidden[row, order], looks[row, order]
        tilt = future.chosen + _drawing_tilt(setting, other)
        prior = _rank_among(his, his) ** tilt * _claim_fit(other, sides[:, row, order])
        if player.stands and Count.of(setting.rules).targets:
            prior *= np.where(wants_card(setting.rules, hidden[row] | player.down | player.up), 0.1, 1)
        prior /= prior.sum()

        below = np.concatenate(([0], prior.cumsum()))
        in_range = (below[his.searchsorted(his)] + below[his.searchsorted(his, "right")]) / 2
        ranges.standing[row] = 0.6 * at_table[row, order] ** (1 + tilt) + 0.4 * in_range
        fit = prior * betting_fit(setting, other, ranges.standing[row], len(others)) ** temper.reading
        ranges.belief[row] = (1 - doubt) * fit / fit.sum() + doubt * prior
    return ranges


def likely_claims(setting: Setting, ranges: Ranges, marks: Marks) -> NDArray[np.bool_]:
    """By side, rival and world: whether he will be in the running there. Known declarations are kept."""
    claims = np.ones(marks.shape, np.bool_)
    declared = [each.claim for each in rivals(setting.view)]
    if any(declared):
        claims[0] = [[claim != "low"] for claim in declared]
        claims[1] = [[claim != "high"] for claim in declared]
    elif setting.future.one_way:
        high, low = ranks(ranges.reference, marks)
        goes_high = (high + setting.random.normal(0, 0.1, high.shape) >= low) | (low == 0)
        both = np.minimum(high, low) > _GOES_BOTH_FROM
        claims[0], claims[1] = goes_high | both, ~goes_high | both
    return claims | (marks >= SWEEPS)


def ranks(reference: Marks, marks: Marks) -> Floats:
    """On each side, the part of the reference that each mark beats; 0 where it has no claim."""
    beaten = np.zeros(marks.shape)
    for side, ranked in enumerate(reference):
        if ranked[-1]:
            beaten[side] = _rank_among(ranked, marks[side]) * (marks[side] > 0)
    return beaten


def step(values: Floats, at: float | Floats, width: float) -> Floats:
    """A smooth step from 0 to 1."""
    return 0.5 + 0.5 * np.tanh((values - at) / (2 * width))


def calling_standing(odds: float, rival_count: int) -> float:
    """The standing at which an ordinary player calls, if the call is this part of the pot that it makes."""
    return _in_a_crowd(0.08 + 1.1 * odds, rival_count)


def _in_a_crowd(standing: float, rival_count: int) -> float:
    """It takes a better hand to play against several."""
    return math.pow(standing, rival_count**-0.4)


def _sample(marks: Marks) -> Marks:
    pooled = marks.reshape(2, -1)
    return np.sort(pooled[:, :: max(1, pooled.shape[1] // _REFERENCE)])


def _looks(setting: Setting, sides: Floats) -> Floats:
    """One measure of a hand from its two sides. Where cards speak, the weaker side counts for something."""
    better: Floats = sides.max(axis=0)
    return better if setting.rules.declares else 0.7 * better + 0.15 * sides.sum(axis=0)


def _drawing_tilt(setting: Setting, seat: SeatView) -> float:
    """Drawing improves a hand, and drawing few cards shows that it was good already."""
    draws = setting.future.free_draws
    if not draws or seat.drew is None:
        return 0
    return 0.4 * draws + {0: 1.5, 1: 0.6}.get(seat.drew, 0)


def _claim_fit(seat: SeatView, sides: Floats) -> Floats | float:
    """How likely he is to have declared as he did, for each holding."""
    high, low = sides
    match seat.claim:
        case "high":
            return 0.03 + step(high, low, 0.08)
        case "low":
            return 0.03 + step(low, high, 0.08)
        case "both":
            return 0.03 + step(np.minimum(high, low), 0.75, 0.06)
    return 1


def betting_fit(setting: Setting, seat: SeatView, standing: Floats, rival_count: int) -> Floats:
    """How likely an ordinary player is to have bet as this one did, for each standing of his hand."""
    bets, raises, nuts = (_in_a_crowd(each, rival_count) for each in (0.6, 0.78, 0.87))
    fit = np.ones_like(standing)
    for number, action in seat.actions:
        match action:
            case "bet" | "complete":
                chance = 0.08 + step(standing, bets, 0.08)
            case "raise":
                chance = 0.04 + step(standing, raises, 0.06)
            case "call":
                calls = calling_standing(_usual_odds(setting), rival_count)
                chance = 0.1 + step(standing, calls, 0.09) * (1 - 0.5 * step(standing, nuts, 0.05))
            case "check":
                chance = 1 - 0.8 * step(standing, bets, 0.08)
            case _:
                continue
        fit *= chance ** (_FADING ** (setting.view.round - number))
    return fit


def _usual_odds(setting: Setting) -> float:
    """What part of the pot a call usually is, since the view does not keep the size of past bets."""
    return 0.2 if setting.rules.stakes.limit == "fixed" else 0.3


def _rank_among(ranked: NDArray[Any], values: NDArray[Any]) -> Floats:
    return (ranked.searchsorted(values) + ranked.searchsorted(values, "right")) / (2 * len(ranked))
