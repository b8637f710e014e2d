"""Bringing a stored night back into memory."""

from contextlib import suppress

from homegame.engine.hand import Hand
from homegame.errors import BadInput
from homegame.night.night import Night, Surroundings
from homegame.night.play import hands
from homegame.night.storage.store import StoredNight
from homegame.rules.catalogue import load_house


def load(stored: StoredNight, around: Surroundings) -> Night:
    """The night, without its rules or hand if this version cannot rebuild them; see `void`."""
    state, store = stored.state, around.store
    try:
        house = store.house(state.house)
    except BadInput:
        house = load_house()  # only until the next deal, which reads the house's file
    night = Night(stored.id, stored.kind, around, state, house)
    with suppress(BadInput):
        if state.called:
            night.rules = store.rules(state.called.rules)
        if night.rules and state.phase == "showdown":
            night.hand = Hand.from_events(night.rules, store.finished_hand(night.id, state.hand)[1])
        elif night.rules and state.phase == "playing":
            hand = Hand.from_events(night.rules, store.hand_in_play(night.id))
            if {decision.number for decision in hand.decisions} == state.asked.keys():
                night.hand = hand
    return night


def is_broken(night: Night) -> bool:
    phase = night.state.phase
    return night.rules is None if phase == "reading" else phase in ("playing", "showdown") and not night.hand


def void(night: Night) -> None:
    """Clear away a hand that cannot be rebuilt. A finished one has been booked, and its result stands."""
    if night.state.phase == "playing":
        night.announce(
            f"Hand {night.state.hand} could not be resumed, so it is void. "
            "Everyone has the chips that he began it with."
        )
    hands.clear(night)
