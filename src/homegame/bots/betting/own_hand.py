"""The bot's real cards, measured as the imagined holdings were, but over many more run-outs."""

from typing import NamedTuple

import numpy as np

from homegame.bots.betting.grades import Grades, promise_of
from homegame.bots.reading import Reading
from homegame.bots.worlds import Floats, Marks, Setting
from homegame.ranking.compiled.masks import Masks

_MET = 4
"""How many of the field's hands its own meets on each run-out."""


class Worth(NamedTuple):
    promise: float
    """Against the field that the grades were made with."""
    share: float
    """Of the pot, if everyone stays."""


def appraised(setting: Setting, reading: Reading, grades: Grades) -> Worth:
    field, random, complete = grades.field_against(setting.seat), setting.random, reading.scene.is_complete
    runs, met = reading.temper.worlds, _MET
    if complete and not setting.me.forehead:
        runs, met = 1, runs
    boards = setting.boards(np.full(runs, setting.unseen, np.int64))
    seen = {seat: held.seen_from(setting, seat) for seat, held in grades.ranges.items()}

    def marks(seat: int, hidden: Masks) -> Marks:
        finished = reading.showdowns.run_out(setting, seat, hidden.reshape(runs, -1), boards)
        return reading.showdowns.claimed(seat, finished, random)

    # Its own cards rule out some of the field's hands.
    possible = np.ones(len(field.range.belief))
    for rival, places, stays in zip(field.rivals, field.places, field.staying, strict=True):
        possible *= np.where(stays, (seen[rival].belief / grades.ranges[rival].belief)[places], 1)
    hands = field.range.given(possible, 0).picks(runs * met, random)

    own = marks(setting.seat, seen[setting.seat].sample(runs, random))
    members = zip(field.rivals, field.places, strict=True)
    theirs = np.array([marks(rival, seen[rival].hidden[places[hands]]) for rival, places in members])
    shares = _shares(own, (theirs * field.staying[:, hands].reshape(-1, 1, runs, met)).max(axis=0))
    if complete:
        shares = shares.reshape(1, -1)
    # The square of a mean of so few is too large by the variance of that mean.
    squares = shares.mean(axis=1) ** 2 - shares.var(axis=1, ddof=1) / shares.shape[1]
    lead = (_shares(own, theirs.max(axis=0)).mean() - 0.5) * reading.showdowns.holding_up(len(seen))
    return Worth(float(promise_of(shares.mean(), squares.mean())), float(0.5 + lead))


def _shares(own: Marks, best: Marks) -> Floats:
    halves = np.maximum((np.maximum(own, best) > 0).sum(axis=0), 1)
    shares: Floats = 0.5 + 0.5 * np.sign(own - best).sum(axis=0) / halves
    return shares
