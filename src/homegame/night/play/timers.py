"""What a table does by itself, and when. Ticking and the wait for the next tick both ask `next_move`."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from homegame.engine.decisions import Decision
from homegame.night.commands import MoveOn
from homegame.night.errors import Refused
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.play import briefing, dealers_choice, hands, lineups, plans, runout, top_ups, vote
from homegame.night.play.moves import Move
from homegame.night.storage.state import Player
from homegame.night.tournaments import director

READING_SECONDS = 45
SHOWDOWN_SECONDS = 25
SIDE_POT_SECONDS = 8
"""Each side pot, and each pot's second run, is that much more to read."""
UNCONTESTED_SECONDS = 5
LINGER_SECONDS = 90
"""The longest that a showdown waits for someone who is studying it."""
MUCK_SECONDS = 20
"""Showing or mucking never changes a payout, so it has a clock even where turns have none."""
CHIPS_SECONDS = 45
"""How long a deal waits for someone who may want chips, whatever the turn clock."""
TWICE_SECONDS = 15
"""To agree to run it twice, whatever the turn clock."""
TURNS_TO_CALL = 3
"""Under a turn clock the dealer has this many turns' time to choose a game."""
ABSENT_SECONDS = 45
"""How long a tournament waits for a phone that is not there, even with no turn clock."""


def next_move(night: Night) -> Move | None:
    """A pause stops play and the clocks, but a tournament can still be set up or dealt away."""
    if night.state.paused:
        return next((move for move in director.moves(night) if not move.due_in(night.now)), None)
    return min(chain(director.moves(night), _moves(night)), key=lambda move: move.at, default=None)


def advance(night: Night) -> None:
    """Make every move that is due."""
    while (move := next_move(night)) and not move.due_in(night.now):
        move.make(night)
        night.change.confidant = None


def phase_deadline(night: Night) -> float | None:
    state = night.state
    match state.phase:
        case "calling" if state.dealer is not None:
            seconds = TURNS_TO_CALL * (state.settings.turn_seconds or 0)
            return _deadline(night, night.player(state.dealer), state.since, seconds)
        case "reading":
            return state.since + READING_SECONDS
        case "playing":
            return state.vote_at
        case "showdown":
            return max(max(state.since, runout.ends(night)) + _showdown_seconds(night), state.shown_until)
    return None


def _showdown_seconds(night: Night) -> int:
    if any(player.id in night.state.lingering for player in unready(night)):
        return LINGER_SECONDS
    settlement = night.hand.settlement if night.hand else None
    pots = [pot for run in settlement.by_run for pot in run.pots] if settlement else []
    if pots and all(share.reason == "uncontested" for pot in pots for share in pot.shares):
        return UNCONTESTED_SECONDS
    return SHOWDOWN_SECONDS + SIDE_POT_SECONDS * len(pots[1:])


def turn_deadline(night: Night, player: Player, decision: Decision) -> float | None:
    seconds = night.state.settings.turn_seconds
    if decision.topic == "muck":
        seconds = min(seconds or MUCK_SECONDS, MUCK_SECONDS)
    elif decision.topic == "chips":
        seconds = CHIPS_SECONDS
    elif decision.topic == "twice":
        seconds = TWICE_SECONDS
    if player.bot or night.state.ballot:
        return None
    return _deadline(night, player, max(night.state.asked[decision.number], runout.ends(night)), seconds)


def _deadline(night: Night, player: Player, since: float, seconds: float | None) -> float | None:
    """A tournament's blinds rise meanwhile, so it waits for a missing phone only while all are missing."""
    deadline = since + seconds if seconds else None
    if night.state.tournament and not night.is_connected(player) and any(night.connections):
        missed = max(since, night.peopled, night.dropped.get(player.phone, 0)) + ABSENT_SECONDS
        return min(missed, deadline or missed)
    return deadline


def unready(night: Night) -> list[Player]:
    """Those whom the rules card or the showdown is waiting for. Nobody waits for a player who is away."""
    players = lineups.current(night).players
    return [
        player
        for player in players
        if player.standing == "in" and night.is_connected(player) and not is_ready(night, player)
    ]


def is_ready(night: Night, player: Player) -> bool:
    knows = night.state.phase == "reading" and briefing.knows(night, player)
    return knows or bool(player.bot) or player.id in night.state.ready


def start(night: Night) -> None:
    if night.state.phase == "lobby":
        director.start(night)
        if not dealers_choice.can_deal(night):
            raise Refused("It takes two to play, and one of them must be a person. Sit down, or add a bot.")
        if not night.state.hands_played:
            night.state.day = night.around.clock.date().date()
        night.begin("waiting")


def ready(night: Night, player: Player, hand: int) -> None:
    """A tap that comes too late is no error: what it asked for has happened."""
    state = night.state
    if hand == state.hand and state.phase in ("reading", "showdown") and player.id not in state.ready:
        state.ready.append(player.id)


def linger(night: Night, player: Player, hand: int) -> None:
    state = night.state
    if hand == state.hand and state.phase == "showdown" and player.id not in state.lingering:
        state.lingering.append(player.id)


