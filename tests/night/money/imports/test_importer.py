import json
import sqlite3
from base64 import b64encode
from contextlib import closing
from datetime import date

import pytest
from serving import running_server

from homegame.night import club as clubs
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.money.imports.past import Answers
from homegame.night.money.imports.readers import read_night
from homegame.night.money.ledger import Count, count_chips
from homegame.night.money.reports import as_csv
from homegame.night.storage import ticks
from tests.night.money.imports.ledgers import NETS, OURS, POKERNOW, pokernow
from tests.night.people.records import OWNER, ids, record, totals


@pytest.fixture
def club(data_dir):
    with Club(data_dir) as club:
        yield club


@pytest.fixture
def elsewhere(tmp_path):
    with Club(tmp_path / "another club") as club:
        yield club


def bring_in(club, *texts, rulings=None, paid=True, preview=False, **answers):
    nights = [(read_night(text, Answers(**answers)), Answers(**answers)) for text in texts]
    return club.importer.bring_in(nights, rulings or {}, "$", paid=paid, preview=preview)


def fates(club, *texts, **how):
    return [outcome.fate for outcome in bring_in(club, *texts, **how).outcomes]


def debts(club):
    return [debt.amount for account in club.tab.statement(OWNER).accounts for debt in account.debts]


def dump(folder):
    with closing(sqlite3.connect(folder / "homegame.db")) as sql:
        return list(sql.iterdump())


def heads_up(winner, loser, day="2026-03-06", end=None, net=500):
    return pokernow((*winner.split(":"), 12, end, net), (*loser.split(":"), 12, end, -net), day=day)


def test_a_past_night_is_taken_as_paid_unless_the_owner_says_otherwise(club):
    bring_in(club, POKERNOW)
    assert (totals(club), debts(club)) == ({name: (1, net) for name, net in NETS.items()}, [])
    bring_in(club, heads_up("Ann:a1", "Bob:b2", "2026-03-13"), paid=False)
    assert debts(club) == [500]


def test_one_id_is_one_person_under_any_nickname_and_in_any_file(club):
    renamed = pokernow(("Al", "a", 12, 13, 100), ("Ace", "a", 13, 14, 100), ("Bob", "b", 12, 14, -200))
    bring_in(club, renamed)
    bring_in(club, heads_up("Bob:a", "Shark:b", "2026-03-13"))
    assert totals(club) == {"Ace": (2, 700), "Bob": (2, -700)}


def test_two_ids_with_one_nickname_are_two_people_only_if_they_sat_together(club):
    second_phone = pokernow(("Sam", "s1", 12, 13, 100), ("sam", "s2", 13, 14, 100), ("Bo", "b", 12, 14, -200))
    bring_in(club, second_phone, heads_up("Sam:s0", "Sam:s1", "2026-03-13"))
    assert totals(club) == {"Sam": (2, -300), "Sam 2": (1, 500), "Bo": (1, -200)}


def test_the_owners_word_on_who_is_who_holds_for_later_files(club):
    record(club, "week 1", Ann=100, Bob=-100)
    weeks = [heads_up("Shark:s", "Bob:b", f"2026-03-{day}") for day in (10, 17, 24, 31)]
    report = bring_in(club, *weeks[:2], rulings={"s": "ann", "b": None})
    assert {each.key: (each.name, each.new) for each in report.matches} == {
        "s": ("Ann", False),
        "b": ("Bob 2", True),
    }
    bring_in(club, weeks[2], rulings={"b": "Bob"})
    bring_in(club, weeks[3])
    assert totals(club) == {"Ann": (5, 2100), "Bob": (3, -1100), "Bob 2": (2, -1000)}


def test_a_later_download_replaces_an_earlier_one_and_never_the_reverse(club, elsewhere):
    early, late = heads_up("Ann:a", "Bob:b"), heads_up("Ann:a", "Bob:b", end=15, net=900)
    bring_in(club, early, paid=False)
    club.regulars.name_seat(OWNER, 1, 1, "Rob", stranger=True)
    club.regulars.rename(ids(club)["Ann"], "Annie")
    assert [fates(club, text) for text in (late, early, late)] == [["updated"], ["outdated"], ["known"]]
    assert (totals(club), debts(club)) == ({"Annie": (1, 900), "Rob": (1, -900)}, [900])
    assert fates(elsewhere, late, early) == ["updated", "new"]


def test_two_games_of_one_day_both_count(club):
    game = heads_up("Ann:a", "Bob:b")
    assert fates(club, game, game.replace("T12", "T13")) == ["new", "new"]


