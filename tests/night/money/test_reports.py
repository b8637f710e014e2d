import csv
import io
import json

import pytest
from evening import bob_wins

from homegame.night import commands as c
from homegame.night.money import reports
from homegame.night.money.ledger import Count, count_chips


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


@pytest.fixture
def owing(three):
    three.do("Ann", c.Correct(1, 2, 150, "[bold]pizza"))
    return three


def test_ledger_shows_the_latest_night(owing, cli):
    owing.club.create_table()
    code, out, _ = cli("ledger")
    assert code == 0 and "Bob pays Cy $1.50" in out and "[bold]pizza" in out


def test_ledger_gives_the_same_text_and_csv_as_the_table(owing, cli):
    ledger = owing.table.ledger()
    assert cli("ledger", "--text").out == reports.as_text(ledger)
    assert cli("ledger", 1, "--csv").out == reports.as_csv(ledger)
    assert json.loads(cli("ledger", "--json").out)["payments"] == [
        {"payer": "Bob", "payee": "Cy", "amount": 150}
    ]


def test_ledger_lists_nights_and_standings(owing, cli):
    owing.club.books.record("tap", count_chips([Count("Cy", 100, 300), Count("Di", 200, 0)]))
    assert "Kitchen table" in cli("ledger", "--nights").out
    assert "+$3.50" in cli("ledger", "--standings").out
    assert json.loads(cli("ledger", "--standings", "--json").out)[0]["players"][0]["running"] == [150, 350]


@pytest.mark.parametrize(
    ("arguments", "code"), [([7], 1), ([10**30], 1), (["--csv", "--json"], 2), ([1, "--nights"], 2)]
)
def test_ledger_refuses_what_it_cannot_show(owing, cli, arguments, code):
    assert cli("ledger", *arguments)[:2] == (code, "")


@pytest.mark.parametrize("command", ["ledger", "backup"])
def test_a_folder_with_no_nights_gets_a_message_and_stays_empty(cli, data_dir, command):
    code, _, err = cli(command)
    assert code == 1 and str(data_dir) in err and not list(data_dir.iterdir())
