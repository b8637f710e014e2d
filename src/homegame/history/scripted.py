"""A hand of the engine that takes from a record its cards, its antes, and what the rules leave open."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import field
from msgspec.structs import replace

from homegame.cards import Card, Cards
from homegame.engine.betting.opening import with_chips
from homegame.engine.deck import Deck
from homegame.engine.state import BURN, MIDDLE, State
from homegame.errors import BadInput
from homegame.history.record import Record
from homegame.history.trace import MOST_BURNS, Slot, Trace
from homegame.history.variants import Variant, usual_rules
from homegame.money import MOST_CENTS
from homegame.rules.resolved import Rules, Stakes, StudRulings

BOTTOMLESS = 10**4 * MOST_CENTS
"""What the engine is given for an unknown stack: more than a record's bets can add up to."""

_MOST_DEALT = 20
"""To one seat in any variant: five cards, and three draws of five."""


class Scripted(State, kw_only=True):
    """Where the record has an unknown card, this deals a stand-in, and lets no ruling depend on it."""

    antes: tuple[int, ...] = ()
    antes_are_staked: bool = False
    script: dict[int, list[Slot]] = field(default_factory=dict)
    """What the record deals to each seat and to the `MIDDLE`."""
    slots: dict[int, list[tuple[Slot, Card]]] = field(default_factory=dict)
    """As much of that as has been dealt, with the card that the engine got for each."""
    next_to_act: int | None = None
    """Who has the record's next turn, which shows how it broke a tie between hands showing."""

    @classmethod
    def of(cls, record: Record, trace: Trace) -> "Scripted":
        rules = _rules(record.variant, record.stakes, record.stud)
        if len(record.stacks) > (most := _most_players(record.variant)):
            raise BadInput(f"one deck serves {most} players of {rules.game.name}, not {len(record.stacks)}")
        stacks = [BOTTOMLESS if stack is None else stack for stack in record.stacks]
        state = cls.new(rules, stacks, record.names, Deck.stacked(()))
        state.antes = record.antes
        state.antes_are_staked = record.trims_antes and len(set(record.antes)) == 1
        state.script = trace.dealt
        state.reserved = ((),) * len(trace.dealt)  # as with an arranged deck, every card comes through `draw`
        state.slots = {place: [] for place in trace.dealt}
        if record.variant.stud and trace.dealt[MIDDLE]:
            del state.stock[:MOST_BURNS]
        return state

    def take_antes(self) -> None:
        for seat, ante in enumerate(self.antes):
            self.pay(seat, ante, "ante" if self.antes_are_staked else "dead ante")

    @property
    def cards_left(self) -> int:
        return len(self.rules.deck)  # `Trace` has checked that the deck covers the record

    def draw(self, to: int) -> Card:
        if to == BURN:
            return self.rules.deck[0]
        # The stock only counts. It runs short, and so the last card is shared, if the record shares one.
        if self.stock and self.script[MIDDLE] and not self.rules.game.board:
            self.stock.pop()
        script, done = self.script[to], self.slots[to]
        slot = script[len(done)] if len(done) < len(script) else Slot(None)
        card = self._stand_in(to) if slot.card is None else slot.card
        done.append((slot, card))
        return card

    def _stand_in(self, place: int) -> Card:
        """A card that nobody has, or failing that one that cannot meet its twin in a hand."""
        own, anyones = self._used([place, MIDDLE]), self._used(self.slots)
        return min(self.rules.deck, key=lambda card: (card in own, card in anyones))

    def _used(self, places: Iterable[int]) -> set[Card | None]:
        used: set[Card | None] = set()
        for place in places:
            used.update(slot.card for slot in self.script[place][:_MOST_DEALT])
            used.update(card for _, card in self.slots[place])
        return used

    def cards_for(self, seat: int, slots: Iterable[Slot]) -> Cards:
        """The engine's cards for some of the record's."""
        given = dict(self.slots[seat])
        return tuple(given[slot] for slot in slots)

    def known(self, place: int, cards: Iterable[Card | None]) -> Cards:
        """Those of a seat's or the board's cards that are not stand-ins."""
        real = {card for slot, card in self.slots[place] if slot.card is not None}
        return tuple(card for card in cards if card is not None and card in real)

    def unnamed(self) -> list[int]:
        """The live seats with an up card that the record does not give."""
        return [
            seat
            for seat in self.live
            if any(not slot.seen and card in self.up[seat] for slot, card in self.slots[seat])
        ]

    def best_showing(self) -> int:
        if not any(self.up):
            return super().best_showing()
        unseen = self.unnamed()
        scores = {s: self.valuer.showing(self.up[s], self.middle) for s in self.live if s not in unseen}
        return self._as_recorded([s for s in scores if scores[s] == max(scores.values())] + unseen)

    def worst_showing(self) -> int:
        unseen = self.unnamed()
        seen = tuple(seat for seat in self.live if seat not in unseen)
        return self._as_recorded([State.worst_showing(replace(self, live=seen)), *unseen] if seen else unseen)

    def _as_recorded(self, candidates: list[int]) -> int:
        """Of the seats that could start a round, one that gives the turn to whom the record does."""
        for seat in candidates:
            if with_chips(self, self.live_from(seat))[:1] == (self.next_to_act,):
                return seat
        return candidates[0]


@lru_cache(maxsize=64)
def _rules(variant: Variant, stakes: Stakes, stud: StudRulings) -> Rules:
    return replace(usual_rules(variant), stakes=stakes, stud=stud)


def _most_players(variant: Variant) -> int:
    rules = usual_rules(variant)
    outline, shared = rules.outline, rules.outline.shared_last_card
    return (len(rules.deck) - outline.board - shared) // (outline.least_cards - shared)
