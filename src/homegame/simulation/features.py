"""A seat's view as a row of numbers of fixed length, for programs that learn to play."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from homegame.cards import DECK, JOKERS, RANKS, Card, Cards
from homegame.engine.settlement import Claim
from homegame.engine.view import SeatView, View
from homegame.rules.resolved import Rules
from homegame.rules.topics import Topic
from homegame.rules.verbs.redeals import MOST_DEALS
from homegame.simulation.actions import FIRST_CHOICES, Draft

_FIRST_TOPICS = get_args(Topic)[:20]
"""Every game counts these. A later one is counted only where it can be asked, so that no layout changes."""
_CLAIMS = get_args(Claim)


def money_unit(rules: Rules) -> int:
    """Amounts and rewards are counted in the game's largest bet, or with no limit in its least."""
    return max(rules.stakes.big, rules.stakes.small)


def features(rules: Rules, view: View, seat: int, draft: Draft | None) -> NDArray[np.float32]:
    """In order: the seats clockwise from the viewer, the middle, and the answer being put together."""
    unit, count, lot = money_unit(rules), len(view.seats), view.lot
    places = rules.game.board.size if rules.game.board else 1
    board = [*view.board, *[None] * places][:places]
    choices = draft.decision.choices if draft else ()
    pack = DECK + JOKERS[: rules.game.pack.jokers]
    parts = [
        *(_seat(view.seats[(seat + after) % count], unit, pack) for after in range(count)),
        _one_of(range(count), seat),
        *(_cards([card], pack) for card in board),
        _cards([view.offer, lot.card if lot else None], pack),
        _cards(view.gone, pack),
        [rank in view.wild_ranks for rank in range(len(RANKS))],
        _one_of(range(count), (lot.owner - seat) % count if lot else None),
        [
            view.pot / unit,
            max(lot.bid, lot.least) / unit if lot else 0,
            view.round,
            view.step / len(rules.plan),
        ],
        _one_of(_topics(rules), draft and draft.decision.topic),
        [max((choice.cost for choice in choices), default=0) / unit],
        _one_of(FIRST_CHOICES, draft and draft.choice and draft.choice.id),
        _cards(draft.cards if draft else (), pack),
        _series(rules, view, seat, unit),
        _row(rules, view, unit, pack),
        _chase(view, seat) if rules.outline.flips else (),
    ]
    return np.concatenate([np.asarray(part, np.float32) for part in parts])


@lru_cache(maxsize=64)
def _topics(rules: Rules) -> tuple[Topic, ...]:
    asked = {topic for step in rules.game.every_step for topic in step.topics}
    if rules.extras and rules.extras.run_it_twice:
        asked.add("twice")
    return tuple(topic for topic in get_args(Topic) if topic in _FIRST_TOPICS or topic in asked)


def _series(rules: Rules, view: View, seat: int, unit: int) -> list[float]:
    """What only a game of several deals, or one that may turn to low, has to tell."""
    numbers: list[float] = [view.for_low] if rules.for_low is not rules else []
    if series := view.series:
        order = [(seat + after) % len(view.seats) for after in range(len(view.seats))]
        numbers += [series.deal / MOST_DEALS, series.match / unit]
        numbers += [view.seats[each].went == way for each in order for way in ("in", "out")]
        numbers += [marks[each] for marks in (series.lives, series.legs) if marks for each in order]
    return numbers


def _row(rules: Rules, view: View, unit: int, pack: Cards) -> list[float]:
    """Each place of a row for sale, in a game that has one: its card and its price."""
    numbers: list[float] = []
    for place in range(max(effect.row for effect in rules.outline.usual)):
        wares = view.row[place : place + 1]
        numbers += [*_cards((ware.card for ware in wares), pack), sum(ware.price for ware in wares) / unit]
    return numbers


def _chase(view: View, seat: int) -> list[float]:
    """Clockwise from the viewer: who leads, and who bets no more."""
    order = [(seat + after) % len(view.seats) for after in range(len(view.seats))]
    return [*_one_of(order, view.chase and view.chase.leader), *(view.seats[each].spent for each in order)]


def _seat(seat: SeatView, unit: int, pack: Cards) -> list[float]:
    pushes = sum(action in ("bet", "raise", "complete") for _, action in seat.actions)
    return [
        *_cards(seat.down, pack),
        *_cards(seat.up, pack),
        *_one_of(_CLAIMS, seat.claim),
        *(len(seat.down), seat.folded, seat.drew is not None, seat.drew or 0, pushes),
        *(seat.stack / unit, seat.bet / unit, seat.stake / unit),
    ]


def _cards(cards: Iterable[Card | None], pack: Cards) -> list[float]:
    held = set(cards)
    return [card in held for card in pack]


def _one_of(kinds: Sequence[object], kind: object) -> list[float]:
    return [each == kind for each in kinds]
