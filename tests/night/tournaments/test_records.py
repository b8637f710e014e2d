"""Where a tournament's result goes."""

import csv

import pytest
from contest import THREE

from homegame.night import commands as c
from homegame.night.money import reports
from homegame.night.money.imports import readers
from homegame.night.money.imports.past import Answers
from tests.night.people.records import OWNER

PLACES = ["First: Ann, $21 and $4 in bounties", "Second: Cy, $9 and $2 in bounties", "Third: Bob"]


@pytest.fixture
def ended(evening):
    evening.begin(*THREE, bounty=200)
    evening.hold(Ann=1900, Bob=100)
    evening.bust("Cy", "Bob")
    evening.bust("Ann", "Cy")
    evening.do("Ann", c.EndNight())
    return evening


def test_the_ledgers_text_and_its_command_list_the_places(ended, cli):
    assert "\n".join(["Tournament:", *PLACES]) in reports.as_text(ended.table.ledger())
    assert "\n  ".join(["Tournament:", *PLACES]) in cli("ledger").out


def test_the_csv_has_each_players_place_and_winnings(ended):
    rows = csv.DictReader(reports.as_csv(ended.table.ledger()).splitlines())
    assert [[row[key] for key in ("player", "net", "place", "prizes", "bounties")] for row in rows] == [
        ["Ann", "13.00", "1", "21.00", "4.00"],
        ["Cy", "-1.00", "2", "9.00", "2.00"],
        ["Bob", "-12.00", "3", "0.00", "0.00"],
    ]


def test_that_csv_can_be_imported(ended):
    past = readers.read_night(reports.as_csv(ended.table.ledger()), Answers())
    assert {each.nicknames[0]: each.final - each.bought_in for each in past.entrants} == ended.nets


def test_the_tab_and_the_standings_count_its_money_and_none_of_its_chips(ended):
    books, (account,) = ended.club.books, ended.club.tab.statement(OWNER).accounts
    assert {(debt.payer.name, debt.payee.name, debt.amount) for debt in account.debts} == {
        ("Bob", "Ann", 1200), ("Cy", "Ann", 100),
    }  # fmt: skip
    assert {record.name: record.total for record in books.standings()[0].players} == ended.nets
    assert books.by_game()[0].games == []


def test_a_night_names_its_champion_and_the_standings_count_his_wins(ended):
    (standings,) = ended.club.books.standings()
    assert standings.nights[0].champions == ["Ann"]
    assert {each.name: each.tournaments_won for each in standings.players} == {"Ann": 1, "Bob": 0, "Cy": 0}


def test_the_recap_has_the_result_and_counts_its_pots_in_chips(ended):
    recap = ended.club.recaps.of(ended.table.night)
    assert [each.name for each in recap.tournaments[0].places] == ["Ann", "Cy", "Bob"]
    assert next(award.figure for award in recap.awards if award.kind == "biggest pot").endswith("0 chips")


def test_any_pot_of_money_is_bigger_than_one_of_chips(evening):
    evening.begin("Ann", "Bob")
    evening.bust("Ann", "Bob")
    evening.do("Ann", c.Start())
    evening.play_hand()
    evening.do("Ann", c.EndNight(now=True))
    awards = evening.club.recaps.of(evening.table.night).awards
    assert next(award.figure for award in awards if award.kind == "biggest pot") == "50c"
