"""One table, as the server drives it. Every change is stored before anything can show it."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from msgspec import Struct

from homegame import wire
from homegame.engine.decisions import Answer
from homegame.engine.hand import Hand
from homegame.engine.view import View
from homegame.errors import HomegameError, IllegalAnswer
from homegame.night import capacity, dispatch
from homegame.night.commands import Options, Request, Strength
from homegame.night.errors import CannotSave
from homegame.night.formats import format_of
from homegame.night.money.books import Books
from homegame.night.money.ledger import Ledger
from homegame.night.night import Night
from homegame.night.people import seat_names
from homegame.night.people.tokens import Credential, digest
from homegame.night.people.visitor import Visitor
from homegame.night.play import dealers_choice, hands, runout, settings, slips, timers
from homegame.night.play.moves import Move
from homegame.night.storage import resume
from homegame.night.storage.people import Arrival
from homegame.night.storage.state import NightState, Phase, Settings
from homegame.night.storage.store import Change
from homegame.night.views import lessons, presenter, replays
from homegame.night.views.snapshot import Snapshot
from homegame.rules.resolved import Rules

__all__ = ["BotTurn", "Credential", "Table"]

P = ParamSpec("P")
T = TypeVar("T")

RETRY_SECONDS = 2.0
"""How often a table that cannot save tries again."""
MARK_SECONDS = 3.0
"""How often a tournament stores the time while nothing happens: the most that a crash puts its clock back."""


class BotTurn(Struct, frozen=True):
    """All that a bot may know. The table never changes it, so another thread can think about it."""

    player: int
    hand: int
    decision: int
    strength: Strength
    rules: Rules
    view: View
    wait: float = 0.0
    """Seconds to leave a person who may want to take back his move, or is reading a result."""


def _in_turn(method: Callable[Concatenate["Table", P], T]) -> Callable[Concatenate["Table", P], T]:
    """For whatever touches the night: it waits until a change that is under way is stored or undone."""

    @wraps(method)
    def waiting(table: "Table", /, *args: P.args, **named: P.kwargs) -> T:
        with table._turn:
            return method(table, *args, **named)

    return waiting


def _mark_time(night: Night) -> None:
    """Unless a move is due as well, this is news for nobody: no browser has an empty key."""
    night.change.confidant = ""


class Table:
    """Made by `Club`, for any thread. The properties answer at once; a method may wait for the disk."""

    def __init__(self, night: Night, link: str, tv_link: str) -> None:
        self.link = link
        """The secret that lets a browser watch and take a seat."""
        self.tv_link = tv_link
        """The secret that lets a screen show what is public, and nothing more."""
        self._night = night
        self._store, self._clock = night.around.store, night.around.clock
        self._turn = threading.RLock()
        self._keep(wire.encode(night.state))
        self._receipts = self._store.receipts(night.id)
        self._origin = self._clock.seconds() - night.state.time
        self._trouble: str | None = None
        self._retry_at = 0.0
        self.confidant: str | None = None
        """The key for which alone the last change is news, if there is one."""
        self._presenter = presenter.Presenter(night)

    @property
    def night(self) -> int:
        return self._night.id

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def title(self) -> str:
        return self.settings.title

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def version(self) -> int:
        return self._night.state.version

    @property
    def ended(self) -> bool:
        return self.phase == "ended"

    @_in_turn
    def connect(self, credential: Credential) -> None:
        """Count one more open connection, so that the table can tell who is away."""
        if not any(self._night.connections):
            self._night.peopled = self._now()
        self._night.connections[credential.key] += 1
        self._night.uncovered.pop(credential.key, None)  # whoever wakes a shared phone finds it covered
        self._presenter.note_change()

    @_in_turn
    def disconnect(self, credential: Credential) -> None:
        self._night.connections -= Counter([credential.key])
        if self._night.seats_on(credential.key):
            self._night.dropped[credential.key] = self._now()
        self._night.uncovered.pop(credential.key, None)
        self._presenter.note_change()

    @_in_turn
    def apply(self, credential: Credential, request: Request) -> bool:
        """Carry out a command and store it, or raise and change nothing. False if it had been already."""
        receipt = digest(f"{credential.key} {request!r}")
        if receipt in self._receipts.values():
            return False
        self._end_if_forgotten()
        self.change(partial(dispatch.carry_out, credential=credential, command=request.command), receipt)
        return True

    @_in_turn
    def due_in(self) -> float | None:
        """Seconds until `tick` has something to do, if nothing else happens first."""
        if self._trouble:
            return max(0.0, round(self._retry_at - self._clock.seconds(), 3))
        state, move = self._night.state, timers.next_move(self._night)
        if state.tournament and state.tournament.is_running and not state.paused:
            mark = Move(state.time + MARK_SECONDS, _mark_time)
            move = min(move or mark, mark, key=lambda each: each.at)
        return None if move is None else move.due_in(self._now())

    @_in_turn
    def tick(self) -> bool:
        """Do whatever is due, and say whether the snapshots have changed."""
        if self.due_in() != 0:
            return False
        trouble = self._trouble
        try:
            self.change(_mark_time)
        except CannotSave:
            return self._trouble != trouble
        return True

    @_in_turn
    def notice_house(self) -> bool:
        """Take up and announce an edit of this table's house, and say whether there was one."""
        if not settings.edited_house(self._night):
            return False
        with suppress(CannotSave):  # it is noticed again before the next deal
            self.change(settings.notice_house)
        return True

    @_in_turn
    def visitor(self, credential: Credential) -> Visitor:
        """A seat that is only borrowed gives no say in its player's affairs."""
        night, own = self._night, self._night.owner_of(credential.key)
        player = own.id if own and own.standing != "removed" else None
        return Visitor(owner=credential.owner, night=night.id, host=night.is_host(credential), player=player)

    @_in_turn
    def notice_names(self) -> bool:
        """Take up and announce the new names of those who sit here, and say whether there were any."""
        if not seat_names.outdated(self._night):
            return False
        with suppress(CannotSave):  # the ledger has them all the same
            self.change(seat_names.take_up)
        return True

    @_in_turn
    def look_around(self) -> bool:
        """Notice what no command or clock announces: a broken file, or that everyone went home long ago.

        True if the snapshots have changed.
        """
        before = self.version, self._trouble, self._night.warnings
        with suppress(CannotSave):
            self._end_if_forgotten()
        self._check_files()
        return (self.version, self._trouble, self._night.warnings) != before

    @_in_turn
    def bot_turns(self) -> list[BotTurn]:
        state, hand = self._night.state, self._night.hand
        asked = [(player, player.bot, open) for player, open in self._night.decisions() if player.bot]
        if hand is None or not asked or self._trouble or state.paused or state.ballot:
            return []
        wait = max(slips.bots_wait(self._night), runout.ends(self._night) - self._now())
        return [
            BotTurn(player.id, state.hand, open.number, strength, hand.rules, hand.view(open.seat), wait)
            for player, strength, open in asked
        ]

    @_in_turn
    def only_bots_are_left(self) -> bool:
        hand = self._night.hand
        seats = zip(self._night.lineup(), hand.view(None).seats if hand else (), strict=False)
        return all(player.bot or seat.folded for player, seat in seats)

    @_in_turn
    def answer_for_bot(self, turn: BotTurn, answer: Answer | None) -> bool:
        """False if the turn is not open now. A missing or illegal answer gives the harmless choice."""
        state, decision = self._night.state, turn.view.decision
        is_open = turn.hand == state.hand and turn.decision in state.asked
        if decision is None or not is_open or self._trouble or state.paused or state.ballot:
            return False
        given = decision.harmless()
        if answer is not None and (answer.seat, answer.number) == (given.seat, given.number):
            with suppress(IllegalAnswer):
                given = decision.validate(answer)
        self.change(partial(hands.answer, given=given))
        return True

    @_in_turn
    def frame(self, credential: Credential) -> bytes:
        """The viewer's `Snapshot` as JSON. What all viewers share is worked out and encoded once."""
        return self._presenter.frame(credential, self._now(), self._trouble)

    def snapshot(self, credential: Credential) -> Snapshot:
        return wire.decode(self.frame(credential), Snapshot)

    @_in_turn
    def odds_question(self, credential: Credential) -> tuple[Rules, View] | None:
        """What live odds may be worked out from, for a live player while the host has them on."""
        if not self.settings.live_odds or self.phase != "playing" or self._night.rules is None:
            return None
        view = presenter.view_of(self._night, credential)
        if view is None or view.seat is None or view.seats[view.seat].folded:
            return None
        return self._night.rules, view

    @_in_turn
    def picker(self) -> dealers_choice.Picker:
        return dealers_choice.picker(self._night)

    @_in_turn
    def rules(self) -> Rules | None:
        """Of the game that has been called."""
        return self._night.rules

    @_in_turn
    def preview(self, game: str, options: Options) -> Rules:
        """The rules that calling this game would give."""
        return dealers_choice.rules_of(self._night, game, options)

    @_in_turn
    def past_hands(self, before: int | None = None) -> list[replays.PastHand]:
        """Newest first."""
        return replays.past_hands(self._night, before)

    @_in_turn
    def hand_record(self, credential: Credential, number: int) -> replays.HandRecord:
        return replays.hand_record(self._night, credential, number)

    @_in_turn
    def own_hand(self, credential: Credential, number: int) -> lessons.OwnHand:
        """What a review may be worked out from."""
        return lessons.own_hand(self._night, credential, number)

    @_in_turn
    def require_leisure(self, credential: Credential, player: int) -> None:
        lessons.require_leisure(self._night, credential, player)

    @_in_turn
    def own_turn(self, credential: Credential, hand: int, decision: int) -> tuple[Rules, View]:
        """What a hint may be worked out from."""
        return lessons.own_turn(self._night, credential, hand, decision)

    def proposal_text(self, number: int) -> str:
        return self._store.proposal(self.night, number)

    @_in_turn
    def correction_warnings(self, giver: int, taker: int, amount: int) -> list[str]:
        return format_of(self._night).correction_warnings(self._night, giver, taker, amount)

    def ledger(self) -> Ledger:
        return Books(self._store, self._clock).ledger(self.night)

    @_in_turn
    def change(self, alter: Callable[[Night], None], receipt: str | None = None) -> None:
        """Alter the night, make the moves that follow, and store it all; or put everything back.

        It trusts its caller. Anything from a client goes through `apply`.
        """
        night = self._night
        house, rules, hand = night.house, night.rules, night.hand
        stored_events = hand.events if hand else ()
        night.state.time = self._now()
        self._origin = self._clock.seconds() - night.state.time
        try:
            alter(night)
            timers.advance(night)
            self._save(len(stored_events) if night.hand is hand else 0, receipt)
        except BaseException as error:
            if hand and (hand.events != stored_events or not isinstance(error, HomegameError)):
                hand = Hand.from_events(hand.rules, stored_events)
            night.house, night.rules, night.hand = house, rules, hand
            night.state = wire.decode(self._stored, NightState)
            if isinstance(error, CannotSave):
                self._trouble = (
                    f"Play is paused. {error} Nothing is lost, and play goes on once it can be saved."
                )
                self._retry_at = self._clock.seconds() + RETRY_SECONDS
            raise
        finally:
            night.change = Change()
            self._presenter.note_change()
        self._check_files()

    def _end_if_forgotten(self) -> None:
        if resume.is_forgotten(self._night):
            self.change(resume.end_forgotten)

    def _check_files(self) -> None:
        night = self._night
        told, night.warnings = night.warnings, [] if self.ended else settings.file_warnings(night)
        for warning in night.warnings:
            if warning not in told:
                logging.getLogger("homegame").warning("%s: %s", self.title, warning)

    def _save(self, position: int, receipt: str | None) -> None:
        night = self._night
        state, change = night.state, night.change
        state.version += 1
        confidant = None if self._trouble else change.confidant
        state.confidences += confidant is not None
        state.changed = self._clock.date()
        if night.hand and state.phase == "playing":
            change.position, change.events = position, night.hand.events[position:]
        if format_of(night).for_money:
            change.arrivals = [Arrival(p.id, p.name) for p in state.players[self._arrived :] if not p.bot]
        if receipt:
            state.touched = state.changed
            change.receipt = (state.version % capacity.RECEIPTS, receipt)
        if self._trouble:
            self._store.require_room()  # or a small change would lift the pause only for the next to fail
        encoded = wire.encode(state)
        self._store.save(night.id, encoded, state.phase == "ended", change)
        self._keep(encoded)
        self._trouble, self.confidant = None, confidant
        if change.receipt:
            self._receipts.update([change.receipt])

    def _keep(self, stored: bytes) -> None:
        """Note what is on the disk: a failed change goes back to it, and the properties tell of it."""
        state = self._night.state
        self._stored, self._settings, self._phase = stored, copy(state.settings), state.phase
        self._arrived = len(state.players)

    def _now(self) -> float:
        """The table's own clock, which does not run while play is paused."""
        state = self._night.state
        if self._trouble or state.paused:
            return state.time
        return max(state.time, round(self._clock.seconds() - self._origin, 3))
