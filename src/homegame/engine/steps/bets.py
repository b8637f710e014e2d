"""`bet`: one betting round, turn by turn."""

from functools import lru_cache

from homegame.engine import events as e
from homegame.engine import redeals, showdown
from homegame.engine.betting import limits, opening
from homegame.engine.betting.opening import put_in, with_chips
from homegame.engine.betting.round import Round, Turn, UsualTurns
from homegame.engine.decisions import Answer, Choice, Range
from homegame.engine.events import EVERYONE, Action
from homegame.engine.state import Seats, State
from homegame.engine.steps import specials
from homegame.engine.steps.registry import plays
from homegame.engine.valuer import Valuer
from homegame.money import Cents, format_money
from homegame.rules.resolved import Stakes
from homegame.rules.topics import Topic
from homegame.rules.verbs.bets import Bet

_CHECK = Choice("check", "Check")
_FOLD = Choice("fold", "Fold")
_LABELS = {"bet": "Bet", "complete": "Complete to", "raise": "Raise to"}


@plays(Bet)
def bet(state: State, step: Bet, seats: Seats) -> None:
    if state.betting_is_off:
        return
    if not state.rules.game.specials:
        _begin(state, step)
        return
    state.push(_begin, step)
    for special in reversed(state.rules.game.specials):
        if special.when == "in the hole":
            state.push(specials.offer_hole_cards, seats, special)


def _begin(state: State, step: Bet) -> None:
    state.rounds += 1
    state.aggressor = None
    state.events.append(e.BettingBegan(EVERYONE, state.rounds))
    state.push(_end, step)
    round = state.round = opening.new_round(state, step)
    round.waiting = with_chips(state, opening.post_and_order(state, round, step))
    if limits.is_usual(state, round):
        round.usual_turns = _usual_turns(state.rules.stakes, state.rules.currency)
    if step.forced == "bring-in" and state.rules.stakes.bring_in and len(round.waiting) > 1:
        _ask_to_bring_in(state, round)
    else:
        _ask_next(state, round)


@lru_cache(maxsize=64)
def _usual_turns(stakes: Stakes, currency: str) -> UsualTurns:
    """There are a few dozen, and each is filled in when it first comes up."""
    return {}


def _ask_to_bring_in(state: State, round: Round) -> None:
    seat, round.waiting = round.waiting[0], round.waiting[1:]
    bring_in = state.rules.stakes.bring_in
    choices: tuple[Choice, ...] = (Choice("bring-in", "Bring in", min(bring_in, state.stacks[seat])),)
    amounts = limits.raise_range(state, round, seat)
    if amounts is not None and amounts[0] > bring_in:
        choices += (Choice("complete", "Bet", 0, Range(*amounts)),)
    state.ask(seat, "bet", "Your up card must start the betting.", choices, _act)


def _ask_next(state: State, round: Round) -> None:
    """Ask the next player to act. If there is none, the round's end is next on the stack."""
    waiting, usual = round.waiting, round.usual_turns
    if not waiting or len(state.live) == 1:
        return
    seat, round.waiting = waiting[0], waiting[1:]
    spot = round.size, round.price, round.count, round.bets[seat]
    turn = usual.get(spot) if usual else None
    if turn is None:
        if (turn := _turn(state, round, seat)) is None:
            return
        if usual is not None:
            usual[spot] = turn
    topic, prompt, choices = turn
    state.ask(seat, topic, prompt, choices, _act)


def _turn(state: State, round: Round, seat: int) -> Turn | None:
    """None for a player who has nothing to decide."""
    amounts, price = limits.raise_range(state, round, seat), round.price
    if amounts is None and _has_nobody_to_play(state, round, seat):
        return None
    owed = price - round.bets[seat]
    if owed > state.stacks[seat]:
        owed = state.stacks[seat]
    topic: Topic = "bet" if price or round.may_open is None else "open"
    word = "raise" if round.count else _first_word(state, round)
    return _worded(topic, owed, price > round.no_folding_up_to, word, amounts, state.rules.currency)


