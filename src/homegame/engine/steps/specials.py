"""Cards that set something off: a game's `specials`, and the rank that goes wild by the up cards."""

from typing import Literal

from msgspec.structs import replace

from homegame.cards import Card, without
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice, Pick
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.rules.game import Special
from homegame.rules.text.words import a_rank

_DECLINE = Choice("decline", "No")
_NONE = Choice("decline", "I have none")
_BARRED = Choice("decline", "Mine may not be turned up")


def trigger(state: State, seat: int, card: Card, how: Literal["dealt up", "rolled", "flipped"]) -> None:
    """Put on the stack whatever a card that has just come up sets off for its holder."""
    if card in state.inert:
        return
    pairs = not card.is_joker and any(other.rank == card.rank and other != card for other in state.up[seat])
    for special in reversed(state.rules.game.specials):
        if (special.when == how or (special.when == "pairs an up card" and pairs)) and special.fits(card):
            state.push_steps(special.then, (seat,))


def follow(state: State, seat: int) -> None:
    """Show the reader of wild cards a seat's newest up card, and announce what comes of it."""
    before, (*showing, card) = state.middle.following, state.up[seat]
    after = state.valuer.wilds.after(before, card, showing)
    if after != before or after.due:
        state.middle = replace(state.middle, following=after)
        state.events.append(e.RankWentWild(EVERYONE, after.rank))


def offer_hole_cards(state: State, seats: Seats, special: Special) -> None:
    """Ask everyone, so that being asked gives nothing away, whether to turn up a special hole card."""
    if not _can_deliver(state, special):
        return
    choices: dict[int, tuple[Choice, ...]] = {}
    for seat in state.still_live(seats):
        fitting = tuple(filter(special.fits, state.down[seat]))
        held = without(fitting, state.inert)
        show = Choice("show", "Turn it up", cards=Pick(held, 1, 1))
        choices[seat] = (_DECLINE, show) if held else (_BARRED if fitting else _NONE,)
    reward = " for another card" if special.gives else ""
    prompt = f"Turn up {a_rank(special.rank)} from the hole{reward}?"
    state.ask_together("hole", prompt, choices, _hole_cards_chosen, special)


def _hole_cards_chosen(state: State, answers: tuple[Answer, ...], special: Special) -> None:
    showing = [answer for answer in answers if answer.choice == "show"]
    if showing:
        state.push(offer_hole_cards, tuple(answer.seat for answer in showing), special)  # they may hold more
    for answer in reversed(showing):
        state.push(_turn_up_hole_card, answer.seat, answer.cards[0], special)


def _turn_up_hole_card(state: State, seat: int, card: Card, special: Special) -> None:
    if _can_deliver(state, special):
        state.inert += (card,)
        state.turn_up(seat, card, "shown")
        state.push_steps(special.then, (seat,))


def _can_deliver(state: State, special: Special) -> bool:
    return state.cards_left > 0 or not special.gives
