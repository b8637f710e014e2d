"""Which of his cards a player keeps, when he may or must throw some away."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from homegame.bots.ranges import Places, ranks, reference_of
from homegame.bots.worlds import Floats, Marks, Scene, luck_of
from homegame.engine.streets import Street
from homegame.ranking.compiled.masks import Masks, one_by_one
from homegame.rules.resolved import Rules

_FILLS = 4
"""How many times each draw is tried."""
_WEAKER_SIDE = 0.15
_SAMPLE = 3000
_BANDS = 1 - np.linspace(1, 0.02, 30) ** 2
"""Where each band of like parts begins. Good parts are rare, so theirs are narrow."""


class Part(NamedTuple):
    """What is left of each holding without so many of its worst cards."""

    kept: Masks
    looks: Floats
    """How good that is, among the `reference` of parts of this size."""
    reference: Marks


class Keeps:
    """The usual draw with any hand: the one that leaves it best once all the draws are over."""

    def __init__(self, scene: Scene, hands: Masks) -> None:
        """It is learnt from these random hands."""
        self._scene = scene
        self._parts = best_parts(scene, hands, 0, min(scene.future.throws, scene.future.held))
        worths = draw_worths(scene, self._parts, 0, scene.future.later_draws, np.arange(len(hands)))
        self._curves = [_curve(part.looks, worth) for part, worth in zip(self._parts, worths, strict=True)]

    @staticmethod
    def at(scene: Scene) -> "Keeps | None":
        """None where one more card to choose from stands in for the draw."""
        if not scene.future.throws or any(each.up or each.blind for each in scene.players.values()):
            return None
        return _learnt(scene.rules, replace(scene.street, pot=0, players=()))

    def __call__(self, holdings: Masks) -> Masks:
        unlike, places = np.unique(holdings, return_inverse=True)
        parts = best_parts(self._scene, unlike, 0, len(self._parts) - 1, self._parts)
        worths = [np.interp(part.looks, *curve) for part, curve in zip(parts, self._curves, strict=True)]
        kept: Masks = np.choose(np.argmax(worths, axis=0), [part.kept for part in parts])[places]
        return kept


@lru_cache(maxsize=64)
def _learnt(rules: Rules, street: Street) -> Keeps | None:
    """Under a qualifier, most hands have no score to tell their good cards by."""
    scene = Scene(rules, street, luck_of(street))
    hands = scene.at_random(scene.future.held, _SAMPLE)
    return Keeps(scene, hands) if scene.score_now(hands[None], 0).any(axis=0).all() else None


def _curve(looks: Floats, worths: Floats) -> tuple[Floats, Floats]:
    """The mean of each, band by band."""
    bands = np.unique(np.quantile(looks, _BANDS, method="lower")).searchsorted(looks, "right") - 1
    counts = np.bincount(bands)
    return np.bincount(bands, looks) / counts, np.bincount(bands, worths) / counts


def best_parts(scene: Scene, hidden: Masks, up: int, most: int, among: Sequence[Part] = ()) -> list[Part]:
    """The holdings, then without their worst card, their two worst and so on; each judged `among` these."""
    parts, hands = [], np.arange(len(hidden))
    options = hidden[None]
    for thrown in range(most + 1):
        marks = scene.score_now(options, up)
        reference = among[thrown].reference if among else reference_of(marks)
        looks = _looks(scene, marks, reference)
        best = looks.argmax(axis=0)
        kept = options[best, hands]
        parts.append(Part(kept, looks[best, hands], reference))
        options = kept ^ np.array(one_by_one(kept) or [kept])
    return parts


def draw_worths(scene: Scene, parts: Sequence[Part], up: int, later: int, rivals: Places) -> Floats:
    """By cards drawn and holding, how it fares against those at `rivals`, with `later` draws to come."""
    tries = [scene.added_to(np.tile(part.kept, _FILLS), n + later) for n, part in enumerate(parts)]
    marks = scene.score_now(np.array(tries), up)
    wins = _looks(scene, marks, reference_of(marks[:, :, rivals])) ** 3
    return np.array(
        [
            _smoothed(each.reshape(_FILLS, -1).mean(axis=0), part.looks)
            for each, part in zip(wins, parts, strict=True)
        ]
    )


def _smoothed(values: Floats, by: Floats) -> Floats:
    """Each value averaged with its neighbours in the order of `by`."""
    order, window, smooth = by.argsort(), np.hanning(9), np.empty_like(values)
    smooth[order] = np.convolve(
        np.pad(values[order], len(window) // 2, "edge"), window / window.sum(), "valid"
    )
    return smooth


def _looks(scene: Scene, marks: Marks, reference: Marks) -> Floats:
    """One measure of a hand from its two sides. Where cards speak, the weaker side counts for something."""
    sides = ranks(reference, marks)
    looks: Floats = sides.max(axis=0)
    return (
        looks
        if scene.rules.declares
        else looks - _WEAKER_SIDE * (looks - sides.min(axis=0)) * (len(scene.rules.halves) - 1)
    )
