"""What the cards that a player is about to stack would make, so that no client need rank a hand."""

from functools import lru_cache
from itertools import combinations
from math import comb

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.valuer import Valuer
from homegame.engine.view import View
from homegame.engine.wilds import Middle
from homegame.rules.resolved import Rules

_MOST = 126
"""Five cards of nine. With more ways to pick than this, none is previewed."""


class Preview(Struct, frozen=True, gc=False):
    cards: Cards
    """In no particular order."""
    high: str | None
    low: str | None
    """The name of what they make on each side."""


def previews(rules: Rules, view: View) -> tuple[Preview, ...]:
    """One for each set of cards that the viewer may stack now."""
    pick = view.decision.choices[0].cards if view.decision and view.decision.topic == "stack" else None
    if pick is None or comb(len(pick.among), pick.most) > _MOST:
        return ()
    return _previews(Valuer.of(rules), pick.among, pick.most, view.middle)


@lru_cache(maxsize=64)
def _previews(valuer: Valuer, among: Cards, count: int, middle: Middle) -> tuple[Preview, ...]:
    found = []
    for cards in combinations(among, count):
        high, low = valuer.holding("high", cards, (), middle), valuer.holding("low", cards, (), middle)
        found.append(Preview(cards, high.name if high else None, low.name if low else None))
    return tuple(found)
