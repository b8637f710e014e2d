"""How a range changes between two scenes, as its player is dealt cards, draws, discards, passes and rolls."""

from copy import copy
from typing import NamedTuple

import numpy as np

from homegame.bots.keeping import best_parts, draw_worths
from homegame.bots.ranges import Range, ranks, reference_of
from homegame.bots.showdowns import Showdowns
from homegame.bots.worlds import Scene
from homegame.engine.streets import Showing
from homegame.ranking.compiled.masks import Masks, mask_of
from homegame.rules.verbs.effect import Effect

_DOUBT = 0.15
"""The chance that a draw, a stand or a declaration says nothing of his cards."""
_WAVERING = 0.03
"""A draw that is worth this much less of the pot than another is made about a third as often."""
_POOL = 10
"""A range is made anew from this many times as many random holdings."""
_BANDS = 1 - 0.6 ** np.arange(1, 12)
"""Where one band of strength ends and the next begins. Good hands are rare, so theirs are narrow."""


class Before(NamedTuple):
    """One player, when his range was last known."""

    showdowns: Showdowns
    showing: Showing
    range: Range


def carried(before: Before | None, scene: Scene, showing: Showing, holdings: int) -> Range:
    """His range in this scene."""
    player, stages = scene.players[showing.seat], scene.rules.outline.stages
    then, held = scene, Range.even(np.zeros(holdings, np.int64))
    if before:
        then, held = copy(before.showdowns.scene), before.range
        then.random = scene.random
        if showing.claim and not before.showing.claim and then.awaits_claims:
            held = held.given(before.showdowns.chance_of_claiming(showing.seat, showing.claim), _DOUBT)
    up = mask_of(before.showing.up) if before else 0
    has_drawn = scene.future.drawing and not player.draws
    effects = [
        each.effect for each in stages[then.street.step + 1 if before else 0 : scene.street.step + has_drawn]
    ]

    held = held.within(scene) if not any(map(_turns_up, effects)) else held
    for effect in effects:
        if effect.keeps:
            held, up = held._replace(hidden=held.hidden | up), 0
        held = _after(effect, then, held, up, (showing.drew or 0) - (up & ~player.up).bit_count())
    chose = showing.drew is not None and showing.seat not in scene.yet_to_choose
    if before and chose and (stops := before.showdowns.stops):
        taking = stops.chance_of_taking(showing.seat, held.hidden | up)
        held = held.given(taking if showing.drew else 1 - taking, _DOUBT)

    if held.cards > player.hidden or any(map(_turns_up, effects)):
        held = _as_strong(scene, held, up, player.up, player.hidden)
    return held._replace(hidden=scene.added_to(held.hidden, player.hidden - held.cards)).within(scene)


def _turns_up(effect: Effect) -> bool:
    return bool(effect.shows or effect.rolls)


def _after(effect: Effect, scene: Scene, held: Range, up: int, drew: int) -> Range:
    if effect.replaces and held.cards:
        return _drawn(scene, held, up, min(effect.replaces, held.cards), drew)
    lost = effect.throws + effect.passes + (held.cards - effect.keeps if effect.keeps else 0)
    gained = effect.passes + effect.gives.count("down") * (effect.seen_by == "its owner")
    kept = best_parts(scene, held.hidden, up, min(lost, held.cards))[-1].kept if lost > 0 else held.hidden
    return held._replace(hidden=scene.added_to(kept, gained)) if gained else held._replace(hidden=kept)


def _drawn(scene: Scene, held: Range, up: int, most: int, drew: int) -> Range:
    """He holds what would make this draw his best, and keeps the best of it."""
    drew, holdings = min(max(drew, 0), most), len(held.hidden)
    parts, later = best_parts(scene, held.hidden, up, most), max(scene.future.spares - 1, 0)
    worths = draw_worths(scene, parts, up, later, held.picks(holdings, scene.random))
    liking = np.exp((worths - worths.max(axis=0)) / _WAVERING)
    kept = Range(parts[drew].kept, held.belief).given(liking[drew] / liking.sum(axis=0), _DOUBT)
    if not drew:  # few holdings are good enough for that, so find more like them
        return _as_strong(scene, kept, up, up, held.cards)
    return Range.even(scene.added_to(kept.sample(holdings, scene.random), drew))


def _as_strong(scene: Scene, held: Range, old_up: int, up: int, cards: int) -> Range:
    """Holdings of so many cards beside `up`, which favour strong whole hands as much as the old ones did."""
    holdings = len(held.hidden)
    pool = _POOL * holdings

    def bands(hidden: Masks, beside: int) -> Masks:
        size = int(hidden[0]).bit_count() + beside.bit_count()
        usual = scene.score_now(scene.at_random(size, pool)[None], 0)
        reference = reference_of(usual)
        ranked = np.sort(ranks(reference, usual).max(axis=0)[0])
        looks = ranks(reference, scene.score_now(hidden[None], beside)).max(axis=0)[0]
        return np.asarray(np.digitize(ranked.searchsorted(looks) / pool, _BANDS), np.int64)

    fresh = scene.at_random(cards, pool)
    old = bands(
        np.concatenate([held.hidden, scene.added_to(np.full(pool, old_up), held.cards) ^ old_up]), old_up
    )
    in_range = np.bincount(old[:holdings], held.belief, len(_BANDS) + 1)
    at_random = np.bincount(old[holdings:], minlength=len(_BANDS) + 1) / pool
    favour = (in_range + 1 / pool) / (at_random + 1 / pool)
    return Range.even(Range.even(fresh).given(favour[bands(fresh, up)], 0).sample(holdings, scene.random))
