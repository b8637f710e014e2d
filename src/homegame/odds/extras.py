"""The extra cards that a game's specials deal whether a player wants them or not."""

from collections.abc import Sequence

import numpy as np

from homegame.cards import EVERY_CARD
from homegame.odds.spots import Prospect
from homegame.ranking.compiled.masks import Masks, count_cards, mask_of, whole_ranks
from homegame.ranking.compiled.sampler import deal_more
from homegame.rules.game import Special
from homegame.rules.outline import Outline
from homegame.rules.verbs.effect import Facing


def earned(
    outline: Outline, hands: Sequence[Prospect], streets: Sequence[Masks], down: Masks, free: Masks, seed: str
) -> tuple[Masks, Masks]:
    """The down cards and the up cards that each hand is still owed, drawn from `free` while it lasts.

    `streets` holds everyone's first up card, then everyone's second, and so on.
    """
    owed: dict[Facing, Masks] = {"down": np.zeros_like(down), "up": np.zeros_like(down)}
    for special in outline.earners:
        times = _times_set_off(outline, special, streets, down)
        for facing in special.gives:
            owed[facing] += times
    ahead = np.array([[hand.ahead] for hand in hands])
    drawn = []
    for facing, counts in owed.items():
        wanted, ahead = np.maximum(counts - ahead, 0), np.maximum(ahead - counts, 0)
        drawn.append(np.array([deal_more(free, row, f"{seed} {facing} {n}") for n, row in enumerate(wanted)]))
    return drawn[0], drawn[1]


def _times_set_off(outline: Outline, special: Special, streets: Sequence[Masks], down: Masks) -> Masks:
    cards = mask_of(card for card in EVERY_CARD if special.fits(card))
    showing, times = np.zeros_like(down), np.zeros_like(down)
    inert = [each.inert for each in outline.usual for facing in each.gives if facing == "up"]
    for street, card in enumerate(streets):
        if special.when == "rolled" or not any(inert[street : street + 1]):
            needed = cards & whole_ranks(showing) if special.when == "pairs an up card" else cards
            times += (card & needed) != 0
        showing |= card
    if special.when != "rolled":
        return times
    # A card that earns another goes near the top of the stack, so it is rolled if any rolls are left.
    rolls = sum(effect.rolls for effect in outline.usual)
    rolled = count_cards(showing) * (not outline.given_up)
    return times * (not outline.given_up) + np.clip(
        rolls - rolled, 0, count_cards((down | showing * bool(outline.given_up)) & cards)
    )