def move_on(night: Night, command: MoveOn) -> None:
    night.expect(command.hand, command.phase)
    if command.phase == "calling":
        night.announce("The host had a game called for the dealer.")
    moves = {"calling": dealers_choice.call_for_dealer, "reading": hands.deal, "showdown": hands.clear}
    moves[command.phase](night)


def pause(night: Night, paused: bool) -> None:
    night.state.paused = "The host has paused play." if paused else None


def end_night(night: Night, at_once: bool) -> None:
    state = night.state
    if state.phase == "playing" and not at_once:
        if not state.last_hand:
            night.announce("This is the last hand of the night.")
        state.last_hand = True
        return
    if state.phase == "playing":
        night.announce("The host stopped the hand, and the pot is shared equally.")
        hands.stop(night)
    _cash_everyone_out(night)


def keep_playing(night: Night) -> None:
    if night.state.last_hand:
        night.state.last_hand = False
        night.announce("The night goes on after this hand.")


def _cash_everyone_out(night: Night) -> None:
    state = night.state
    format_of(night).close(night)
    night.hand = night.rules = state.called = state.orbit = state.dealer = state.paused = None
    state.next_plan = None
    state.lineup, state.left_out, state.askings, state.cues, state.last_hand = [], [], [], [], False
    night.change.proposals.update({proposal.number: None for proposal in state.proposals})
    state.proposals = []
    night.begin("ended")
    for player in state.players:
        if player.seated:
            player.standing = "left"
    format_of(night).square_up(night)
    night.announce("The night is over. The ledger says who pays whom.")


def _moves(night: Night) -> Iterator[Move]:
    state, now, deadline = night.state, night.now, phase_deadline(night)
    if state.phase == "playing":
        yield from _moves_in_a_hand(night)
    elif state.phase in ("calling", "reading") and not dealers_choice.can_deal(night):
        yield Move(now, dealers_choice.put_off)
    elif state.phase == "waiting":
        if state.last_hand:
            yield Move(now, _cash_everyone_out)
        elif dealers_choice.can_deal(night):
            yield Move(now, dealers_choice.pass_the_deal)
    elif state.phase == "calling":
        yield from _moves_before_the_call(night, deadline)
    elif state.phase == "reading" and deadline is not None:
        company = state.players if state.tournament else night.able()
        if state.ready or any(map(night.is_connected, company)):  # an empty room is dealt no hands
            yield Move(now if _all_briefed(night) else deadline, _deal)
    elif state.phase == "showdown" and deadline is not None:
        yield Move(now if _all_ready(night) else deadline, hands.clear)


def _moves_before_the_call(night: Night, deadline: float | None) -> Iterator[Move]:
    state = night.state
    assert state.dealer is not None
    dealer = night.player(state.dealer)
    if dealer not in night.able():
        yield Move(night.now, dealers_choice.pass_the_deal)
    elif night.is_scheduled:
        yield Move(night.now, dealers_choice.call_by_schedule)
    elif state.orbit:
        yield Move(night.now, partial(dealers_choice.call_for_orbit, orbit=state.orbit))
    elif dealer.bot:
        yield Move(night.now, partial(dealers_choice.call_for_dealer, familiar=False))
    elif dealer.standing != "in":
        yield Move(night.now, dealers_choice.call_for_dealer)
    elif deadline is not None:
        yield Move(deadline, partial(_dealer_is_late, dealer=dealer))


def _moves_in_a_hand(night: Night) -> Iterator[Move]:
    if ballot := night.state.ballot:
        yield Move(
            night.now if vote.is_decided(ballot) else ballot.deadline, partial(vote.count, ballot=ballot)
        )
        return
    for player, decision in night.decisions():
        if decision.topic == "chips" and top_ups.has_bought(night, player):
            yield Move(night.now, partial(hands.answer, given=decision.harmless()))
        elif decision.topic == "chips" and player.bot:
            yield Move(night.now, partial(top_ups.buy_for_bot, player=player))
        elif player.unattended:
            yield Move(night.now, partial(hands.answer_unattended, player=player, decision=decision))
        elif settled := plans.settled(night, player, decision):
            yield Move(night.now, partial(hands.answer_settled, player=player, settled=settled))
        elif (deadline := turn_deadline(night, player, decision)) is not None:
            yield Move(deadline, partial(hands.time_out, player=player, decision=decision))
    if night.state.vote_at is not None:
        yield Move(night.state.vote_at, vote.time_is_up)


def _all_briefed(night: Night) -> bool:
    someone = any(is_ready(night, player) for player in night.able() if not player.bot)
    return someone and not unready(night)


def _deal(night: Night) -> None:
    """Whoever was shown no rules card must still be told that the game is another."""
    state = night.state
    assert state.called is not None
    last, orbit = state.last_called, state.orbit
    unread = any(not player.bot and briefing.knows(night, player) for player in night.able())
    if unread and not orbit and (last is None or last.card != state.called.card):
        night.announce(f"The game is {state.called.name}{', with options' if state.called.options else ''}.")
    hands.deal(night)


def _all_ready(night: Night) -> bool:
    return bool(night.state.ready) and not unready(night)


def _dealer_is_late(night: Night, dealer: Player) -> None:
    dealers_choice.call_for_dealer(night)
    hands.lapse(night, dealer)
