"""A record's bets as answers to the engine, and the rule that each refused one breaks."""

from homegame.engine.betting import limits
from homegame.engine.betting.round import Round
from homegame.engine.decisions import Answer, Decision, Range
from homegame.errors import IllegalAnswer
from homegame.history.actions import Action, player
from homegame.history.record import Unit
from homegame.history.scripted import Scripted
from homegame.rules.verbs.bets import Bet

BETTING_VERBS = ("pb", "cbr", "cc", "f")


def answer_bet(state: Scripted, decision: Decision, action: Action, unit: Unit) -> Answer:
    """The answer that an action gives to its player's turn, or `IllegalAnswer`."""
    who = player(action.seat)
    if action.verb == "cbr":
        total = unit.chips(action.amount)
        _check_raise(state, decision, total, unit)
        return decision.choose(decision.choices[-1].id, total)
    wanted = {"pb": ("bring-in",), "cc": ("check", "call"), "f": ("fold",)}[action.verb]
    for choice in decision.choices:
        if choice.id in wanted:
            return decision.choose(choice.id)
    if action.verb == "pb":
        raise IllegalAnswer("no bring-in is due: only the first player to act in a stud game posts one")
    raise IllegalAnswer(f"{who} has the bring-in, and must post it or make a full bet")


def _check_raise(state: Scripted, decision: Decision, total: int, unit: Unit) -> None:
    round, seat, stakes = state.round, decision.seat, state.rules.stakes
    assert round is not None
    who, say = player(seat), unit.format
    all_in = state.stacks[seat] + round.bets[seat]
    most_called = max(state.stacks[other] + round.bets[other] for other in state.live if other != seat)
    if total > all_in:
        raise IllegalAnswer(f"{who} has only {say(all_in)}")
    if total <= round.price:
        raise IllegalAnswer(
            f"a bet or raise must come to more than {say(round.price)}; a check or call is `cc`"
        )
    _allow_what_is_unrecorded(state, round)
    legal = _legal_totals(state, round, seat)
    if legal is None or decision.choices[-1].amount is None:
        raise IllegalAnswer(_why_no_raise(state, decision, round, most_called))
    if total in legal or most_called == total < legal.least:  # some records stop at what can be called
        return
    if stakes.limit == "fixed" and state.aggressor is not None and round.price > round.full_price:
        # After an all-in of under half a bet, some rooms raise a whole bet on top instead of completing it.
        round.full_price = round.price
        if total in (_legal_totals(state, round, seat) or ()):
            return
    deed = "raise" if round.price else "bet"
    if stakes.limit == "fixed":
        sizes = " or ".join(say(legal.nth(index)) for index in range(len(legal)))
        raise IllegalAnswer(f"under the fixed limit this {deed} must come to {sizes}")
    if total < legal.least:
        rule = (
            "a raise is at least the last full bet or raise" if round.price else "a bet is at least `min_bet`"
        )
        raise IllegalAnswer(f"{rule} unless it is all in, so this must come to {say(legal.least)} or more")
    raise IllegalAnswer(f"under the pot limit this {deed} may come to {say(legal.most)} at most")


def _legal_totals(state: Scripted, round: Round, seat: int) -> Range | None:
    amounts = limits.raise_range(state, round, seat)
    return None if amounts is None else Range(*amounts)


def _allow_what_is_unrecorded(state: Scripted, round: Round) -> None:
    """Rooms differ on the least raise over a straddle, and unknown up cards may have shown a pair."""
    if state.aggressor is None:
        round.last_raise = min(round.last_raise, state.rules.stakes.small)
    step = state.rules.plan[state.step - 1]
    if isinstance(step, Bet) and step.open_pair and state.unnamed():
        round.may_bet_big, round.usual_turns = state.live, None


def _why_no_raise(state: Scripted, decision: Decision, round: Round, most_called: int) -> str:
    who = player(decision.seat)
    if decision.find("bring-in"):
        return f"{who} can only post the bring-in"
    if most_called <= round.price:
        return f"nobody has the chips to call a raise, so {who} may only call or fold"
    full = "half a bet" if state.rules.stakes.limit == "fixed" else "a full raise"
    return (
        f"an all-in of less than {full} does not reopen the betting, and {who} has already acted, "
        "so may only call or fold"
    )
