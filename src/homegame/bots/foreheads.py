"""Reading the cards on the bot's own forehead off the others, who bet the more boldly the worse those are."""

from typing import NamedTuple

import numpy as np

from homegame.bots.ranges import betting_fit, ranks
from homegame.bots.situation import rivals
from homegame.bots.temper import Temper
from homegame.bots.worlds import Floats, Player, Setting
from homegame.ranking.compiled.masks import Masks, mask_of

_DOUBT = 0.15
"""The chance that their betting says nothing."""


class Reading(NamedTuple):
    cards: Masks
    """By world, what is on its forehead."""
    standing: Floats
    """By rival and world, how weak the hands that he can see look to him, from 0 to 1."""


def read_forehead(setting: Setting, temper: Temper) -> Reading:
    me, others = setting.me, rivals(setting.view)
    free = np.full(temper.worlds, setting.unseen, np.int64)
    cards = setting.deal(free, me.forehead)
    players = [Player(0, mask_of(me.up), 0), *setting.rivals]
    marks = setting.score_now(players, np.stack([cards, *[np.zeros_like(cards)] * len(others)]))
    strength = ranks(np.sort(marks[:, 0]), marks).max(axis=0)
    best_seen = np.array([np.delete(strength, row, axis=0).max(axis=0) for row in range(1, len(players))])
    standing = 1 - best_seen ** len(others)

    fit = np.ones(temper.worlds)
    for other, his in zip(others, standing, strict=True):
        fit *= betting_fit(setting, other, his, len(others)) ** temper.reading
    picks = setting.random.choice(len(fit), len(fit), p=(1 - _DOUBT) * fit / fit.sum() + _DOUBT / len(fit))
    return Reading(cards[picks], standing[:, picks])
