import pytest
from evening import FIRST_SEAT_WINS, bob_wins

from homegame.errors import BadInput
from homegame.night import commands as c
from homegame.night.errors import Refused, TooLate
from homegame.night.money import reports
from homegame.night.money.ledger import Payment


def nets(evening):
    return {row.name: row.net for row in evening.table.ledger().rows}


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


@pytest.mark.parametrize("departure", [("Cy", c.Leave()), ("Ann", c.EndNight())])
def test_a_player_who_has_gone_is_corrected_out_of_what_he_left_with(three, departure):
    three.do(*departure)
    assert "Cy" in [player.name for player in three.public.departed]
    three.do("Ann", c.Correct(three.id("Cy"), three.id("Bob"), 500, "pizza"))
    three.do("Ann", c.Correct(three.id("Cy"), None, 1000, "bought in for $10"))
    assert (three.row("Cy").bought_in, three.row("Cy").cashed_out) == (1000, 500)
    assert three.table.ledger().payments == [Payment("Cy", "Bob", 500)]
    (standings,) = three.club.books.standings()
    assert {record.name: record.total for record in standings.players} == {"Bob": 500, "Ann": 0, "Cy": -500}


def test_a_player_who_was_corrected_while_away_comes_back_with_what_is_left(three):
    three.do("Cy", c.Leave())
    three.do("Ann", c.Correct(three.id("Cy"), three.id("Bob"), 500, "pizza"))
    three.do("Cy", c.ComeBack())
    assert (three.seat("Cy").chips, three.seat("Cy").bought_in) == (1500, 2000)


def test_the_host_is_warned_of_a_correction_that_would_book_a_rebuy(three):
    assert three.table.correction_warnings(1, 2, 2000) == []
    assert three.table.correction_warnings(1, 2, 50000) == [
        "Bob has $20, so the other $480 is booked as a rebuy."
    ]


def test_where_bots_change_what_a_correction_moves_the_host_is_warned_and_the_table_is_told(evening):
    evening.start("Ann", "Bob", bots=1)
    assert evening.table.correction_warnings(0, 1, 500) == []
    evening.do("Ann", c.Correct(2, 0, 300, "Ann is up on the bot"))
    (warning,) = evening.table.correction_warnings(0, 1, 500)
    assert warning.endswith("in real money Ann is $2 worse off and Bob is $2 better off.")
    evening.do("Ann", c.Correct(0, 1, 500, "pizza"))
    assert evening.news.endswith(warning)
    assert evening.table.ledger().payments == [Payment("Ann", "Bob", 200)]


@pytest.mark.parametrize("at_the_showdown", [False, True])
def test_keep_playing_takes_back_ending_after_this_hand(three, at_the_showdown):
    three.deal()
    three.do("Ann", c.EndNight())
    if at_the_showdown:
        three.play_out()
    three.do("Ann", c.KeepPlaying())
    three.play_hand()
    assert (three.table.phase, three.public.last_hand) == ("calling", False)
