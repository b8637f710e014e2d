import json
import shutil
from itertools import count
from random import Random

import pytest
from evening import Evening, bob_wins
from msgspec.structs import replace

from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.money import plans
from homegame.night.money.payments import fewest_payments
from homegame.night.money.tab import Tick
from homegame.night.storage import database
from tests.night.people.records import OWNER, ids, record, visitor
from tests.released.test_stored_nights import FOLDER

TAPS = count()


@pytest.fixture
def club(evening):
    return evening.club


def account(club, currency="$", viewer=OWNER):
    return next(each for each in club.tab.statement(viewer).accounts if each.currency == currency)


def debts(club, currency="$"):
    return {(debt.payer.name, debt.payee.name): debt.amount for debt in account(club, currency).debts}


def tick_of(club, payer, payee, amount, currency="$"):
    known, seen = ids(club), club.tab.statement(OWNER).seen
    return Tick(f"tap {next(TAPS)}", seen, currency, known[payer], known[payee], amount)


def pay(club, *payment, by=OWNER):
    club.tab.tick(by, tick_of(club, *payment))


def test_what_is_unpaid_carries_over_in_the_fewest_payments(club):
    record(club, "week 1", Ann=500, Bob=-500)
    record(club, "week 2", Bob=500, Cy=-500)
    assert debts(club) == {("Cy", "Ann"): 500}
    pay(club, "Cy", "Ann", 200)
    assert debts(club) == {("Cy", "Ann"): 300}
    pay(club, "Cy", "Ann", 300)
    assert debts(club) == {} and account(club).balances == []


def test_a_night_joins_the_tab_when_it_ends_and_a_correction_follows(three):
    bob_wins(three)
    assert three.club.tab.statement(OWNER).accounts == []
    three.do("Ann", c.EndNight())
    pay(three.club, "Cy", "Bob", 25)
    three.do("Ann", c.Correct(three.id("Bob"), three.id("Cy"), 10, "misread"))
    three.restart()
    assert debts(three.club) == {("Ann", "Bob"): 15, ("Ann", "Cy"): 10}


def test_a_retry_or_a_second_persons_tick_books_nothing_even_after_an_undo(club):
    record(club, "week 1", Ann=500, Bob=-500)
    first, second = (tick_of(club, "Bob", "Ann", 200) for _ in range(2))
    club.tab.tick(OWNER, first)
    club.tab.tick(OWNER, first)
    for late in (second, replace(first, amount=250)):
        with pytest.raises(TooLate, match=r"\$2 from Bob to Ann has just been ticked"):
            club.tab.tick(OWNER, late)
    (paid,) = account(club).paid
    for _ in range(2):
        club.tab.undo(OWNER, paid.number)
    club.tab.tick(OWNER, first)
    assert debts(club) == {("Bob", "Ann"): 500}


def test_currencies_have_a_tab_each(club):
    record(club, "home", Ann=500, Bob=-500)
    record(club, "away", "€", Ann=-500, Bob=500)
    pay(club, "Ann", "Bob", 100, "€")
    assert (debts(club), debts(club, "€")) == ({("Bob", "Ann"): 500}, {("Ann", "Bob"): 400})


@pytest.mark.parametrize("payment", [("Ann", "Ann", 1), ("Bob", "Ann", 10**10), ("Bob", "Ann", 1, "£")])
def test_an_impossible_payment_is_refused(club, payment):
    record(club, "week 1", Ann=500, Bob=-500)
    with pytest.raises(Refused):
        pay(club, *payment)
    assert account(club).paid == []


def test_what_was_paid_for_a_night_that_is_retyped_or_deleted_is_owed_back(club):
    record(club, "week 1", Ann=500, Bob=-500)
    pay(club, "Bob", "Ann", 500)
    night = record(club, "week 1", Ann=300, Bob=-300).night
    assert debts(club) == {("Ann", "Bob"): 200}
    club.books.forget(night)
    assert debts(club) == {("Ann", "Bob"): 500}


def test_debts_and_payments_follow_a_merge_and_a_split(club):
    record(club, "week 1", Ann=500, Bob=-500)
    record(club, "week 2", Ann=300, Bobby=-300)
    pay(club, "Bobby", "Ann", 100)
    known = ids(club)
    club.regulars.merge(known["Bobby"], into=known["Bob"])
    assert debts(club) == {("Bob", "Ann"): 700}
    club.regulars.split(known["Bobby"])
    assert debts(club) == {("Bob", "Ann"): 500, ("Bobby", "Ann"): 200}


