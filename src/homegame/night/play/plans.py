"""What the table answers for a player at once: what he has planned, and what leaves him nothing to decide.

Whether the table waits for him never depends on his hidden cards. Where they decide what he is offered, it
is his other choices that count: either everybody is asked, or everybody's standing choice answers.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from homegame.engine.decisions import Answer, Decision, is_one_answer, least_of
from homegame.engine.events import BettingEnded, Event, Redealt
from homegame.engine.view import View
from homegame.money import Cents
from homegame.night import capacity
from homegame.night.commands import Plan
from homegame.night.errors import TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.storage.state import Player
from homegame.rules.standing import ALWAYS, STRADDLING, Standing, standing_choices
from homegame.rules.topics import BETTING, TOPICS


class Advance(Struct, frozen=True, gc=False):
    """A move for a player's next turn in this betting round. Its id names all that it depends on."""

    id: str
    label: str
    choices: tuple[str, ...]
    """It takes the first that is offered."""
    price: Cents = 0


class Settled(NamedTuple):
    answer: Answer
    planned: bool = False
    """He asked for it in this hand, and so may take it back."""


def advances(night: Night, view: View | None) -> Iterator[Advance]:
    """A call that would take his last chip is not among them, for that always takes a second tap."""
    if view is None or view.seat is None:
        return
    own, moment = view.seats[view.seat], night.state.moment
    if own.folded or not own.to_bet or not moment or {s.awaited for s in view.seats}.isdisjoint(BETTING):
        return
    owed = max([seat.bet for seat in view.seats]) - own.bet
    yield Advance(f"fold {moment}", "Fold" if owed else "Check or fold", ("check", "fold"))
    if not owed:
        yield Advance(f"check {moment}", "Check", ("check",))
    elif owed < own.stack:
        yield Advance(f"call {moment} {own.bet} {owed}", "Call", ("call",), owed)


def standings(night: Night, view: View | None) -> Iterator[Standing]:
    """Those that the player with this view may make now."""
    for standing in standing_choices(night.rules) if night.rules else ALWAYS:
        if standing.last_step is None or (view and view.step <= standing.last_step and _is_live(view)):
            yield standing
    if format_of(night).extras(night).straddle:
        yield STRADDLING


def holds(player: Player, standing: Standing) -> bool:
    if standing.lasts == "hand":
        return standing.id in player.refusals
    return player.habits.get(standing.id, standing.usual)


def make(night: Night, player: Player, command: Plan) -> None:
    """Nobody else is told of it, unless it sets off a move."""
    state, id = night.state, command.plan
    night.change.confidant = player.phone
    view = night.hand.view(state.lineup.index(player.id)) if night.hand and night.is_playing(player) else None
    standing = next((each for each in standings(night, view) if each.id == id), None)
    if standing and standing.lasts != "hand":
        others = [habit for habit in player.habits.items() if habit[0] != id]
        player.habits = dict([*others, (id, command.on)][-capacity.HABITS_KEPT :])
    elif standing and command.hand == state.hand:
        player.refusals = [other for other in player.refusals if other != id] + ([id] if command.on else [])
    elif any(advance.id == id for advance in advances(night, view)):
        player.advance = id if command.on else None
    else:
        raise TooLate("The hand has moved on since then.")


def settled(night: Night, player: Player, decision: Decision) -> Settled | None:
    """The answer that needs no tap, if there is one."""
    assert night.hand is not None
    if not night.state.moment or TOPICS[decision.topic].may_buy:
        return None
    if answer := _in_advance(night, player, decision):
        return Settled(answer, planned=True)
    veiled = TOPICS[decision.topic].veiled
    own = [each for each in standing_choices(night.hand.rules) if decision.topic in each.takes]
    if is_one_answer([choice for choice in decision.choices if choice.kind not in veiled]):
        if not veiled:
            return Settled(decision.harmless())
        if own:
            return Settled(_by_standing(player, decision, own) or decision.harmless())
    elif not veiled and (answer := _by_standing(player, decision, own)):
        return Settled(answer, planned=own[0].lasts == "hand")
    return None


def follow(night: Night, seat: int, events: Sequence[Event]) -> None:
    """Let lapse whatever was planned for before this seat's answer, and the events that came of it."""
    night.lineup()[seat].advance = None
    if any(isinstance(event, Redealt) for event in events):
        start_over(night)
    elif any(isinstance(event, BettingEnded) for event in events):
        _next_moment(night)


def begin_hand(night: Night) -> None:
    night.state.moment += 1
    start_over(night)


def start_over(night: Night, seat: int | None = None) -> None:
    """Drop every move in advance, and what this seat or else everyone has planned for the hand."""
    _next_moment(night)
    for index, player in enumerate(night.lineup()):
        if seat in (None, index):
            player.refusals = []


def _is_live(view: View) -> bool:
    return view.seat in view.contenders and not view.settlement


def _next_moment(night: Night) -> None:
    if night.state.moment:
        night.state.moment += 1


def _by_standing(player: Player, decision: Decision, own: list[Standing]) -> Answer | None:
    for standing in own:
        if holds(player, standing) and (choice := decision.find(standing.takes[decision.topic])):
            answer = least_of(decision, choice)
            if standing.special is None or all(map(standing.special.fits, answer.cards)):
                return answer
    return None


def _in_advance(night: Night, player: Player, decision: Decision) -> Answer | None:
    if player.advance is None or night.hand is None:
        return None
    for advance in advances(night, night.hand.view(decision.seat)):
        if advance.id == player.advance:
            for choice in filter(None, map(decision.find, advance.choices)):
                if choice.cost == advance.price:
                    return least_of(decision, choice)
    return None
