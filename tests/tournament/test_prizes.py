"""Prizes by place, and deals."""

from random import Random

import pytest
from pokerkit import calculate_icm

from homegame import BadInput
from homegame.tournament.prizes import by_place, chop


def test_the_odd_cents_go_to_first_place():
    assert by_place(1999, (50, 30, 20)) == [1001, 599, 399]


@pytest.mark.parametrize("seed", range(40))
def test_icm_is_within_a_cent_of_pokerkit_and_both_deals_add_up(seed):
    rng = Random(seed)
    stacks = [rng.randint(1, 10 ** rng.randint(1, 6)) for _ in range(rng.randint(2, 10))]
    prizes = sorted(
        (rng.randint(1, 50_000) for _ in range(rng.randint(1, min(4, len(stacks))))), reverse=True
    )
    deal = chop(stacks, prizes)
    assert deal.icm == pytest.approx(calculate_icm(prizes, stacks), abs=1)
    assert deal.chips == pytest.approx([sum(prizes) * stack / sum(stacks) for stack in stacks], abs=1)
    assert sum(deal.icm) == sum(deal.chips) == sum(prizes)


def test_ten_equal_stacks_share_ten_prizes_equally():
    assert chop([700] * 10, range(1000, 0, -100)).icm == [550] * 10


@pytest.mark.parametrize(
    ("stacks", "prizes", "cause"),
    [
        ([5, 5], [3, 2, 1], r"more prizes \(3\) than players \(2\)"),
        ([5, 0], [3], "whoever has none is out"),
        ([5], [3], "2 to 10 stacks"),
        ([5] * 11, [3], "2 to 10 stacks"),
        ([5, 5], [2, 3], "prize 2 is larger than prize 1"),
        ([5, 5], [], "at least one prize"),
    ],
)
def test_an_impossible_deal_is_refused(stacks, prizes, cause):
    with pytest.raises(BadInput, match=cause):
        chop(stacks, prizes)
