"""Bringing a stored night back into memory."""

from contextlib import suppress
from datetime import timedelta

from homegame.engine.hand import Hand
from homegame.errors import BadInput
from homegame.night.night import Night, Surroundings
from homegame.night.people import seat_names
from homegame.night.play import hands, timers
from homegame.night.storage.store import StoredNight
from homegame.rules.catalogue import load_house

FORGOTTEN_AFTER = timedelta(hours=18)
"""A night at which nobody has done anything for this long is ended, so that its debts are not carried into
another evening's ledger and paid twice."""


def load(stored: StoredNight, around: Surroundings) -> Night:
    """The night, without its rules or hand if this version cannot rebuild them; see `void`."""
    state, store = stored.state, around.store
    try:
        house = store.house(state.house)
    except BadInput:
        house = load_house()  # only until the next deal, which reads the house's file
    else:
        if state.phase != "ended":
            around.library.remember(house)
    state.touched = state.touched or state.changed
    if any(player.key == state.host and player.standing == "removed" for player in state.players):
        state.host = None  # the first release let a host who was removed keep his powers
    night = Night(stored.id, stored.kind, around, state, house)
    for player, name in seat_names.outdated(night):
        player.name = name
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


def void(night: Night, why: str = "could not be resumed") -> None:
    """Clear away a hand that cannot go on. A finished one has been booked, and its result stands."""
    if night.state.phase == "playing":
        night.announce(
            f"Hand {night.state.hand} {why}, so it is void. Everyone has the chips that he began it with."
        )
    hands.clear(night)


def is_forgotten(night: Night) -> bool:
    state = night.state
    idle = night.around.clock.date() - (state.touched or state.changed)
    has_started = state.phase != "lobby" or state.hands_played or state.outcomes
    return bool(has_started) and state.phase != "ended" and idle > FORGOTTEN_AFTER


def end_forgotten(night: Night) -> None:
    """Nobody is there to play out a hand or agree to share its pot, so every cent of it goes back."""
    if night.state.phase == "playing":
        void(night, "was never finished")
    timers.end_night(night, at_once=True)
