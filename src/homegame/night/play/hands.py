"""One hand at the table: dealing it, answering in it, and booking its result."""

from homegame.engine.decisions import Answer, Decision
from homegame.engine.events import Rewound
from homegame.engine.hand import Hand
from homegame.night import capacity
from homegame.night.commands import Act, Skip
from homegame.night.errors import Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.play import blinds, briefing, chairs, covers, extras, lineups, plans, runout, seats
from homegame.night.storage.state import Player
from homegame.night.storage.store import HandSummary

PATIENCE_SECONDS = 20
"""How long a connected player may think before the host can act for him."""
LAPSES_ALLOWED = 2
"""A player who lets the turn clock run out this many times running is sat out."""


def deal(night: Night) -> None:
    state, lineup = night.state, lineups.coming(night)
    players = lineup.players
    assert night.rules is not None and state.called is not None
    state.lineup = [player.id for player in players]
    briefing.deal_in(night, players)
    state.last_called = state.called
    if night.is_scheduled or not state.tournament:  # else the call goes round apart from the button
        state.dealer = lineup.dealer.id
    if contest := state.tournament:
        contest.dealt_at, state.big_blind_before = night.now, state.big_blind
        for player in players:
            player.unattended |= player.standing != "in"
    state.left_out = [player.id for player in lineup.left_out]
    if lineup.left_out:
        night.announce(lineups.why_left_out(night, lineup))
    extras.begin_hand(night, players)
    if not extras.is_bomb_pot(night):
        state.big_blind = blinds.big_blind(night, players)
    state.recent = list(dict.fromkeys([state.called.id, *state.recent]))[: capacity.RECENT_KEPT]
    if clock := night.house.clock:
        state.vote_at = night.now + 60 * clock.minutes
        state.overtime, state.vote_seconds = 60 * clock.extension, clock.vote_seconds
    night.begin("playing")
    plans.begin_hand(night)
    stacks, names = [player.chips for player in players], [player.name for player in players]
    sells = format_of(night).sells_chips
    night.hand = Hand(night.rules, stacks, deck=night.around.decks(), names=names, sells_chips=sells)
    _follow(night)


def act(night: Night, player: Player, command: Act) -> None:
    _expect_answers(night, command.hand)
    if player.id not in night.state.lineup:
        raise Refused("You are not in this hand.")
    seat = night.state.lineup.index(player.id)
    _own(night, player, command.decision)
    answer(night, Answer(seat, command.decision, command.choice, command.amount, command.cards))
    covers.end_turn(night, player)


def answer(night: Night, given: Answer) -> None:
    assert night.hand is not None
    before = len(night.hand.events)
    night.hand.answer(given)
    plans.follow(night, given.seat, night.hand.events[before:])
    _follow(night)


def answer_settled(night: Night, player: Player, settled: plans.Settled) -> None:
    if settled.planned:
        _own(night, player, settled.answer.number)
    _answer_untapped(night, settled.answer)
    covers.end_turn(night, player)


def answer_unattended(night: Night, player: Player, decision: Decision) -> None:
    """He folds at the first chance; but at a cash game, one who is only away stays in while it is free."""
    folds = (night.state.tournament or not player.seated) and decision.find("fold")
    _answer_untapped(night, decision.choose("fold") if folds else decision.harmless())


def time_out(night: Night, player: Player, decision: Decision) -> None:
    if decision.topic not in ("muck", "chips", "twice"):
        lapse(night, player)
    _answer_untapped(night, decision.harmless())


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
            _answer_untapped(night, decision.harmless())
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


def misdeal(night: Night) -> None:
    assert night.hand is not None
    night.hand.misdeal()
    _follow(night)


def replace(night: Night, earlier: Hand) -> None:
    """Go back to an earlier moment of the hand on the table. If that had ended, its result is unbooked."""
    state = night.state
    assert night.hand is not None
    if night.hand.over:
        for player, net in zip(night.lineup(), night.hand.nets, strict=True):
            player.chips -= net
        state.hands_played -= 1
        night.change.reopened = state.hand
        night.begin("playing")
    night.hand, night.change.cleared = earlier, True
    _follow(night)


def rewinds(night: Night) -> tuple[Rewound, ...]:
    """Every time that the hand on the table has gone back."""
    return night.hand.rewinds if night.hand else ()


def is_showing_down(night: Night) -> bool:
    """Hands are being shown, and whoever sees that he has lost would vote to be rid of this one."""
    return any(decision.topic == "muck" for _, decision in night.decisions())


def people_in(night: Night) -> list[Player]:
    """The live players who are not bots."""
    assert night.hand is not None
    places = zip(night.lineup(), night.hand.view(None).seats, strict=True)
    return [player for player, seat in places if not seat.folded and not player.bot]


def clear(night: Night) -> None:
    """Take the hand off the table. Chips move only when a hand ends, so an unfinished one is void."""
    state = night.state
    format_of(night).tell_result(night)
    misdealt = night.hand and night.hand.settlement and night.hand.settlement.misdeal
    bomb_pot = extras.is_bomb_pot(night)
    if misdealt:
        extras.repeat_hand(night)
    night.hand = night.rules = state.called = state.vote_at = state.ballot = None
    state.lineup, state.left_out, state.asked, state.own_answers = [], [], {}, []
    state.cues, state.lingering, state.shown, state.untapped = [], [], {}, []
    state.hand += 1
    night.change.cleared = True
    night.begin("waiting")
    format_of(night).square_up(night)
    if misdealt and not state.last_hand:
        if not bomb_pot:
            state.big_blind = state.big_blind_before if state.tournament else None
        _deal_again(night)
    else:
        chairs.take_new_chairs(night)
        if bomb_pot and not state.last_hand:
            _deal_again(night)


def _deal_again(night: Night) -> None:
    """A misdeal or a bomb pot moves on neither the deal, nor the blinds, nor the rotation."""
    night.state.rotation_hands = max(0, night.state.rotation_hands - 1)
    night.begin("calling")


def _answer_untapped(night: Night, given: Answer) -> None:
    night.state.untapped.append(given.number)
    answer(night, given)


def _own(night: Night, player: Player, decision: int) -> None:
    player.lapses = 0
    night.state.own_answers = [*night.state.own_answers, decision][-capacity.OWN_ANSWERS_KEPT :]


def _expect_answers(night: Night, hand: int) -> None:
    night.expect(hand, "playing")
    if night.state.ballot:
        raise Refused("Play is stopped for a vote.")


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
    runout.cue(night)
    if hand.settlement is None:
        return
    nets, pot = list(hand.nets), sum(pot.amount for pot in hand.settlement.pots)
    for player, net in zip(night.lineup(), nets, strict=True):
        player.chips += net
    at, called = night.around.clock.date(), state.called
    summary = HandSummary(
        state.hand,
        at,
        called.name,
        called.rules,
        state.lineup,
        pot,
        nets,
        rewinds=len(rewinds(night)),
        misdeal=hand.settlement.misdeal,
        in_chips=state.tournament is not None,
        untapped=state.untapped[:],
    )
    night.change.finished.append((summary, hand.events))
    night.change.cleared = True
    state.hands_played += 1
    state.ballot = None
    night.begin("showdown")
    state.reopenable = format_of(night).note_result(night)
