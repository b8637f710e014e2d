"""One hand at the table: dealing it, answering in it, and booking its result."""

from homegame.engine.decisions import Answer, Decision
from homegame.engine.events import Ended, Started
from homegame.engine.hand import Hand
from homegame.night import capacity
from homegame.night.commands import Act, Skip
from homegame.night.errors import Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.play import blinds, dealers_choice, seats
from homegame.night.storage.state import Player
from homegame.night.storage.store import HandSummary

PATIENCE_SECONDS = 20
"""How long a connected player may think before the host can act for him."""
LAPSES_ALLOWED = 2
"""A player who lets the turn clock run out this many times running is sat out."""


def next_lineup(night: Night) -> list[Player]:
    """Who is dealt into the called game, dealer last. If latecomers overfill it, the latest wait a hand."""
    assert night.rules is not None and night.state.dealer is not None
    dealer = night.player(night.state.dealer)
    able = sorted(night.able(), key=lambda player: (player is not dealer, bool(player.bot)))
    lineup = dealers_choice.clockwise(able[: night.rules.game.seats], after=dealer.chair)
    return blinds.counted_back(night, lineup)


def deal(night: Night) -> None:
    state, players = night.state, next_lineup(night)
    assert night.rules is not None and state.called is not None
    state.lineup = state.briefed = [player.id for player in players]
    state.dealer, state.last_rules = players[-1].id, state.called.rules
    state.big_blind = blinds.big_blind(night, players)
    state.recent = list(dict.fromkeys([state.called.id, *state.recent]))[: capacity.RECENT_KEPT]
    if clock := night.house.clock:
        state.vote_at = night.now + 60 * clock.minutes
        state.overtime, state.vote_seconds = 60 * clock.extension, clock.vote_seconds
    night.begin("playing")
    stacks, names = [player.chips for player in players], [player.name for player in players]
    night.hand = Hand(night.rules, stacks, deck=night.around.decks(), names=names)
    _follow(night)


def act(night: Night, player: Player, command: Act) -> None:
    _expect_answers(night, command.hand)
    if player.id not in night.state.lineup:
        raise Refused("You are not in this hand.")
    seat = night.state.lineup.index(player.id)
    player.lapses = 0
    answer(night, Answer(seat, command.decision, command.choice, command.amount, command.cards))


def answer(night: Night, given: Answer) -> None:
    assert night.hand is not None
    night.hand.answer(given)
    _follow(night)


def answer_unattended(night: Night, player: Player, decision: Decision) -> None:
    """Someone who has gone folds at the first chance. Someone who is only away stays in while it is free."""
    folds = not player.seated and decision.find("fold")
    answer(night, decision.choose("fold") if folds else decision.harmless())


def time_out(night: Night, player: Player, decision: Decision) -> None:
    if decision.topic != "muck":
        lapse(night, player)
    answer(night, decision.harmless())


def lapse(night: Night, player: Player) -> None:
    player.lapses += 1
    night.announce(f"{player.name} ran out of time.")
    if player.lapses >= LAPSES_ALLOWED:
        seats.play_on_without(night, player)


def skip(night: Night, command: Skip) -> None:
    _expect_answers(night, command.hand)
    for player, decision in night.decisions():
        if decision.number == command.decision:
            _require_absent(night, player)
            night.announce(f"The host skipped {player.name}'s turn.")
            answer(night, decision.harmless())
            return
    raise TooLate("That decision has been made already.")


def play_on(night: Night, player: Player) -> None:
    if player.bot or not player.seated:
        raise Refused("The table can only play on for a person who has a seat.")
    if not player.unattended:
        _require_absent(night, player)
        seats.play_on_without(night, player)


def stop(night: Night) -> None:
    """Share each pot equally among the live players in it."""
    assert night.hand is not None
    night.hand.stop()
    _follow(night)


def clear(night: Night) -> None:
    """Take the hand off the table. Chips move only when a hand ends, so an unfinished one is void."""
    state = night.state
    night.hand = night.rules = state.called = state.vote_at = state.ballot = None
    state.lineup, state.asked = [], {}
    state.hand += 1
    night.change.cleared = True
    night.begin("waiting")
    format_of(night).square_up(night)


def _expect_answers(night: Night, hand: int) -> None:
    night.expect(hand, "playing")
    if night.state.ballot:
        raise Refused("Play is stopped for the clock's vote.")


def _require_absent(night: Night, player: Player) -> None:
    """The host may not act for someone who is there and has had no time to think."""
    state = night.state
    waits = [state.asked[decision.number] for asked, decision in night.decisions() if asked is player]
    if state.phase == "calling" and state.dealer == player.id:
        waits.append(state.since)
    waited = night.now - min(waits, default=night.now)
    if (player.bot or night.is_connected(player)) and waited < PATIENCE_SECONDS:
        raise Refused(
            f"{player.name} is here, and has not kept the table waiting {PATIENCE_SECONDS} seconds."
        )


def _follow(night: Night) -> None:
    """Start the clock of each new decision, or book the hand if it is over."""
    state, hand = night.state, night.hand
    assert hand is not None and state.called is not None
    state.asked = {open.number: state.asked.get(open.number, night.now) for open in hand.decisions}
    if not hand.over:
        return
    started = next(event for event in hand.events if isinstance(event, Started))
    ended = next(event for event in reversed(hand.events) if isinstance(event, Ended))
    nets = [after - before for before, after in zip(started.stacks, ended.stacks, strict=True)]
    pot = sum(pot.amount for pot in ended.settlement.pots)
    for player, net in zip(night.lineup(), nets, strict=True):
        player.chips += net
    at, called = night.around.clock.date(), state.called
    summary = HandSummary(state.hand, at, called.name, called.rules, state.lineup, pot, nets)
    night.change.finished.append((summary, hand.events))
    night.change.cleared = True
    state.hands_played += 1
    state.vote_at = state.ballot = None
    night.begin("showdown")
    format_of(night).square_up(night)
