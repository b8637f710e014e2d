import pytest
from evening import bob_wins

from homegame.errors import BadInput
from homegame.night import commands as c
from homegame.night.errors import Forbidden, NameTaken, Refused
from homegame.rules.house import Banned
from tests.night.people.records import OWNER, ids, record, totals, visitor
from tests.night.play.test_chat import propose


@pytest.fixture
def club(evening):
    record(evening.club, "week 1", Ann=300, Bbo=-300)
    record(evening.club, "week 2", Ann=-100, Bobby=100)
    return evening.club


def name_seat(evening, by, player, name, stranger=False):
    who = OWNER if by is None else visitor(evening, by)
    evening.club.regulars.name_seat(who, evening.table.night, evening.id(player), name, stranger=stranger)
    evening.table.notice_names()


def test_a_mended_name_shows_on_past_nights_and_the_old_one_still_leads_to_him(club, evening):
    club.regulars.rename(ids(club)["Bbo"], "Bob")
    assert [(each.payer, each.payee) for each in club.books.ledger(2).payments] == [("Bob", "Ann")]
    evening.sit("bbo")
    assert evening.see("bbo").you.name == "Bob"
    record(club, "week 3", Bbo=50, Ann=-50)
    assert totals(club) == {"Ann": (3, 150), "Bob": (2, -250), "Bobby": (1, 100)}


@pytest.mark.parametrize(("name", "error"), [("ANN", NameTaken), (" ", BadInput), ("B" * 21, BadInput)])
def test_a_name_cannot_become_blank_overlong_or_somebody_elses(club, name, error):
    with pytest.raises(error):
        club.regulars.rename(ids(club)["Bbo"], name)
    assert set(ids(club)) == {"Ann", "Bbo", "Bobby"}


def test_a_merge_adds_two_people_together_and_a_split_gives_each_his_own_back(club):
    before, known = totals(club), ids(club)
    for one, other in (("Bbo", "Bobby"), ("Bbo", "Bobby"), ("Bobby", "Bbo")):
        club.regulars.merge(known[one], into=known[other])
    assert totals(club) == {"Ann": (2, 200), "Bobby": (2, -200)}
    assert [part.name for part in club.regulars.profile(known["Bobby"]).merged] == ["Bbo"]
    club.regulars.split(known["Bbo"])
    assert totals(club) == before


def test_two_who_sat_on_one_night_and_are_merged_have_one_row_and_one_night(three):
    bob_wins(three)
    known = ids(three.club)
    three.club.regulars.merge(known["Cy"], into=known["Bob"])
    assert not three.table.notice_names()
    ledger = three.table.ledger()
    assert [(row.name, row.bought_in, row.net) for row in ledger.rows] == [
        ("Bob", 4000, 25),
        ("Ann", 2000, -25),
    ]
    assert [(each.payer, each.payee, each.amount) for each in ledger.payments] == [("Ann", "Bob", 25)]
    assert totals(three.club) == {"Bob": (1, 25), "Ann": (1, -25)}


def test_two_people_who_had_one_name_are_told_apart_night_by_night_and_by_their_phones(club, evening):
    evening.start("Ann", "Bobby")
    bob_wins(evening)
    name_seat(evening, None, "Bobby", "Bobby K", stranger=True)
    assert (totals(club)["Bobby"], totals(club)["Bobby K"]) == ((1, 100), (1, 25))
    assert club.regulars.recognise(evening.table.night, evening.key("Bobby"), "Bobby") == "Bobby K"


def test_a_phone_whose_seat_is_unknown_is_recognised_by_its_name_or_not_at_all(club):
    club.regulars.rename(ids(club)["Bbo"], "Bob")
    assert [club.regulars.recognise(99, "no key", name) for name in ("bbo", "Zed", "")] == ["Bob", None, None]


def test_a_player_mends_his_own_name_in_mid_hand_and_the_table_is_told(three):
    three.deal()
    cards = three.see("Cy").view.seats
    name_seat(three, "Cy", "Cy", "Cyrus")
    assert "Cy is now Cyrus." in three.news
    three.restart()
    assert (three.see("Cy").you.name, three.row("Cyrus").bought_in) == ("Cyrus", 2000)
    assert [seat.down for seat in three.see("Cy").view.seats] == [seat.down for seat in cards]


def test_a_slip_for_a_regulars_name_becomes_that_regular_and_leaves_nobody_behind(club, evening):
    evening.sit("Bobyb")
    name_seat(evening, "Bobyb", "Bobyb", "Bobby")
    assert {each.name: each.nights for each in club.regulars.everybody()} == {"Ann": 2, "Bobby": 2, "Bbo": 1}


def test_picking_a_name_gives_no_seat_no_cards_and_no_say(club, evening):
    evening.start("Ann", "Cy")
    evening.deal()
    with pytest.raises(NameTaken):
        evening.do("Eve", c.Sit("Ann"))
    evening.do("Eve", c.Sit("Bobby"))
    seen = evening.see("Eve")
    assert not seen.you.host and not any(card for seat in seen.view.seats for card in seat.down)
    for seat in ("Eve", "Cy"):
        with pytest.raises(Forbidden):
            name_seat(evening, "Eve", seat, "Fool")
    assert "Fool" not in ids(club)


def test_only_the_host_gives_away_a_night_that_has_been_played_and_only_while_it_lasts(club, three):
    bob_wins(three)
    with pytest.raises(Forbidden):
        name_seat(three, "Cy", "Cy", "Bobby")
    with pytest.raises(NameTaken):
        name_seat(three, "Ann", "Cy", "Bob")
    name_seat(three, "Ann", "Cy", "Bobby")
    assert totals(club)["Bobby"] == (2, 75)
    three.do("Ann", c.EndNight())
    with pytest.raises(Refused, match="over"):
        name_seat(three, "Ann", "Bob", "Fool")


def test_the_ban_on_toms_games_follows_him_to_a_new_name_until_the_old_one_is_forgotten(three):
    three.sit("Tom")
    name_seat(three, "Tom", "Tom", "Tim")
    with pytest.raises(Forbidden, match="No new games from Tom"):
        propose(three, "Tom")
    three.club.regulars.drop_former_name(ids(three.club)["Tim"], "Tom")
    propose(three, "Tom")
    assert [each.by for each in three.public.proposals] == ["Tim"]


def test_the_ban_follows_tom_through_a_merge_and_a_split(three):
    club, waiting = three.club, propose(three, "Cy")
    record(club, "week 1", Tom=100, Ann=-100)
    known = ids(club)
    club.regulars.merge(known["Tom"], into=known["Cy"])
    with pytest.raises(Banned):
        three.do("Ann", c.Judge(waiting, accept=True))
    club.regulars.split(known["Tom"])
    assert three.do("Ann", c.Judge(waiting, accept=True))