def test_a_tick_leaves_the_other_debts_as_they_were(club):
    record(club, "week 1", Ann=1000, Bob=700, Cy=-1100, Di=-600)
    before = debts(club)
    pay(club, "Cy", "Ann", 850)
    assert debts(club) == before | {("Cy", "Ann"): 150}


def test_a_plan_always_clears_the_balances_in_the_fewest_payments():
    chance = Random(1)
    for _ in range(200):
        amounts = [chance.randint(-9, 9) for _ in range(5)]
        balances, plan = dict(enumerate([*amounts, -sum(amounts)])), []
        for _ in range(5):
            plan, left = plans.plan_for(balances, plan), dict(balances)
            for payer, payee, amount in plan:
                assert balances[payer] < 0 < balances[payee]
                left[payer] += amount
                left[payee] -= amount
            assert not any(left.values()) and len(plan) == len(fewest_payments(list(balances.values())))
            payer, payee = chance.choice(plan)[:2] if plan else (0, 1)
            paid = chance.randint(-2, 6)
            balances[payer] += paid
            balances[payee] -= paid
            plan = plans.after(plan, payer, payee, paid)


def test_a_payment_is_ticked_by_the_host_or_by_whoever_played_under_the_payees_name(three):
    club = three.club
    record(club, "week 1", Di=500, Flo=-500)
    bob_wins(three)
    three.do("Eve", c.Sit("Di"))
    three.do("Ann", c.EndNight())
    for name, payment in (
        ("Cy", ("Cy", "Bob")),
        ("Eve", ("Flo", "Di")),
        ("Ann", ("Flo", "Di")),
        ("Zed", ("Cy", "Bob")),
    ):
        with pytest.raises(Forbidden):
            pay(club, *payment, 25, by=visitor(three, name))
    pay(club, "Cy", "Bob", 25, by=visitor(three, "Bob"))
    pay(club, "Ann", "Bob", 25, by=visitor(three, "Ann"))
    paid = account(club, viewer=visitor(three, "Cy")).paid
    assert [(each.ticked_by, each.may_tick) for each in paid] == [("Ann", False), ("Bob", False)]
    with pytest.raises(Forbidden):
        club.tab.undo(visitor(three, "Cy"), paid[0].number)


def test_a_night_that_was_paid_outside_the_tab_owes_only_what_is_corrected_later(three):
    bob_wins(three)
    with pytest.raises(Refused):
        three.club.tab.mark_settled(three.table.night, True)
    three.do("Ann", c.EndNight())
    three.club.tab.mark_settled(three.table.night, True)
    three.do("Ann", c.Correct(three.id("Bob"), three.id("Cy"), 10, "misread"))
    assert debts(three.club) == {("Bob", "Cy"): 10}
    three.club.tab.mark_settled(three.table.night, False)
    assert debts(three.club) == {("Ann", "Bob"): 25, ("Cy", "Bob"): 15}


@pytest.mark.parametrize("played_on", [False, True])
def test_format_1_nights_are_taken_as_paid_unless_they_are_played_on(data_dir, played_on):
    shutil.copyfile(FOLDER / "format-1.db", data_dir / database.FILE_NAME)
    with Evening(data_dir, link="vZ4-Q4K8qs6swIVAWc9bOg") as evening:
        if played_on:
            evening.play_out()
            evening.do("Ann", c.EndNight())
        else:
            evening.restart(downtime=7 * 24 * 3600)
        assert evening.table.ended
        tonight = {row.name: row.due for row in evening.table.ledger().rows if row.due}
        balances = {each.name: each.amount for each in account(evening.club).balances}
        assert tonight and balances == (tonight if played_on else {})


def test_the_ledger_command_shows_the_tab(club, cli):
    assert cli("ledger", "--tab").out == "Nobody owes anything.\n"
    record(club, "week 1", Ann=500, Bob=-500)
    pay(club, "Bob", "Ann", 150)
    assert cli("ledger", "--tab").out == "Bob owes Ann $3.50\n"
    (shown,) = json.loads(cli("ledger", "--tab", "--json").out)
    assert [(each["name"], each["amount"]) for each in shown["balances"]] == [("Ann", 350), ("Bob", -350)]
