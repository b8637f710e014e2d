"""Following the cards through a record before it is played, to learn what the engine must deal.

A card that is dealt unknown may be named later, when it is discarded or shown.
"""

from collections.abc import Iterable

from homegame.cards import Card, Cards
from homegame.engine.state import MIDDLE
from homegame.errors import BadInput
from homegame.history.actions import Action, player

MOST_BURNS = 4
"""Records leave out burnt cards, so a deck may run short this many cards before it seems to."""


class Slot:
    """One card that was dealt."""

    __slots__ = ("card", "seen")

    def __init__(self, card: Card | None) -> None:
        self.card = card
        """None while the record has not named it."""
        self.seen = card is not None
        """Whether the record named it as it was dealt."""


class Trace:
    def __init__(self, seats: int, deck: Cards) -> None:
        self._deck = deck
        places = (*range(seats), MIDDLE)
        self.dealt: dict[int, list[Slot]] = {place: [] for place in places}
        """Everything that each seat and the `MIDDLE` was dealt, in order."""
        self.discards: dict[int, list[Slot]] = {}
        """By the number of the action."""
        self._held: dict[int, list[Slot]] = {place: [] for place in places}
        self._folded: set[int] = set()
        self._count = 0
        self._holders: dict[Card, int] = {}

    def follow(self, action: Action) -> None:
        """Take in the next action, or raise `BadInput` if its cards could not come from one deck."""
        seat = action.seat
        if action.verb in ("dh", "db"):
            for card in action.cards:
                self._deal(seat, Slot(card))
        elif action.verb == "sd":
            self.discards[action.number] = gone = self._find(seat, action.cards, unknown_means_any=False)
            self._held[seat] = [slot for slot in self._held[seat] if slot not in gone]
        elif action.verb == "sm":
            self._find(seat, action.cards, unknown_means_any=True)
        elif action.verb == "f":
            self._folded.add(seat)

    def _deal(self, seat: int, slot: Slot) -> None:
        self._count += 1
        if sum(len(held) for place, held in self._held.items() if place not in self._folded) == len(
            self._deck
        ):
            raise BadInput(f"all {len(self._deck)} cards of the deck are in play already")
        if slot.card is not None:
            self._claim(seat, slot.card)
        self.dealt[seat].append(slot)
        self._held[seat].append(slot)

    def _claim(self, seat: int, card: Card) -> None:
        """A card comes out once, unless the deck ran out and it was among the discards."""
        if card not in self._deck:
            raise BadInput(f"{card} is not in this game's deck")
        holder = self._holders.get(card)
        if holder is not None:
            in_play = holder not in self._folded and any(slot.card == card for slot in self._held[holder])
            if in_play or self._count + MOST_BURNS <= len(self._deck):
                raise BadInput(f"{card} was already dealt to {player(holder)}, and a deck holds only one")
        self._holders[card] = seat

    def _find(self, seat: int, cards: Iterable[Card | None], *, unknown_means_any: bool) -> list[Slot]:
        """The slots in a player's hand that hold these cards, naming unknown ones as needed."""
        left = list(self._held[seat])
        found: list[Slot] = []
        for card in sorted(cards, key=lambda card: card is None):
            if not left:
                raise BadInput(f"{player(seat)} holds only {len(found)} cards")
            fitting = [slot for slot in left if slot.card == card] or [
                slot for slot in left if slot.card is None or (card is None and unknown_means_any)
            ]
            if not fitting:
                raise BadInput(f"{player(seat)} does not hold {card or 'an unknown card'}")
            slot = fitting[0]
            if slot.card is None and card is not None:
                self._claim(seat, card)
                slot.card = card
            left.remove(slot)
            found.append(slot)
        return found
