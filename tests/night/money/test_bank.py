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
