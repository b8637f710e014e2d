from datetime import date

import pytest
from evening import bob_wins

from homegame.night.errors import NotFound, Refused
from homegame.night.money.books import Recorded
from homegame.night.money.ledger import Count, count_chips
from tests.night.storage.mishaps import edit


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


def test_a_night_that_is_sent_again_with_other_figures_is_corrected_in_place(evening):
    books, day = evening.club.books, date(2026, 1, 2)
    wrong, right = (
        count_chips([Count("Ann", 500, left), Count("Bob", 500, 1000 - left)]) for left in (0, 300)
    )
    night = books.record("sheet", wrong, date(2026, 1, 9)).night
    assert books.recorded("sheet", right, day) == Recorded(
        night, "Kitchen table", date(2026, 1, 9), same=False
    )
    assert books.record("sheet", right, day).night == night
    assert books.recorded("sheet", right, day) == Recorded(night, "Kitchen table", day, same=True)
    (standings,) = books.standings()
    assert [(each.name, each.nights, each.total) for each in standings.players] == [
        ("Bob", 1, 200),
        ("Ann", 1, -200),
    ]


def test_a_recorded_night_is_known_by_its_figures_and_day_until_it_is_forgotten(evening):
    books, day = evening.club.books, date(2026, 1, 2)
    counted = count_chips([Count("Ann", 100, 0), Count("Bob", 0, 100)])
    night = books.record("sheet", counted, day).night
    assert books.recorded("another sheet", counted, day).night == night
    assert books.recorded("another sheet", counted, date(2026, 1, 9)) is None
    books.forget(night)
    assert books.recorded("sheet", counted, day) is None


def test_a_night_that_the_first_release_recorded_is_known_by_its_receipt(evening):
    books, day = evening.club.books, date(2026, 1, 2)
    counted = count_chips([Count("Ann", 100, 0), Count("Bob", 0, 100)])
    night = books.record("tap", counted, day).night
    edit(evening.folder, f"UPDATE nights SET receipt = 'b4bd49d7286579daf7182bc307001a1a' WHERE id = {night}")
    assert books.record("tap", counted, day).night == night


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
