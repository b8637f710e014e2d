"""`deal`, and the one way in which any verb gives a player a card."""

from msgspec.structs import replace

from homegame.cards import Card
from homegame.engine import events as e
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.state import MIDDLE, Seats, State
from homegame.engine.steps import specials
from homegame.engine.steps.registry import plays
from homegame.rules.verbs.deals import UP_OR_DOWN, Deal
from homegame.rules.verbs.effect import Facing, SeenBy

_FACINGS = (Choice("up", "Take it up"), Choice("down", "Show my hole card, take it down"))


@plays(Deal)
def deal(state: State, step: Deal, seats: Seats) -> None:
    if step.up_to is not None:
        seats = tuple(seat for seat in seats if state.held(seat) < step.up_to)
    facings = step.facings
    if step.or_shared and len(state.stock) < len(seats) and not state.middle.board:
        _share_a_card(state)
    elif step.deal == UP_OR_DOWN:
        state.push_each(_ask_facing, seats, step)
    elif _is_plain(state, step, len(facings) * len(seats)):
        _deal_at_once(state, facings, seats)
    else:
        for facing in reversed(facings):
            state.push_each(_deal_to, seats, facing == "up", step)


def _is_plain(state: State, step: Deal, count: int) -> bool:
    """Whether these cards can simply come off the top, with nothing happening between one and the next."""
    game = state.rules.game
    return count <= len(state.stock) and not (
        game.specials
        or game.wild.by_up_cards
        or state.valuer.drops
        or state.reserved
        or step.up_to
        or step.seen_by != "its owner"
    )


def _deal_at_once(state: State, facings: list[Facing], seats: Seats) -> None:
    """The common case, with the same events as card by card but no trips through the stack."""
    stock, events, up, down = state.stock, state.events, state.up, state.down
    for facing in facings:
        if facing == "up":
            for seat in seats:
                up[seat] += (card := stock.pop(),)
                events.append(e.Dealt(EVERYONE, seat, card))
        else:
            for seat in seats:
                down[seat] = cards = down[seat] + (stock.pop(),)
                events += (e.DEALT_DOWN[seat], e.Looked(seat, cards))


def _deal_to(state: State, seat: int, up: bool, step: Deal) -> None:
    if step.up_to is not None and state.held(seat) >= step.up_to:
        return
    if state.cards_left if step.reshuffle else state.stock:
        card = state.draw(seat)
        if not step.specials:
            state.inert += (card,)
        if up or step.seen_by == "its owner":
            give(state, seat, card, up)
        else:
            _give_blind(state, seat, card, step.seen_by)


def _give_blind(state: State, seat: int, card: Card, seen_by: SeenBy) -> None:
    state.events.append(e.Dealt(EVERYONE, seat, None, seen_by))
    if seen_by == "nobody":
        state.unseen[seat] += (card,)
        return
    state.forehead[seat] += (card,)
    others = (other for other in range(len(state.stacks)) if other != seat)
    state.events += [e.Glimpsed(other, seat, state.forehead[seat]) for other in others]


def deal_one(state: State, seat: int, up: bool) -> None:
    """Deal a player one card, if there is one left."""
    if state.cards_left:
        give(state, seat, state.draw(seat), up)


def give(state: State, seat: int, card: Card, up: bool) -> None:
    """Put a card in a hand. What it sets off goes on the stack, so push any later work before this."""
    if not up:
        state.events.append(e.DEALT_DOWN[seat])
        state.set_down(seat, (*state.down[seat], card))
        if card.rank in state.middle.ranks_at(state.rules.outline.dropping):
            state.turn_up(seat, card, "dropped")
        return
    state.up[seat] += (card,)
    state.events.append(e.Dealt(EVERYONE, seat, card))
    game = state.rules.game
    if game.wild.by_up_cards:
        specials.follow(state, seat)
    if game.specials:
        specials.trigger(state, seat, card, "dealt up")


def _share_a_card(state: State) -> None:
    if state.cards_left:
        card = state.draw(MIDDLE)
        state.middle = replace(state.middle, board=(card,))
        state.events.append(e.Shared(EVERYONE, card))


def _ask_facing(state: State, seat: int, step: Deal) -> None:
    if not state.down[seat]:
        _deal_to(state, seat, False, step)
    elif state.cards_left:
        prompt = "Take your next card up, or turn up your hole card and take it down?"
        state.ask(seat, "facing", prompt, _FACINGS, _facing_chosen, step)


def _facing_chosen(state: State, answer: Answer, step: Deal) -> None:
    if answer.choice == "down":
        state.turn_up(answer.seat, state.down[answer.seat][-1], "shown")
    _deal_to(state, answer.seat, answer.choice == "up", step)
