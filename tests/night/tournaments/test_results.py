"""Going out: places, bounties and rebuys."""

import pytest
from contest import THREE

from homegame.night import commands as c
from homegame.night.errors import Refused, TooLate
from homegame.night.tournaments.results import REBUY_SECONDS
from homegame.tournament.plan import Offer
from homegame.tournament.tournament import NotAllowed

REBUY = Offer(1000, 1000, until=1)


def bounties(evening):
    return {entrant.name: entrant.bounties for entrant in evening.board.entrants if entrant.bounties}


def test_of_two_who_go_out_on_one_hand_the_one_who_began_it_with_more_is_placed_higher(evening):
    evening.begin(*THREE)
    evening.hold(Ann=1500, Bob=600, Cy=900)
    evening.bust("Ann", "Bob", "Cy")
    assert evening.places == {"Ann": 1, "Cy": 2, "Bob": 3}
    assert evening.nets == {"Ann": 1100, "Cy": -100, "Bob": -1000}


def test_equal_stacks_that_go_out_together_share_those_prizes(evening):
    evening.begin(*THREE, entry=1001, prizes=(50, 30, 20))
    evening.bust(*THREE)
    places = evening.table.ledger().tournaments[0].places
    assert [(each.place, each.prize) for each in places] == [(1, 1503), (2, 750), (2, 750)]


def test_nobody_is_told_who_is_out_until_the_cards_have_been_run_out(evening):
    evening.begin(*THREE)
    evening.showdown("Ann", "Bob")
    assert (evening.places["Bob"], min(evening.tournament.stacks)) == (None, 1000)
    evening.wait(12)
    assert evening.places["Bob"] == 3 and "Bob is out in third place." in evening.news


def test_a_bounty_is_split_between_those_who_split_the_pot(evening):
    evening.begin(*THREE, bounty=501)
    evening.deal()
    evening.stack_the_deck({"Ann": "As Kd", "Bob": "Ad Ks", "Cy": "Qs Jd"}, "2c 7h 9c 4h 3s")
    evening.shove(*THREE)
    evening.ready()
    assert sorted(bounties(evening)) == ["Ann", "Bob"] and sorted(bounties(evening).values()) == [250, 251]
    assert "share the $5.01 bounty." in evening.news


def test_a_bounty_goes_to_the_winner_of_the_last_pot_that_its_owner_was_in(evening):
    evening.begin(*THREE, "Di", bounty=500)
    evening.hold(Ann=200, Bob=2000, Cy=800)
    evening.bust("Ann", "Bob", "Cy")
    assert bounties(evening) == {"Bob": 500}


def test_where_that_pot_was_split_the_high_half_takes_the_bounty(evening):
    evening.begin(*THREE, game="omaha-8", bounty=500)
    evening.hold(Ann=20, Bob=20, Cy=20)
    evening.deal()
    cards = {"Ann": "Ks Kd Qs Qd", "Bob": "As 2d Jh Jd", "Cy": "9s 9d Th Td"}
    evening.stack_the_deck(cards, "Kc 7h 6c 4h Qc")
    evening.play_out()
    evening.ready()
    assert (evening.places["Cy"], bounties(evening)) == (3, {"Ann": 500})


def test_a_player_who_is_out_watches_and_sees_what_the_tv_sees(evening):
    evening.begin(*THREE)
    evening.bust("Ann", "Bob")
    evening.deal()
    seen = evening.see("Bob")
    assert seen.status == "You are out in third place, and watching."
    assert seen.view == evening.see("TV").view
    assert [seat.down for seat in seen.view.seats] == [(None, None)] * 2


def test_the_table_waits_for_a_rebuy_which_counts_once(evening):
    evening.begin("Ann", "Bob", rebuy=REBUY, bounty=200)
    evening.bust("Ann", "Bob")
    assert (evening.table.phase, evening.tournament.ending) == ("waiting", None)
    evening.do("Bob", c.BuyBackIn(0))
    with pytest.raises(TooLate):
        evening.do("Bob", c.BuyBackIn(0))
    assert (evening.board.pool, evening.row("Bob").bought_in) == (3000, 2400)
    evening.bust("Ann", "Bob")
    assert evening.nets == {"Ann": 2100 + 600 - 1200, "Bob": 900 - 2400}


def test_it_does_not_wait_for_ever_and_he_may_still_rebuy_in_time(evening):
    evening.begin(*THREE, rebuy=REBUY)
    evening.bust("Ann", "Bob")
    evening.wait(REBUY_SECONDS)
    assert sorted(evening.lineup) == ["Ann", "Cy"]
    evening.do("Bob", c.BuyBackIn(0))
    assert (evening.seat("Bob").chips, evening.places["Bob"]) == (1000, None)


def test_a_hand_that_was_dealt_in_the_rebuy_period_gives_a_rebuy_though_it_ends_later(evening):
    evening.begin(*THREE, rebuy=REBUY)
    evening.deal()
    evening.jump(601)
    evening.bust("Ann", "Bob")
    assert evening.entrant("Bob").may_rebuy
    evening.do("Bob", c.StayOut())
    with pytest.raises(NotAllowed, match="no rebuys now"):
        evening.do("Bob", c.BuyBackIn(0))


def test_an_add_on_cannot_save_a_player_who_is_all_in(evening):
    evening.begin(*THREE, add_on=REBUY)
    evening.showdown("Ann", "Bob")
    with pytest.raises(Refused, match="all in"):
        evening.do("Bob", c.AddOn(0))


def test_a_latecomer_enters_while_he_may_and_after_that_watches(evening):
    evening.begin(*THREE, late_entry=1)
    evening.deal()
    evening.sit("Di")
    evening.jump(600)
    evening.sit("Eve")
    assert [(evening.seat(name).chips, evening.row(name).bought_in) for name in ("Di", "Eve")] == [
        (1000, 1000), (0, 0),
    ]  # fmt: skip
    assert evening.see("Eve").status == "You are watching the tournament."


@pytest.mark.parametrize(
    ("offer", "rebuys"), [(REBUY, 1), (Offer(1000, 400, 1), 0), (Offer(10, 80, 1), 0)], ids=str
)
def test_a_bot_rebuys_unless_the_chips_are_dear_or_too_few_to_play_with(evening, offer, rebuys):
    evening.begin("Ann", "Bob", bots=1, rebuy=offer)
    evening.bust("Ann", "Sprocket")
    assert (evening.entrant("Sprocket").rebuys, evening.tournament.deciding) == (rebuys, [])


@pytest.mark.parametrize(("offer", "add_ons"), [(REBUY, 1), (Offer(1000, 400, 1), 0)], ids=str)
def test_a_bot_takes_the_add_on_unless_it_is_dear(evening, offer, add_ons):
    evening.begin("Ann", "Bob", bots=1, add_on=offer)
    assert evening.entrant("Sprocket").add_ons == add_ons
