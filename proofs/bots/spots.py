"""What the learner makes of a turn: his moves, and numbers that describe it in any game."""

from functools import lru_cache
from math import log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.situation import rivals
from homegame.bots.yardstick import Yardstick
from homegame.engine.decisions import Answer, Decision
from homegame.engine.view import SeatView, View
from homegame.odds.live import live_odds
from homegame.rules.resolved import Rules
from homegame.rules.topics import BETTING
from homegame.simulation.features import money_unit
from proofs.bots.habits import PUSHES, Size, price, push, stay, strength
from proofs.bots.players import Turn

Floats = NDArray[np.float64]

_SIZES: dict[str, tuple[Size, ...]] = {
    "fixed": ("least",),
    "spread": ("least", "all-in"),
    "pot": ("least", "half", "pot"),
    "none": ("least", "half", "pot", "double"),
}
_RAISES = ("least", "pot", "all-in")
"""Those of the sizes that he tries when there is a bet to call."""
_TRIALS = 400
_KNOTS = np.array([0, 0.3, 0.45, 0.6, 0.75, 0.9, 1])
"""The shares of the pot between which a move's worth is taken to be a straight line."""
_STAGES = 5
"""With this many betting rounds to come or more, one round is like another."""


class Spot(NamedTuple):
    kind: str
    moves: dict[str, Answer]
    """By name. The first is what the others are measured against."""
    advised: str
    """The move that is nearest to the bot's advice."""
    stake: int
    """Worths are learnt as parts of this many cents."""
    facts: Floats


def is_learnt(decision: Decision) -> bool:
    return decision.topic in (*BETTING, "declare", "guts") and len(decision.choices) > 1


def spot_of(turn: Turn) -> Spot:
    decision, advice = turn.decision, turn.advice()
    if decision.topic in BETTING:
        kind, moves = "facing" if price(turn) else "free", _bets(turn)
    else:
        kind, moves = decision.topic, {choice.id: decision.choose(choice.id) for choice in decision.choices}
    advised = min(moves, key=lambda move: _distance(moves[move], advice))
    return Spot(kind, moves, advised, max(turn.view.pot + price(turn), 1), _facts(turn))


def _bets(turn: Turn) -> dict[str, Answer]:
    moves = {"stay": stay(turn)}
    if turn.decision.find("fold") and not turn.decision.find("check"):
        moves["fold"] = turn.decision.choose("fold")
    sizes = [size for size in _SIZES[turn.rules.stakes.limit] if size in _RAISES or not price(turn)]
    return moves | {size: answer for size in sizes if (answer := push(turn, size))}


def _distance(one: Answer, other: Answer) -> tuple[bool, int]:
    return one.choice != other.choice, abs((one.amount or 0) - (other.amount or 0))


def _facts(turn: Turn) -> Floats:
    """His chances crossed with the story so far: once for all rounds, and once more for this one."""
    view, rank = turn.view, strength(turn)
    rules, me, rival = view.in_force(turn.rules), view.seats[turn.decision.seat], rivals(view)[0]
    share, high, low = _chances(_Cards(rules, view)) or (rank.overall, rank.high, rank.low)
    story = np.array(
        [
            1,
            2 * (rank.overall - share),
            2 * (high - low),
            4 * price(turn) / (view.pot + price(turn) or 1) - bool(price(turn)),
            log2(max(view.pot, 1) / money_unit(rules)) / 3,
            min(view.pot / (me.stack or 1), 1),
            view.round == 1,
            any(number == view.round and action in ("check", "call") for number, action in rival.actions),
            bool(me.claim) and me.claim != rival.claim,
            turn.advice().choice in (*PUSHES, "in", "high"),
            turn.advice().choice in ("fold", "low"),
            log2(1 + rival.bet / max(view.pot - rival.bet - me.bet, money_unit(rules))),
            *_deeds(rules, view, me),
            *_deeds(rules, view, rival),
        ]
    )
    curve = np.array([np.interp(share, _KNOTS, row) for row in np.eye(len(_KNOTS))])
    crossed = np.outer([1, 2 * share - 1, 4 * max(share - 0.7, 0)], story).ravel()
    left = sum(effect.bets for effect in rules.outline.effects_from(view.step + 1))
    by_stage = np.zeros((_STAGES, len(curve) + len(crossed)))
    by_stage[min(left, _STAGES - 1)] = np.concatenate((curve, crossed / 2))
    return np.concatenate((2 * curve, crossed, by_stage.ravel()))


def _deeds(rules: Rules, view: View, seat: SeatView) -> list[float]:
    """What all know of a player: his bets in this round, the last and the rest, his draw and his cards."""
    ages = [view.round - number for number, action in seat.actions if action in PUSHES]
    showing = Yardstick.of(rules).strength((), seat.up, view.middle) if seat.up else None
    series, place = view.series, view.seats.index(seat)
    return [
        0 in ages,
        ages.count(0) > 1,
        min(ages.count(1), 2),
        min(sum(age > 1 for age in ages), 4) / 2,
        (view.round - 1, "call") in seat.actions,
        seat.drew == 0,
        (seat.drew or 0) / 3,
        2 * showing.overall - 1 if showing else 0,
        showing.high - showing.low if showing and len(rules.halves) > 1 else 0,
        (2 * series.times_in[place] - series.choices) / (series.choices + 1)
        if series and series.choices
        else 0,
    ]


class _Cards:
    """A view that is equal to any other with the same cards and claims in sight."""

    def __init__(self, rules: Rules, view: View) -> None:
        self.rules, self.view = rules, view
        seats = tuple((each.down, each.up, each.claim) for each in view.seats)
        self._key = (rules, view.seat, view.step, view.board, view.gone, seats)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Cards) and self._key == other._key


@lru_cache(maxsize=64)
def _chances(cards: _Cards) -> tuple[float, float, float] | None:
    """Against any cards, his share of the pot; and his shares if he is to declare high, or low."""
    if (odds := live_odds(cards.rules, cards.view, trials=_TRIALS, seconds=60)) is None:
        return None
    if (declaring := odds.declaring) is None:
        return odds.share.value, 0, 0
    high, low = declaring.high.value, declaring.low.value
    return max(high, low, declaring.both.value), high, low
