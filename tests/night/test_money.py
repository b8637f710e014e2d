import csv
import io
from datetime import date

import pytest
from evening import Evening

from homegame.engine.deck import Deck
from homegame.errors import BadInput
from homegame.night import commands as c
from homegame.night.errors import NotFound, Refused, TooLate
from homegame.night.money import reports
from homegame.night.money.ledger import Count, Payment, count_chips

FIRST_SEAT_WINS = Deck.arranged("As Ad", "7c 2d", "8c 2h", middle="Ah Kd 9s 4c Jh")


def nets(evening):
    return {row.name: row.net for row in evening.table.ledger().rows}


def bob_wins(evening):
    evening.decks = [FIRST_SEAT_WINS]
    evening.play_hand()


def test_the_night_ends_with_everyone_cashed_out_and_who_pays_whom(three):
    bob_wins(three)
    three.do("Ann", c.EndNight())
    assert reports.as_text(three.table.ledger()) == (
        "Poker night, 9 January 2026 (1 hand)\n\n"
        "Bob: +50c\nAnn: -25c\nCy: -25c\n\n"
        "Ann pays Bob 25c\nCy pays Bob 25c\n"
    )
    assert (three.row("Bob").cashed_out, three.row("Bob").chips, three.club.tables) == (2050, 0, [])
    with pytest.raises(Refused, match="over"):
        three.sit("Di")


def test_ending_the_night_lets_the_hand_finish(three):
    three.decks = [FIRST_SEAT_WINS]
    three.deal()
    three.do("Ann", c.EndNight())
    assert three.public.last_hand
    three.play_hand()
    assert (three.table.ended, nets(three)["Bob"]) == (True, 50)


def test_ending_the_night_at_once_shares_the_pot(three):
    three.deal("stud-hilo")
    three.do("Ann", c.EndNight(now=True))
    assert (three.table.ended, set(nets(three).values())) == (True, {0})


def test_a_rebuy_in_mid_hand_waits_for_the_next_hand(three):
    three.decks = [FIRST_SEAT_WINS]
    three.deal()
    three.do("Cy", c.Rebuy(500, 2000))
    assert three.see().view.seats[1].stack == 1975
    three.play_hand()
    assert (three.seat("Cy").chips, three.row("Cy").bought_in, nets(three)["Cy"]) == (2475, 2500, -25)


def test_a_double_tap_is_one_rebuy(three):
    assert three.do("Cy", c.Rebuy(500, 2000), id="tap")
    assert not three.do("Cy", c.Rebuy(500, 2000), id="tap")
    with pytest.raises(TooLate):
        three.do("Cy", c.Rebuy(500, 2000), id="second tap")
    assert three.row("Cy").bought_in == 2500


def test_a_player_with_no_chips_is_dealt_out_and_a_bot_buys_more(evening):
    evening.sit("Ann", buy_in=20)
    evening.sit("Bob")
    evening.do("Ann", c.Configure(buy_in=15))
    evening.start(bots=1)
    bob_wins(evening)
    assert evening.see("Ann").status == "You are out of chips. Rebuy to be dealt in."
    evening.deal()
    assert [seat.name for seat in evening.see().view.seats] == ["Sprocket", "Bob"]
    assert evening.row("Sprocket").bought_in == 30


def test_a_correction_moves_chips_and_is_logged_for_all_to_see(three):
    three.do("Ann", c.Correct(three.id("Bob"), three.id("Cy"), 150, "misdeal"))
    assert nets(three) == {"Cy": 150, "Ann": 0, "Bob": -150}
    assert (three.seat("Cy").chips, three.row("Cy").corrected) == (2150, 150)
    assert "The host moved $1.50 from Bob to Cy: misdeal" in three.news
    assert "Bob -$1.50: to Cy, misdeal" in reports.as_text(three.table.ledger())


def test_a_correction_may_exceed_a_stack_that_is_in_play(three):
    three.decks = [FIRST_SEAT_WINS]
    three.deal()
    three.do("Ann", c.Correct(three.id("Cy"), three.id("Ann"), 3000, "last week"))
    three.play_hand()
    assert (nets(three)["Cy"], three.seat("Cy").chips) == (-3025, 0)


def test_a_night_that_has_ended_can_still_be_corrected(three):
    three.do("Ann", c.EndNight())
    three.restart()
    three.do("Ann", c.Correct(1, 2, 100, "pizza"))
    assert three.table.ledger().payments == [Payment("Bob", "Cy", 100)]


def test_taking_back_a_mistaken_rebuy_changes_nobodys_result(three):
    three.do("Cy", c.Rebuy(50000, 2000))
    three.do("Ann", c.Correct(three.id("Cy"), None, 49500, "meant $5"))
    assert (three.seat("Cy").chips, three.row("Cy").bought_in, nets(three)["Cy"]) == (2500, 2500, 0)


@pytest.mark.parametrize(
    "correction",
    [
        (1, 1, 5, "same"),
        (None, None, 5, "nobody"),
        (1, 9, 5, "stranger"),
        (1, 2, 5, " "),
        (1, None, 2001, "more"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(three, correction):
    before = three.table.ledger()
    with pytest.raises((Refused, BadInput)):
        three.do("Ann", c.Correct(*correction))
    assert three.table.ledger() == before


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


def test_practice_makes_no_debts_and_no_standings(data_dir):
    with Evening(data_dir, practice=True) as evening:
        evening.start("Ann", "Bob", "Cy")
        bob_wins(evening)
        assert (evening.table.ledger().payments, evening.club.books.standings()) == ([], [])


def test_money_is_in_the_houses_currency(three, data_dir):
    (data_dir / "houses").mkdir()
    (data_dir / "houses/berlin.toml").write_text('name = "Berlin"\ncurrency = "€"', encoding="utf-8")
    three.do("Ann", c.Configure(house="berlin"))
    bob_wins(three)
    assert "Ann pays Bob €0.25" in reports.as_text(three.table.ledger())


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "a;=1+1", '"=1'])
def test_no_name_becomes_a_formula_in_the_csv(name):
    text = reports.as_csv(count_chips([Count(name, 100, 150), Count("Bob", 100, 50)]))
    winner, loser = csv.DictReader(io.StringIO(text))
    assert winner["player"].replace("'", "") == name and (winner["net"], loser["net"]) == ("0.50", "-0.50")
    for part in (*winner["player"].split(";"), *loser["pays"].split(";")):
        assert part[0] == "'" or part[0].isalnum()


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
