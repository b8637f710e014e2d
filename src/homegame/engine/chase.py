"""Who leads while cards are flipped. The table and the views both ask here."""

from collections.abc import Mapping

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Middle
from homegame.ranking.holding import Holding


class Chase(Struct, frozen=True):
    """How a `flip` stands."""

    flipper: int | None = None
    """Whose turn it is to turn cards; None while a new leader's round is bet."""
    leader: int | None = None
    best: Holding | None = None
    """The hand to beat, and whose it is."""
    next: int | None = None
    """Between turns, who will flip next if nobody folds."""


def leader_among(
    valuer: Valuer, showing: Mapping[int, Cards], middle: Middle, last: int | None
) -> int | None:
    """The seat with the best cards showing, if any has a card. A tie goes to `last`, or by seat order."""

    def standing(seat: int) -> tuple[bool, int, bool]:
        score = valuer.score(valuer.sides[0], (), showing[seat], middle)
        return score is not None, score or 0, seat == last

    return max((seat for seat, cards in showing.items() if cards), key=standing, default=None)
