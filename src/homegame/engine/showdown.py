"""The end of a hand: showing and mucking in order, and paying out."""

from operator import add

from msgspec.structs import replace

from homegame.engine import events as e
from homegame.engine.betting.opening import with_chips
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.pots import Contender, divide, uncontested
from homegame.engine.settlement import SettledPot, Settlement, ShownHand
from homegame.engine.state import Seats, State
from homegame.rules.resolved import Rules
from homegame.rules.verbs.effect import Effect

_MUCK_OR_SHOW = (Choice("muck", "Muck"), Choice("show", "Show"))
_IDLE = (Effect(), Effect(bets=True), Effect(lays=True))


def end_unshown(state: State) -> None:
    """End with no cards shown: one player is left, or the pots are shared."""
    pay(state, verdict(state, equally=True))


def begin(state: State) -> None:
    """Divide the pot by all the live hands first, so that no muck can change a payout; then show them."""
    settlement = verdict(state, equally=False)
    if settlement.hands:
        _show(state, settlement, state.live_from(state.aggressor or 0), ())
    else:
        pay(state, settlement)


def turn_up_all_ins(state: State) -> None:
    """In a tournament, once nobody can bet again, unless what is still to come needs the cards hidden."""
    rules = state.rules
    if not rules.in_a_tournament or state.tabled or len(with_chips(state, state.live)) > 1:
        return
    if not state.todo and _only_cards_come(rules, state.step):
        state.tabled = True
        seats = state.live_from(state.aggressor or 0)
        state.events += [e.Revealed(EVERYONE, seat, state.hidden(seat)) for seat in seats]


def _only_cards_come(rules: Rules, step: int) -> bool:
    outline, ahead = rules.outline, rules.outline.stages[step:]
    if outline.deals_again or outline.blind or rules.game.specials:
        return False
    if rules.game.board and rules.game.board.matches:
        return False
    return all(
        not stage.open_ended and replace(stage.effect, gives=(), or_shared=False, turns=()) in _IDLE
        for stage in ahead
    )


def verdict(state: State, *, equally: bool) -> Settlement:
    """How the pot would be divided now."""
    if len(state.live) == 1 and state.second_run is None:
        settlement = uncontested(state.staked, state.live[0], state.dead)
    else:
        folded = [seat not in state.live for seat in range(len(state.staked))]
        down = map(state.hidden, range(len(folded))) if state.rules.outline.blind else state.down
        players = list(map(Contender, state.staked, down, state.up, folded, state.claims))
        settlement = divide(
            state.rules, players, state.middle, state.dead, equally=equally, second=state.second_run
        )
    return settlement if state.rules is state.called else replace(settlement, for_low=True)


def _show(state: State, settlement: Settlement, waiting: Seats, shown: Seats) -> None:
    all_in = not all(state.stacks[seat] for seat in state.live)
    must_show = state.tabled or (all_in and state.rules.in_a_tournament)
    for index, seat in enumerate(waiting):
        rest = waiting[index + 1 :]
        may_muck = state.down[seat] and state.down[seat] == state.hidden(seat)  # he must know his whole hand
        if shown and may_muck and not must_show and _is_beaten(settlement, seat, shown, last=not rest):
            prompt = "You are beaten. Show your cards or muck them?"
            state.ask(seat, "muck", prompt, _MUCK_OR_SHOW, _muck_or_show, settlement, rest, shown)
            return
        revealed = e.Revealed(EVERYONE, seat, state.hidden(seat))
        if not (state.tabled and revealed in state.events):
            state.events.append(revealed)
        shown += (seat,)
    pay(state, settlement if len(shown) == len(state.live) else _only(shown, settlement))


def _muck_or_show(state: State, answer: Answer, settlement: Settlement, waiting: Seats, shown: Seats) -> None:
    if answer.choice == "muck":
        state.events.append(e.Mucked(EVERYONE, answer.seat))
    else:
        state.events.append(e.Revealed(EVERYONE, answer.seat, state.down[answer.seat]))
        shown += (answer.seat,)
    _show(state, settlement, waiting, shown)


def _is_beaten(settlement: Settlement, seat: int, shown: Seats, *, last: bool) -> bool:
    """Whether the hands already shown prove that this one wins nothing and spoils nobody's claim.

    Hands yet to be shown must not count, or being asked would tell the player something about them.
    """
    hands = {hand.seat: hand for hand in settlement.hands}
    return all(
        _loses(pot, hands[seat], [hands[other] for other in shown if other in pot.seats], last=last)
        for pot in settlement.pots
        if seat in pot.seats
    )


def _loses(pot: SettledPot, hand: ShownHand, shown: list[ShownHand], *, last: bool) -> bool:
    if any(hand.seat in share.winners for share in pot.shares):
        return False
    if pot.shares[0].reason == "takes all" and any(rival.seat in pot.shares[0].winners for rival in shown):
        return True
    if last:
        return all(failure.rival != hand.seat for failure in pot.failed)
    someone_has_a_claim = False
    for side in ("high", "low"):
        # A claim to both sides proves nothing yet, for a later hand may spoil it.
        scores = [held.score for rival in shown if rival.claim in (None, side) and (held := rival.on(side))]
        someone_has_a_claim |= bool(scores)
        own = hand.on(side) if hand.claim in (None, side, "both") else None
        if own is not None and not (scores and max(scores) > own.score):
            return False
    return someone_has_a_claim


def _only(shown: Seats, settlement: Settlement) -> Settlement:
    """The settlement with nothing in it about a mucked hand."""
    pots = [replace(pot, failed=tuple(f for f in pot.failed if f.seat in shown)) for pot in settlement.pots]
    return replace(settlement, pots=tuple(pots), hands=tuple(h for h in settlement.hands if h.seat in shown))


def pay(state: State, settlement: Settlement) -> None:
    if not settlement.misdeal:
        state.show_foreheads()
    state.stacks = list(map(add, state.stacks, settlement.payouts))
    state.staked = [0] * len(state.stacks)
    state.dead = 0
    state.todo.clear()
    state.round = state.resume = None
    state.settlement = settlement
    state.events.append(e.Ended(EVERYONE, settlement, tuple(state.stacks)))
