from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from homegame.night.money.payments import EXACT_UP_TO, fewest_payments, scaled_to_zero


def balanced(amounts):
    return [*amounts, -sum(amounts)]


def settle(balances):
    payments, left = fewest_payments(balances), list(balances)
    for payer, payee, amount in payments:
        assert balances[payer] < 0 < balances[payee] and amount > 0
        left[payer] += amount
        left[payee] -= amount
    assert not any(left)
    return len(payments)


@cache
def fewest_by_trial(balances):
    """The first player hands his whole balance to each of the others in turn."""
    if not balances:
        return 0
    first, *rest = balances
    merged = ([*rest[:at], rest[at] + first, *rest[at + 1 :]] for at in range(len(rest)))
    return 1 + min(fewest_by_trial(tuple(sorted(filter(None, each)))) for each in merged)


def test_fewer_payments_than_biggest_loser_to_biggest_winner():
    assert settle([-900, -800, 700, 600, 200, 200]) == 4


def test_no_way_of_settling_takes_fewer_payments():
    rng = Random(1)
    for _ in range(600):
        balances = balanced([rng.randint(-9, 9) for _ in range(rng.randint(0, 9))])
        assert settle(balances) == fewest_by_trial(tuple(sorted(filter(None, balances))))


def test_a_large_group_is_split_into_all_its_hidden_threes():
    balances = [amount * 10**group for group in range(7) for amount in (2, 5, -7)]
    Random(1).shuffle(balances)
    assert settle(balances) == 14


def test_many_equal_balances_are_settled_exactly():
    assert settle([2] * 12 + [-3] * 8) == 16


def test_beyond_the_exact_limit_everyone_is_still_settled():
    balances = balanced([3**power for power in range(EXACT_UP_TO + 5)])
    assert settle(balances) == len(balances) - 1


def test_balances_that_do_not_sum_to_zero_are_a_bug():
    with pytest.raises(ValueError, match="zero"):
        fewest_payments([5, -4])


@given(st.lists(st.integers(-5000, 5000), max_size=12))
def test_scaling_never_raises_a_win_or_a_loss_and_leaves_the_smaller_side_whole(nets):
    scaled = scaled_to_zero(nets)
    assert sum(scaled) == 0
    assert all(min(net, 0) <= due <= max(net, 0) for net, due in zip(nets, scaled, strict=True))
    assert all(due == net for net, due in zip(nets, scaled, strict=True) if net * sum(nets) <= 0)


def test_scaling_is_in_proportion():
    assert scaled_to_zero([300, 100, -201]) == [151, 50, -201]
