"""`choose`, `ghost` and `settle`. In a game that has them there is one pot, and nobody has a stake in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from homegame.cards import parse_rank
from homegame.engine import events as e
from homegame.engine import redeals
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE
from homegame.engine.pots import Contender, divide
from homegame.engine.series import DealResult
from homegame.engine.settlement import Settlement, ShownHand
from homegame.engine.state import MIDDLE, Seats, State
from homegame.engine.steps.registry import PLAYS, plays
from homegame.engine.wilds import Following
from homegame.money import Cents
from homegame.rules.verbs.contests import Choose, Ghost, Settle

_OUT_OR_IN = (Choice("out", "Out"), Choice("in", "In"))


@plays(Choose)
def choose(state: State, step: Choose, seats: Seats) -> None:
    if step.wild:
        rank = parse_rank(step.wild)
        state.middle = replace(state.middle, following=Following(rank))
        state.events.append(e.RankWentWild(EVERYONE, rank))
    state.push(_ask_who_is_in)
    if len(redeals.covered(state)) < 2:
        state.push(redeals.require_cover)


def _ask_who_is_in(state: State) -> None:
    prize = "In alone, you earn a leg" if state.legs else "The best hand that is in wins"
    prompt = f"In or out? {prize}. If you lose, you pay {state.say(state.rules.match(state.pot))}."
    able = redeals.covered(state)
    all_in = tuple(seat for seat in able if state.rules.in_a_tournament and not state.stacks[seat])
    if asked := [seat for seat in able if seat not in all_in]:
        state.ask_together("guts", prompt, dict.fromkeys(asked, _OUT_OR_IN), _chosen, all_in)
    else:
        _chosen(state, (), all_in)


def _chosen(state: State, answers: tuple[Answer, ...], all_in: Seats) -> None:
    inside = tuple(sorted([*all_in, *(answer.seat for answer in answers if answer.choice == "in")]))
    state.live, state.benched = inside, tuple(seat for seat in state.live if seat not in inside)
    state.events.append(e.WentIn(EVERYONE, inside))


def skip_to_the_settle(state: State) -> None:
    """Fewer than two are left in this deal, so do the next step that needs no rival."""
    if state.round:
        state.round = None
        state.events.append(e.BettingEnded(EVERYONE))
    state.todo.clear()
    plan = state.rules.plan
    is_settled = isinstance(plan[state.step - 1], Settle)
    ahead = (index for index in range(state.step, len(plan)) if isinstance(plan[index], Ghost | Settle))
    index = len(plan) - 1 if is_settled else next(ahead)
    state.events.append(e.Reached(EVERYONE, index))
    state.step = index + 1
    PLAYS[type(plan[index])](state, plan[index], state.live)


@plays(Ghost)
def ghost(state: State, step: Ghost, seats: Seats) -> None:
    if len(seats) == 1:
        count = min(state.held(seats[0]), state.cards_left)
        state.ghost = tuple(state.draw(MIDDLE) for _ in range(count))
        state.muck += state.ghost
        state.events.append(e.GhostDealt(EVERYONE, state.ghost))


@plays(Settle)
def settle(state: State, step: Settle, seats: Seats) -> None:
    state.dead, state.staked = state.pot, [0] * len(state.stacks)
    state.live, state.benched = tuple(sorted(seats + state.benched)), ()
    state.nobody_was_in = not seats
    if step.settle == "for lives":
        _take_lives(state, step, seats)
    elif not seats:
        _conclude(state, DealResult("nobody in", state.pot))
    elif len(seats) == 1:
        _unopposed(state, seats[0])
    else:
        _contest(state, step, seats)
    if state.settlement is None and len(left := redeals.players(state)) == 1:
        redeals.award(state, left)


def _verdict(state: State, seats: Seats, prize: Cents) -> Settlement:
    """How a prize divides among these hands and any ghost's, which sits one past the last seat."""
    hands = [Contender(0, state.hidden(s), state.up[s], s not in seats) for s in range(len(state.stacks))]
    hands += [Contender(0, state.ghost)] if state.ghost else []
    return divide(state.rules, hands, state.middle, prize)


