from datetime import date

import pytest
from evening import bob_wins

from homegame.night.errors import NotFound, Refused
from homegame.night.money.ledger import Count, count_chips


def test_a_night_with_real_chips_joins_the_standings_once(three):
    bob_wins(three)
    books, counts = three.club.books, [Count("bob", 2000, 1000), Count("Di", 2000, 3000)]
    recorded = books.record("tap", count_chips(counts), day=date(2026, 1, 2))
    assert books.record("tap", count_chips(counts), day=date(2026, 1, 2)) == recorded
    (standings,) = books.standings()
    assert [night.kind for night in standings.nights] == ["chips", "table"]
    assert [(record.name, record.nights, record.running) for record in standings.players] == [
        ("Di", 1, [1000, 1000]),
        ("Ann", 1, [0, -25]),
        ("Cy", 1, [0, -25]),
        ("Bob", 2, [-1000, -950]),
    ]


def test_currencies_are_never_added_together(evening):
    for currency in "$€":
        counted = count_chips([Count("Ann", 100, 0), Count("Bob", 0, 100)], currency)
        evening.club.books.record(currency, counted)
    assert [(each.currency, each.players[0].total) for each in evening.club.books.standings()] == [
        ("€", 100),
        ("$", 100),
    ]


def test_only_a_recorded_night_can_be_forgotten(three):
    books = three.club.books
    night = books.record("tap", count_chips([Count("Ann", 100, 0), Count("Bob", 0, 100)])).night
    books.forget(night)
    with pytest.raises(NotFound):
        books.ledger(night)
    with pytest.raises(Refused):
        books.forget(three.table.night)