def _has_nobody_to_play(state: State, round: Round, seat: int) -> bool:
    """Whether everyone else is all in, for no more than this player has bet."""
    bets = round.bets
    for other in state.live:
        if other != seat and ((state.stacks[other] and other not in state.spent) or bets[other] > bets[seat]):
            return False
    return True


def _first_word(state: State, round: Round) -> Action:
    """What the round's first full bet is called, which may come on top of a bring-in or a short all-in."""
    if not round.price:
        return "bet"
    return "complete" if state.rules.stakes.limit == "fixed" else "raise"


@lru_cache(maxsize=4096)
def _worded(
    topic: Topic, owed: Cents, may_fold: bool, word: Action, amounts: tuple[Cents, ...] | None, currency: str
) -> Turn:
    """A few turns come up again and again under any limit, so they are put in words once."""
    fold = [_FOLD] if may_fold else []
    choices = [*fold, Choice("call", "Call", owed)] if owed else [_CHECK, *fold]
    if amounts is not None:
        choices.append(Choice(word, _LABELS[word], amount=Range(*amounts)))
    if owed:
        prompt = f"Your turn: {format_money(owed, currency)} to call."
    elif topic == "open":
        prompt = "Your turn: you hold openers, so you may bet." if amounts else "Your turn: you cannot open."
    else:
        prompt = f"Your turn: check or {word}." if amounts else "Your turn: you can only check."
    return topic, prompt, tuple(choices)


def _act(state: State, answer: Answer) -> None:
    round, seat, choice = state.round, answer.seat, answer.choice
    assert round is not None
    if choice == "fold":
        state.fold(seat)
    elif choice == "check":
        round.checked += (seat,)
        state.events.append(e.Acted(EVERYONE, seat, "check", 0, round.bets[seat]))
    elif choice == "call":
        put_in(state, round, seat, round.price, "call")
    elif choice == "bring-in":
        _bring_in(state, round, seat)
    else:
        assert answer.amount is not None
        _raise(state, round, seat, answer.amount, "complete" if choice == "complete" else None)
    round.acted_at[seat] = round.price
    _ask_next(state, round)


def _bring_in(state: State, round: Round, seat: int) -> None:
    round.price = state.rules.stakes.bring_in
    put_in(state, round, seat, round.price, "bring-in")
    if round.price >= round.size:  # a house whose bring-in is a whole bet
        round.full_price, round.count = round.price, 1


def _raise(state: State, round: Round, seat: int, total: Cents, word: Action | None) -> None:
    stakes, live = state.rules.stakes, state.live
    increase = total - (round.full_price if stakes.limit == "fixed" else round.price)
    put_in(state, round, seat, total, word or ("raise" if round.count else _first_word(state, round)))
    if limits.is_full(state, round, seat, increase):
        if seat in round.may_bet_big and increase > round.size:
            round.size = stakes.big
        round.count += 1
        round.full_price, round.last_raise = total, increase
        round.acted_at = [None] * len(round.bets)
    if state.aggressor is None:
        state.opener = seat
    state.aggressor = seat
    round.price = total
    index = live.index(seat)
    round.waiting = with_chips(state, live[index + 1 :] + live[:index])


def _end(state: State, step: Bet) -> None:
    assert state.round is not None
    unopened = step.needs_pair is not None and not state.round.price
    state.round = None
    state.events.append(e.BettingEnded(EVERYONE))
    if not unopened:
        showdown.turn_up_all_ins(state)
        return
    if step.or_low:
        state.rules = state.rules.for_low
        state.valuer = Valuer.of(state.rules)
        state.events.append(e.WentLow(EVERYONE))
        state.push_steps([state.rules.plan[state.step - 1]], state.live)
        return
    state.unopened_deals += 1
    if state.unopened_deals >= step.deals or len(with_chips(state, state.live)) < 2:
        state.betting_is_off = True
    else:
        redeals.again(state, "unopened", ante=True)
