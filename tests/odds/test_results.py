import pytest

from homegame.odds.results import rounded_shares


@pytest.mark.parametrize(
    ("shares", "rounded"),
    [
        ([1 / 3] * 3, [0.334, 0.333, 0.333]),
        ([0.3336, 0.3337, 0.3327], [0.333, 0.334, 0.333]),
        ([0.29, 0.57, 0.14, 0], [0.29, 0.57, 0.14, 0]),
    ],
)
def test_rounded_shares_add_up_to_the_whole_pot(shares, rounded):
    assert rounded_shares(shares, parts=1000) == rounded