def _winners(verdict: Settlement) -> Seats:
    return tuple(sorted({seat for share in verdict.pots[0].shares for seat in share.winners}))


def _show(state: State, seats: Seats, hands: tuple[ShownHand, ...], audience: Sequence[int]) -> None:
    for viewer in audience:
        state.events += [e.Revealed(viewer, seat, state.hidden(seat)) for seat in seats]
        state.events.append(e.Compared(viewer, hands))


def _audience(step: Settle, seats: Seats) -> Seats:
    return (EVERYONE,) if step.shown == "to everyone" else seats


def _charge(state: State, losers: Seats) -> list[Cents]:
    """By seat, what is paid. In a cash game only a bet made after going in can have left a loser short."""
    match = state.rules.match(state.pot)
    if match and state.rules.in_a_tournament:
        state.broke += tuple(seat for seat in losers if not state.stacks[seat])
    return [min(match, stack) if seat in losers else 0 for seat, stack in enumerate(state.stacks)]


def _conclude(state: State, result: DealResult) -> None:
    for seat, net in enumerate(result.nets):
        state.stacks[seat] += net
    state.dead -= sum(result.nets)
    if not any(effect.settles for effect in state.rules.outline.effects_from(state.step)):
        state.show_foreheads()
    state.events.append(e.Settled(EVERYONE, result))


def _unopposed(state: State, seat: int) -> None:
    if state.ghost:
        verdict = _verdict(state, (seat,), state.pot)
        state.ghost = ()
        _show(state, (seat,), verdict.hands, (EVERYONE,))
        if _winners(verdict) != (seat,):
            nets = tuple(-cents for cents in _charge(state, (seat,)))
            _conclude(state, DealResult("alone", state.pot, losers=(seat,), nets=nets))
            return
    _win_outright(state, DealResult("alone", state.pot, (seat,)))


def _win_outright(state: State, result: DealResult) -> None:
    """Its one winner earns a leg or, in a game with none, the pot."""
    (winner,) = result.winners
    if state.legs:
        state.legs = tuple(legs + (seat == winner) for seat, legs in enumerate(state.legs))
        state.events.append(e.Tallied(EVERYONE, legs=state.legs))
    _conclude(state, result)
    if not state.legs or state.legs[winner] == state.rules.legs:
        redeals.award(state, result.winners)


def _contest(state: State, step: Settle, seats: Seats) -> None:
    verdict = _verdict(state, seats, state.pot)
    _show(state, seats, verdict.hands, _audience(step, seats))
    winners = _winners(verdict)
    losers = tuple(seat for seat in seats if seat not in winners)
    paid = _charge(state, losers)
    if step.settle == "between players" and any(paid):
        verdict = _verdict(state, seats, sum(paid))
    result = DealResult(step.settle, state.pot, winners, losers, verdict.pots[0].shares)
    if any(paid):
        nets = tuple(won - lost for won, lost in zip(verdict.payouts, paid, strict=True))
        _conclude(state, replace(result, nets=nets))
    elif step.settle == "for a leg" and len(winners) == 1:
        _win_outright(state, result)
    else:
        _conclude(state, result)
        if step.settle == "for the pot":
            redeals.award(state, winners, tuple(verdict.payouts[seat] for seat in winners))


def _take_lives(state: State, step: Settle, seats: Seats) -> None:
    losers = [seat for seat in redeals.players(state) if seat not in seats]
    if len(seats) > 1:
        hands, (side,) = _verdict(state, seats, state.pot).hands, state.valuer.sides
        _show(state, seats, hands, _audience(step, seats))
        scores = {hand.seat: (held.score,) if (held := hand.on(side)) else () for hand in hands}
        losers += [seat for seat, score in scores.items() if score == min(scores.values())]
    left = tuple(lives - (seat in losers) for seat, lives in enumerate(state.lives))
    if any(left):
        state.lives = left
        state.events.append(e.Tallied(EVERYONE, lives=left))
    _conclude(state, DealResult("for lives", state.pot, losers=tuple(sorted(losers)) if any(left) else ()))
