"""A night as each viewer may see it. Cards reach a snapshot only through the engine's view of one seat."""

from typing import cast, get_args

from msgspec import Raw, Struct, convert

from homegame import wire
from homegame.engine.text import narration
from homegame.engine.text.explanation import PotStory
from homegame.engine.view import View
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.play import (
    blinds,
    chat,
    covers,
    dealers_choice,
    hands,
    lineups,
    phones,
    slips,
    timers,
)
from homegame.night.storage.state import Asking, Ballot, Motion, Player
from homegame.night.views import extras, plans, tournament
from homegame.night.views import snapshot as sent
from homegame.night.views.beats import Beats
from homegame.night.views.sights import Sight, Sights
from homegame.night.views.snapshot import Beat, Departed, Public, Seat, SeatRequest, Snapshot, Turn, You
from homegame.rules.names import listed

_VOTES: dict[Motion | None, tuple[str, str]] = {
    None: (
        "Time is up. Play on, or stop and share the pot?",
        "Time is up. The players in the hand are voting on whether to go on.",
    ),
    "wind back": (
        "The host asks: undo every move since the last card?",
        "The players in the hand are voting on going back to the last card.",
    ),
    "misdeal": (
        "The host asks: throw this hand in, and give every {coin} back?",
        "The players in the hand are voting on a misdeal.",
    ),
}
"""The status of someone whose vote is wanted, and of everyone else."""
_MOTIONS = get_args(Motion)


class _Copied(Struct):
    """The parts of the stored state that are sent, as the wire's structs, which take only what they name."""

    called: sent.Called | None
    ballot: sent.Ballot | None
    settings: sent.Settings
    chat: list[sent.Message]
    announcements: list[sent.Message]
    proposals: list[sent.Proposal]


class Presenter:
    """Makes one table's frames, and keeps what the next frame can use again."""

    def __init__(self, night: Night) -> None:
        self._night = night
        self._shared: tuple[Raw, list[str]] | None = None
        """The `Public` as JSON, and the hand's latest lines."""
        self._sights, self._beats = Sights(night), Beats()

    def note_change(self) -> None:
        self._shared = None
        self._sights.note_change()

    def frame(self, credential: Credential, now: float, trouble: str | None) -> bytes:
        """A `Snapshot` as JSON."""
        night, state = self._night, self._night.state
        if self._shared is None:
            self._shared = Raw(wire.encode(_public(night, trouble))), _recent_lines(night)
        table, lines = self._shared
        player = night.holder(credential)
        sight = self._sights.of(_seat_of(player, state.hand, state.lineup))
        view, you = sight.view, _you(night, credential, player, sight)
        snapshot = Snapshot(
            version=state.version - state.confidences,
            now=now,
            table=cast(Public, table),
            you=you,
            status=trouble or state.paused or _status(night, player, you.host, view),
            view=cast(View, sight.drawn),
            lines=lines,
            showdown=cast("tuple[PotStory, ...]", sight.showdown),
            runout=cast("tuple[Beat, ...]", self._beats.due(night, view.seat, now)) if view else (),
            previews=sight.previews,
        )
        return wire.encode(snapshot)


def _public(night: Night, trouble: str | None) -> Public:
    state = night.state
    turns = {
        player.id: Turn(open.number, state.asked[open.number], timers.turn_deadline(night, player, open))
        for player, open in night.decisions()
    }
    shown = [player for player in state.players if night.has_chair(player)]
    lineup = lineups.current(night)
    dealer = lineup.dealer.id if lineup.players and blinds.go_round(night) else state.dealer
    copied = convert(state, _Copied, from_attributes=True)
    return Public(
        night=night.id,
        phase=state.phase,
        hand=state.hand,
        seats=[_seat(night, player, turns.get(player.id)) for player in sorted(shown, key=lambda p: p.chair)],
        departed=[Departed(player.id, player.name) for player in state.players if player not in shown],
        dealer=next((player.id for player in shown if player.id == dealer), None),
        lineup=[player.id for player in lineup.players],
        left_out=[player.id for player in lineup.left_out],
        why_left_out=lineups.why_left_out(night, lineup) if lineup.left_out else None,
        seating=state.seating,
        game=copied.called,
        last_game=state.last_called.name if state.last_called else None,
        orbit=_orbit(night),
        deadline=timers.phase_deadline(night),
        ballot=copied.ballot,
        motions=[motion for motion in _MOTIONS if not slips.objection(night, motion)],
        undoable=len(night.hand.undoable) if night.hand and state.phase == "playing" else 0,
        rewinds=len(hands.rewinds(night)),
        paused=trouble or state.paused,
        last_hand=state.last_hand,
        house=night.house.name,
        currency=state.currency,
        unit=night.unit,
        tournament=tournament.public(night),
        next_tournament=state.next_plan,
        settings=copied.settings,
        chat=copied.chat,
        announcements=copied.announcements,
        proposals=copied.proposals,
        extras=extras.on_offer(night),
    )


def _recent_lines(night: Night) -> list[str]:
    if night.hand is None:
        return []
    names = [player.name for player in night.lineup()]
    return narration.last_lines(night.hand.events, night.hand.rules, names, sent.LINES)


