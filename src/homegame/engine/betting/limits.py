"""How much a player may bet or raise under each kind of limit, and which raises count as full ones."""

from homegame.engine.betting.round import Round
from homegame.engine.state import State
from homegame.money import Cents


def raise_range(state: State, round: Round, seat: int) -> tuple[Cents, Cents, Cents] | None:
    """The least and most that a player may bet or raise to, and the step between; None if he may not."""
    stakes = state.rules.stakes
    stacks, bets, price = state.stacks, round.bets, round.price
    all_in = stacks[seat] + bets[seat]
    if all_in <= price or (stakes.raises is not None and round.count > stakes.raises):
        return None
    acted_at = round.acted_at[seat]
    if acted_at is not None and not is_full(state, round, seat, price - acted_at):
        return None  # short all-ins reopen the betting only if together they come to a full raise
    if not stakes.check_raise and seat in round.checked:
        return None
    if round.may_open is not None and not price and seat not in round.may_open:
        return None
    for other in state.live:
        if other != seat and stacks[other] + bets[other] > price and other not in state.spent:
            break
    else:
        return None  # nobody could call

    step = stakes.step
    if stakes.limit == "fixed":
        least = most = round.full_price + round.size
        if seat in round.may_bet_big and round.size < stakes.big:
            most, step = round.full_price + stakes.big, stakes.big - round.size
    else:
        least = price + _least_raise(state, round, seat)
        if stakes.limit == "spread":
            most = price + _own_most(state, round, seat)
        elif stakes.limit == "pot":
            most = max(least, price + state.pot + price - bets[seat])
        else:
            most = max(least, all_in)
    return (least, most, step) if most <= all_in else (min(least, all_in), all_in, step)


def is_usual(state: State, round: Round) -> bool:
    """Whether, in a round that is about to be played, no turn can depend on whose it is or on his chips.

    That is so under a capped fixed limit, if nobody can run short and no rule singles a player out.
    """
    stakes = state.rules.stakes
    if stakes.limit != "fixed" or stakes.raises is None or not stakes.check_raise:
        return False
    if round.may_bet_big or round.may_open is not None or round.no_folding_up_to >= 0 or state.spent:
        return False
    return min(state.stacks) > round.price + stakes.bring_in + (stakes.raises + 1) * round.size


def is_full(state: State, round: Round, seat: int, increase: Cents) -> bool:
    """Whether raising the price by this much reopens the betting and counts towards the cap."""
    if state.rules.stakes.limit == "fixed":
        return 2 * increase >= round.size
    return increase >= _least_raise(state, round, seat)


def _least_raise(state: State, round: Round, seat: int) -> Cents:
    stakes = state.rules.stakes
    least = max(stakes.small, round.last_raise)
    return min(least, _own_most(state, round, seat)) if stakes.limit == "spread" else least


def _own_most(state: State, round: Round, seat: int) -> Cents:
    own = state.limits[seat]
    if own is None:
        return state.rules.stakes.big
    return own.opening if own.round == state.rounds and not round.price else own.most
