"""How much a player may bet or raise under each kind of limit, and which raises count as full ones."""

from homegame.engine.state import Round, State
from homegame.money import Cents


def may_raise(state: State, round: Round, seat: int) -> bool:
    """Whether the player may bet, or raise, at all."""
    stacks, bets, price, stakes = state.stacks, round.bets, round.price, state.rules.stakes
    if stacks[seat] + bets[seat] <= price or (stakes.raises is not None and round.count > stakes.raises):
        return False
    acted_at = round.acted_at[seat]
    # Short all-ins reopen the betting only if together they come to a full raise.
    if acted_at is not None and not is_full(state, round, seat, price - acted_at):
        return False
    if not stakes.check_raise and seat in round.checked:
        return False
    if round.may_open is not None and not price and seat not in round.may_open:
        return False
    for other in state.live:  # noqa: SIM110  # `any` would make this hot path a third slower
        if other != seat and stacks[other] + bets[other] > price:
            return True
    return False


def raise_range(state: State, round: Round, seat: int) -> tuple[Cents, Cents, Cents]:
    """The least and most that the player's bets may come to, and the step between them."""
    stakes = state.rules.stakes
    step = stakes.step
    if stakes.limit == "fixed":
        least = most = round.full_price + round.size
        if seat in round.may_bet_big and round.size < stakes.big:
            most, step = round.full_price + stakes.big, stakes.big - round.size
    else:
        least = round.price + _least_raise(state, round, seat)
        if stakes.limit == "spread":
            most = round.price + _own_most(state, round, seat)
        elif stakes.limit == "pot":
            most = max(least, round.price + state.pot + round.price - round.bets[seat])
        else:
            most = state.stacks[seat] + round.bets[seat]
    all_in = state.stacks[seat] + round.bets[seat]
    return min(least, all_in), min(most, all_in), step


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