def _you(night: Night, credential: Credential, player: Player | None, sight: Sight) -> You:
    host = night.is_host(credential)
    requests = [_request(night, asking, credential) for asking in night.state.askings]
    own = night.owner_of(credential.key)
    shared = [] if player and not player.covered else covers.covered_seats(night, credential.key)
    retractable = slips.retractable(night, player) if player else None
    return You(
        role="tv" if credential.tv else "player" if player or shared else "spectator",
        host=host,
        player=player.id if player else None,
        name=player.name if player else None,
        standing=player.standing if player else None,
        warnings=night.warnings if host else [],
        chat_off=chat.chat_off(night, credential, player),
        requests=[request for request in requests if host or request.own],
        claims=[
            request for request in requests if phones.may_yield(night.player(request.player), credential)
        ],
        notice=night.state.notices.get(credential.key or ""),
        take_back=retractable.number if retractable else None,
        showable=sight.showable,
        shared=[each.id for each in shared],
        lent=own.id if own and own.loan else None,
        plans=plans.offered(night, player, sight.view) if player else [],
    )


def view_of(night: Night, credential: Credential) -> View | None:
    seat = seat_of(night, credential, night.state.hand, night.state.lineup)
    return night.hand.view(seat) if night.hand else None


def seat_of(night: Night, credential: Credential, hand: int, lineup: list[int]) -> int | None:
    """Where this viewer sat in a hand. Being the host gives no seat."""
    return _seat_of(night.holder(credential), hand, lineup)


def _seat_of(player: Player | None, hand: int, lineup: list[int]) -> int | None:
    return lineup.index(player.id) if player and player.id in lineup and hand >= player.sees_from else None


def _orbit(night: Night) -> sent.Orbit | None:
    orbit = night.state.orbit
    if orbit is None:
        return None
    return sent.Orbit(orbit.dealers[0], len(dealers_choice.dealers_to_come(night, orbit)))


def _request(night: Night, asking: Asking, viewer: Credential) -> SeatRequest:
    player = night.player(asking.player)
    present = player.keeper != asking.key and player.keeper in night.connections
    borrower = phones.phone_name(night, asking.key) if asking.share else None
    return SeatRequest(asking.number, player.id, player.name, asking.key == viewer.key, present, borrower)


def _seat(night: Night, player: Player, turn: Turn | None) -> Seat:
    return Seat(
        player=player.id,
        name=player.name,
        chair=player.chair,
        chips=player.chips,
        bought_in=player.bought_in,
        net=format_of(night).holding(night.state, player) + player.cashed_out - player.bought_in,
        standing=player.standing,
        bot=player.bot,
        host=player.key is not None and player.key == night.state.host,
        connected=bool(player.bot) or night.is_connected(player),
        ready=timers.is_ready(night, player),
        turn=turn,
        plays_on=phones.phone_name(night, player.loan.key) if player.loan else None,
        guest=player.loan is not None and player.key is None,
    )


def _status(night: Night, player: Player | None, host: bool, view: View | None) -> str:
    state = night.state
    if state.phase == "ended":
        return "The night is over."
    if state.ballot and night.rules:
        return _status_in_a_vote(state.ballot, player, night.rules.coin)
    if (view is None or view.seat is None) and (aside := _aside(night, player, host)):
        return aside
    if player and state.phase != "showdown" and (view is None or view.seat is None):
        lineup = lineups.current(night)
        if player in lineup.left_out:
            return lineups.why_left_out(night, lineup, player)
    if view and night.rules:
        status = narration.status(view, night.rules)
        latecomer = player and view.seat is None and player.id not in state.left_out
        return f"{status} You are in from the next hand." if latecomer else status
    return _status_between_hands(night, player, host)


def _status_in_a_vote(ballot: Ballot, player: Player | None, coin: str) -> str:
    question, news = _VOTES[ballot.motion]
    owes = player and player.id in ballot.voters and player.id not in ballot.go_on + ballot.stop
    return question.format(coin=coin) if owes else news


def _aside(night: Night, player: Player | None, host: bool) -> str | None:
    contest = night.state.tournament
    line = tournament.status(night, contest, player, host) if contest else None
    return line or (_why_not_dealt_in(player) if player else None)


def _why_not_dealt_in(player: Player) -> str | None:
    return {
        "in": None if player.chips else "You are out of chips. Rebuy to be dealt in.",
        "out": "You are sitting out.",
        "left": "You have left the table.",
        "removed": "The host has removed you from the table.",
    }[player.standing]


def _status_between_hands(night: Night, player: Player | None, host: bool) -> str:
    state = night.state
    if state.phase == "lobby":
        if not host:
            return "Waiting for the host to start."
        return (
            "Start when everyone is here." if len(night.able()) > 1 else "Invite your friends, or add a bot."
        )
    if state.phase == "calling" and state.dealer is not None:
        dealer = night.player(state.dealer)
        return "Your deal. Call a game." if player is dealer else f"{dealer.name} is choosing a game."
    if state.phase == "reading" and state.called and state.dealer is not None:
        dealer, waiting = night.player(state.dealer), timers.unready(night)
        caller = (
            "Next is"
            if night.is_scheduled or state.orbit
            else "You call"
            if player is dealer
            else f"{dealer.name} calls"
        )
        wanted = ""
        if player and not timers.is_ready(night, player):
            wanted = " Read the rules, and say when you are ready."
        elif waiting:
            who = listed([each.name for each in waiting]) if len(waiting) <= 2 else f"{len(waiting)} players"
            wanted = f" Waiting for {who} to read the rules."
        return f"{caller} {state.called.name}.{wanted}"
    return "Waiting for more players."
