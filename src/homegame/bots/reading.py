"""Reading the other players: which hidden cards fit what each of them has done.

Many holdings are imagined for each rival and dealt on a few times, to see how good each would look to him.
A holding is then believed as far as an ordinary player would have played it the way that he did.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.counting import Count
from homegame.bots.situation import known, rivals
from homegame.bots.temper import Temper
from homegame.bots.worlds import SWEEPS, Floats, Marks, Player, Setting, Worlds, wants_card
from homegame.engine.view import SeatView
from homegame.ranking.compiled.masks import Masks, mask_of

_REFERENCE = 256
"""How many scores the others are ranked against."""
_FADING = 0.65
"""What an action still says about a hand, one betting round later."""
_DOUBT = 0.12
"""The chance that a player's betting has nothing to do with his cards."""
_GOES_BOTH_FROM = 0.88


class Ranges(NamedTuple):
    """For each rival (a row), the holdings that he may have (a column each)."""

    players: list[Player]
    hidden: Masks
    belief: Floats
    """The chance of each holding."""
    standing: Floats
    """How good it looks to him, from 0 to 1."""
    reference: Marks
    """Sorted scores of the hands to be met at this table, by side."""


def read_rivals(setting: Setting, temper: Temper) -> Ranges:
    view, future = setting.view, setting.future
    others, me = rivals(view), setting.me
    players = [_player(each) for each in others]
    # Beside them stand the viewer as they see him and a hand with no card known, to rank against.
    extras = [Player(0, mask_of(me.up), len(me.down)), Player(0, 0, len(me.down) + len(me.up))]

    finished = all(setting.board) and not future.takes and not any(future.cards_for(players[0].size))
    repeats = 1 if finished else temper.run_outs
    holdings = temper.holdings * (3 if finished else 1)
    free = np.full(holdings, setting.unseen, np.int64)
    hidden = np.stack([setting.deal(free, each.hidden, each.down | each.up) for each in players + extras])
    scores = Worlds(setting, players + extras, np.tile(hidden, repeats)).scores

    pooled = scores.reshape(2, -1)
    reference = np.sort(pooled[:, :: max(1, pooled.shape[1] // _REFERENCE)])
    high, low = ranks(reference, scores).reshape(2, len(hidden), repeats, holdings)
    looks = (
        np.maximum(high, low) if setting.rules.declares else 0.7 * np.maximum(high, low) + 0.15 * (high + low)
    )
    looks = looks.mean(axis=1)
    everyone = np.sort(looks, axis=None)

    belief, standing = np.empty((2, len(others), holdings))
    for row, (other, player) in enumerate(zip(others, players, strict=True)):
        tilt = future.chosen + _drawing_tilt(setting, other)
        prior = _rank_among(np.sort(looks[row]), looks[row]) ** tilt if tilt else np.ones(holdings)
        if player.stands and Count.of(setting.rules).targets:
            prior *= np.where(wants_card(setting.rules, hidden[row] | player.down | player.up), 0.1, 1)
        if other.claim in ("high", "low"):
            lean = (high[row] - low[row]).mean(axis=0)
            prior *= 0.03 + step(lean if other.claim == "high" else -lean, 0, 0.08)
        elif other.claim:
            prior *= 0.03 + step(np.minimum(high[row], low[row]).mean(axis=0), 0.75, 0.06)
        prior /= prior.sum()
        at_table = _rank_among(everyone, looks[row]) ** (1 + tilt)
        standing[row] = 0.6 * at_table + 0.4 * _weighted_rank(looks[row], prior)
        betting = prior * _betting_fit(other, standing[row], view.round, len(others)) ** temper.reading
        belief[row] = (1 - _DOUBT) * betting / betting.sum() + _DOUBT * prior
    return Ranges(players, hidden[: len(others)], belief, standing, reference)


def likely_claims(setting: Setting, ranges: Ranges, scores: Marks) -> NDArray[np.bool_]:
    """By side, rival and world: whether he will be in the running there. Known declarations are kept."""
    claims = np.ones(scores.shape, np.bool_)
    declared = [each.claim for each in rivals(setting.view)]
    if any(declared):
        claims[0] = [[claim != "low"] for claim in declared]
        claims[1] = [[claim != "high"] for claim in declared]
    elif setting.future.one_way:
        high, low = ranks(ranges.reference, scores)
        goes_high = high + setting.random.normal(0, 0.1, high.shape) >= low
        both = np.minimum(high, low) > _GOES_BOTH_FROM
        claims[0], claims[1] = goes_high | both, ~goes_high | both
    return claims | (scores >= SWEEPS)


def ranks(reference: Marks, scores: Marks) -> Floats:
    """On each side, the part of the reference that each score beats; 0 where it has no claim."""
    return np.stack(
        [_rank_among(ranked, side) * (side > 0) for ranked, side in zip(reference, scores, strict=True)]
    )


def step(values: Floats, at: float | Floats, width: float) -> Floats:
    """A smooth step from 0 to 1."""
    return 0.5 + 0.5 * np.tanh((values - at) / (2 * width))


def _player(seat: SeatView) -> Player:
    return Player(mask_of(known(seat.down)), mask_of(seat.up), seat.down.count(None), seat.drew == 0)


def _drawing_tilt(setting: Setting, seat: SeatView) -> float:
    """Drawing improves a hand, and drawing few cards shows that it was good already."""
    draws = setting.future.free_draws
    if not draws or seat.drew is None:
        return 0
    return 0.4 * draws + {0: 1.5, 1: 0.6}.get(seat.drew, 0)


def _betting_fit(seat: SeatView, standing: Floats, round_now: int, rival_count: int) -> Floats:
    """How likely an ordinary player is to have bet as this one did, for each standing of his hand."""
    crowd = rival_count**-0.4  # it takes a better hand to bet into several players
    fit = np.ones_like(standing)
    for number, action in seat.actions:
        match action:
            case "bet" | "complete":
                chance = 0.12 + step(standing, 0.58**crowd, 0.09)
            case "raise":
                chance = 0.06 + step(standing, 0.76**crowd, 0.07)
            case "call":
                chance = 0.15 + step(standing, 0.33**crowd, 0.1) - 0.5 * step(standing, 0.87**crowd, 0.05)
            case "check":
                chance = 1 - 0.7 * step(standing, 0.62**crowd, 0.09)
            case _:
                continue
        fit *= chance ** (_FADING ** (round_now - number))
    return fit


def _rank_among(ranked: NDArray[Any], values: NDArray[Any]) -> Floats:
    return (ranked.searchsorted(values) + ranked.searchsorted(values, "right")) / (2 * len(ranked))


def _weighted_rank(values: Floats, weights: Floats) -> Floats:
    order = values.argsort(kind="stable")
    ranked, below = values[order], np.concatenate(([0], weights[order].cumsum()))
    under: Floats = below[ranked.searchsorted(values)]
    return (under + below[ranked.searchsorted(values, "right")]) / 2
