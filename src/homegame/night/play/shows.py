"""Showing cards that need not be shown, once the hand is over: a bluff, a fold or a mucked hand.

It decides nothing, so it is no move of the engine's. It is kept beside the hand's events, in its summary.
"""

from msgspec.structs import replace

from homegame.cards import Cards, pretty_cards, without
from homegame.engine import events as e
from homegame.engine.view import View
from homegame.night.commands import Show
from homegame.night.errors import Refused
from homegame.night.night import Night
from homegame.night.storage.state import Player

LOOK_SECONDS = 8
"""The least that the table's clock leaves everyone to see the cards."""


def showable(night: Night, view: View | None) -> Cards:
    """The viewer's last down cards that the table has not seen, unless they went back into the deck."""
    if night.hand is None or view is None or view.seat is None or view.settlement is None:
        return ()
    for event in reversed(night.hand.events):
        seen_by_all = isinstance(event, e.Revealed) and event.seat == view.seat and event.reaches(None)
        if seen_by_all or isinstance(event, e.Redealt):
            break
        if isinstance(event, e.Looked) and event.to == view.seat:
            in_reach = view.seats[view.seat].down + view.gone
            unseen = without(event.down, night.state.shown.get(view.seat, ()))
            return tuple(card for card in unseen if card in in_reach)
    return ()


def show(night: Night, player: Player, command: Show) -> None:
    """The table has then seen a card, so the move that ended the hand can no longer be taken back."""
    night.expect(command.hand, "showdown")
    state, hand = night.state, night.hand
    if hand is None or player.id not in state.lineup or state.hand < player.sees_from:
        raise Refused("You were not in this hand.")
    seat = state.lineup.index(player.id)
    cards = tuple(card for card in showable(night, hand.view(seat)) if card in command.cards)
    if not cards or set(cards) != set(command.cards):
        raise Refused("You can show only your own cards that the table has not seen.")
    state.shown[seat] = state.shown.get(seat, ()) + cards
    state.lingering = [other for other in state.lingering if other != player.id]
    night.announce(f"{player.name} shows {pretty_cards(cards)}.")
    keep_on_the_table(night)


def keep_on_the_table(night: Night) -> None:
    """More of the finished hand can be seen: leave time for a look, and store it as it now is."""
    state = night.state
    assert night.hand is not None
    state.shown_until, state.reopenable = night.now + LOOK_SECONDS, False
    summary, _ = night.around.store.finished_hand(night.id, state.hand)
    night.change.reopened = state.hand
    night.change.finished.append((replace(summary, shown=state.shown), night.hand.events))
