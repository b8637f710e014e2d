"""PHH's variant codes, and which of our games each one is."""

from functools import cache
from typing import Literal, NamedTuple

from homegame.errors import BadInput
from homegame.rules.catalogue import load_game
from homegame.rules.resolved import Rules


class Variant(NamedTuple):
    code: str
    game: str
    limit: Literal["fixed", "pot", "none"]
    stud: bool = False
    """It opens with a bring-in, where the others have blinds."""


@cache
def usual_rules(variant: Variant) -> Rules:
    """The variant as a card room plays it. A record brings its own stakes."""
    return load_game(variant.game, "casino")


VARIANTS = (
    Variant("FT", "holdem", "fixed"),
    Variant("NT", "nl-holdem", "none"),
    Variant("NS", "short-deck", "none"),
    Variant("PO", "pl-omaha", "pot"),
    Variant("FO/8", "omaha-8", "fixed"),
    Variant("F7S", "stud", "fixed", stud=True),
    Variant("F7S/8", "stud-8", "fixed", stud=True),
    Variant("FR", "razz", "fixed", stud=True),
    Variant("N2L1D", "2-7-single-draw", "none"),
    Variant("F2L3D", "2-7-triple-draw", "fixed"),
    Variant("FB", "badugi", "fixed"),
)


def variant_named(code: str) -> Variant:
    """The variant with this code, in any letter case."""
    wanted = code.strip().upper()
    for variant in VARIANTS:
        if variant.code == wanted:
            return variant
    played = ", ".join(variant.code for variant in VARIANTS)
    raise BadInput(f"homegame does not play the variant {code[:40]!r}; it plays {played}")
