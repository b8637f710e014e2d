import pytest
from evening import bob_wins

from homegame.errors import BadInput
from homegame.night.money.ledger import Count, Payment, count_chips


def test_nobody_pays_a_bot_or_is_paid_by_one(evening):
    evening.start("Ann", "Bob", bots=1)
    bob_wins(evening)
    ledger = evening.table.ledger()
    assert [(row.name, row.net, row.due) for row in ledger.rows] == [
        ("Bob", 50, 25),
        ("Ann", -25, -25),
        ("Sprocket", -25, 0),
    ]
    assert ledger.payments == [Payment("Ann", "Bob", 25)] and "play money" in ledger.note


@pytest.mark.parametrize(
    ("final", "warning", "paid"),
    [(3000, None, 1000), (3100, "$1 more than the $40", 1000), (2900, "$1 less than the $40", 900)],
)
def test_real_chips_that_do_not_add_up_get_a_warning(final, warning, paid):
    ledger = count_chips([Count("Ann", 2000, final), Count("Bob", 2000, 1000)])
    assert warning in ledger.warning if warning else ledger.warning is None
    assert ledger.payments == [Payment("Bob", "Ann", paid)]


@pytest.mark.parametrize(
    "counts",
    [
        [],
        [Count("Ann", 1, 1)],
        [Count("Ann", 1, 1), Count("ANN", 1, 1)],
        [Count("A", -1, 1), Count("B", 1, 1)],
    ],
)
def test_a_count_needs_two_different_players_and_real_amounts(counts):
    with pytest.raises(BadInput):
        count_chips(counts)