def test_the_unit_need_be_said_only_once_and_can_be_mended(club):
    assert fates(club, POKERNOW) + fates(club, POKERNOW, unit="whole") == ["new", "updated"]
    assert (fates(club, POKERNOW), totals(club)["Bob"]) == (["known"], (1, 210000))


def test_the_export_of_a_night_that_is_here_is_not_counted_twice(three):
    club = three.club
    three.do("Ann", c.Correct(1, 0, 300, "a side bet"))
    export = as_csv(club.books.ledger(1))
    club.regulars.rename(ids(club)["Bob"], "Robert")
    assert fates(club, export) == ["twin"]
    three.do("Ann", c.Correct(2, 0, 100, "another"))
    assert fates(club, export) == ["doubtful"]
    assert fates(club, export, another=True) + fates(club, export, another=True) == ["new", "known"]


def test_an_export_reads_back_as_it_was_written(evening, elsewhere):
    evening.start("Ann", '@B, "the" ;-)', bots=1)
    for giver, amount in ((1, 301), (2, 200)):
        evening.do("Ann", c.Correct(giver, 0, amount, "a side bet"))
    miscounted = count_chips([Count("=Di", 500, 901), Count("Ed", 500, 901), Count("'Flo", 900, 99)], "€")
    miscounted.day = date(2026, 1, 2)

    def figures(ledger):
        return ledger.day, ledger.currency, [(row.name, row.bot, row.net, row.due) for row in ledger.rows]

    for night, ledger in enumerate((evening.club.books.ledger(1), miscounted), 1):
        bring_in(elsewhere, as_csv(ledger))
        assert figures(elsewhere.books.ledger(night)) == figures(ledger)


def test_a_preview_and_a_crash_leave_nothing(club, data_dir, monkeypatch):
    before, files = dump(data_dir), (POKERNOW, heads_up("Ann:a1", "Di:d", "2026-03-13"))
    preview, calls = bring_in(club, *files, preview=True), iter([None])
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(ticks, "mark_settled", lambda *_: next(calls))
        bring_in(club, *files)
    assert dump(data_dir) == before
    assert bring_in(club, *files) == preview


def test_the_command_makes_the_folder_only_for_a_good_file_and_records_it_once(cli, tmp_path):
    folder = tmp_path / "not" / "yet"

    def run(text, *more):
        return cli("ledger", "--import", "-", "--data", folder, "--json", *more, stdin=text)

    refused = run(OURS.replace("2026-03-06", "3/6/26"))
    assert (refused.code, "--day" in refused.err, folder.exists()) == (1, True, False)
    first, stored = run(POKERNOW), dump(folder)
    assert {row["name"]: row["net"] for row in json.loads(first.out)["rows"]} == NETS
    for again in (POKERNOW.replace(",", ";").encode("utf-16"), cli("ledger", "--csv", "--data", folder).out):
        assert run(again).out == first.out == cli("ledger", "--json", "--data", folder).out
    assert dump(folder) == stored
    run(heads_up("Shark:s", "Cy:c3", "2026-03-13"), "--as", "shark=Bob", "--unpaid", "--unit", "whole")
    assert cli("ledger", "--tab", "--data", folder).out == "Cy owes Bob $500\n"


def test_the_command_upgrades_nothing_under_an_older_server(cli, cases, data_dir, monkeypatch):
    old = (cases.parent / "released" / "nights" / "format-1.db").read_bytes()
    (data_dir / "homegame.db").write_bytes(old)
    monkeypatch.setattr(clubs, "_PATIENCE_SECONDS", 0)
    with clubs.FileLock(data_dir / clubs.LOCK_NAME):
        assert "already running" in cli("ledger", "--import", "-", stdin=POKERNOW).err
    assert (data_dir / "homegame.db").read_bytes() == old
    assert cli("ledger", "--import", "-", stdin=POKERNOW).code == 0


def test_a_running_server_sees_what_the_command_imports_and_lets_only_its_owner_import(cli, data_dir):
    files = [
        {"content": b64encode(text.encode()).decode()} for text in ("\0", POKERNOW, heads_up("A:a", "B:b"))
    ]
    with running_server(data_dir) as server:
        assert cli("ledger", "--import", "-", stdin=POKERNOW).code == 0
        assert server.fetch("/api/imports", {"files": files}, homegame_table=server.links.key).status == 403
        refused, *read = server.fetch("/api/imports", {"files": files}, homegame_owner=server.owner).json()[
            "files"
        ]
        assert "binary" in refused["refusal"]
        assert [each["outcome"]["fate"] for each in read] == ["known", "new"]
