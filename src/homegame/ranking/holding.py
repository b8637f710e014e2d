"""What a player's cards are worth on one side of the pot."""

from msgspec import Struct

from homegame.cards import Card, Cards


class Holding(Struct, frozen=True, omit_defaults=True, gc=False):
    score: int
    """Higher is better, on every side."""
    name: str
    """As it is said at the table: "a full house, kings over twos", "7-5-4-3-2", "26½"."""
    cards: Cards
    """The cards that count, most significant first."""
    wilds: tuple[tuple[Card, str], ...] = ()
    """Each wild card among them and what it stands for: a rank ("K"), or where suits count a card ("Ks")."""
