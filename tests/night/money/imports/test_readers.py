import csv
import io
import time
from datetime import date

import pytest

from homegame.errors import BadInput
from homegame.night.money.imports.cells import read_amount, read_day, read_moment
from homegame.night.money.imports.past import Answers, Unclear
from homegame.night.money.imports.readers import read_night
from tests.night.money.imports.ledgers import NETS, OURS, POKERNOW, POKERNOW_HEADER, pokernow


def read(text, **answers):
    return read_night(text, Answers(**answers))


def nets(text, **answers):
    return {each.nicknames[0]: each.final - each.bought_in for each in read(text, **answers).entrants}


def saved(text, change=lambda rows: rows, **dialect):
    file = io.StringIO()
    csv.writer(file, lineterminator="\n", **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return file.getvalue()


def with_totals(rows):
    totals = {"buy_in": "8000", "bought in": "80", "net": "0", rows[0][0]: "Summe"}
    return [*rows, [totals.get(column, "") for column in rows[0]]]


SAVINGS = {
    "semicolons": lambda text: "sep=;\n" + saved(text, delimiter=";").replace(".", ","),
    "tabs": lambda text: saved(text, delimiter="\t", quoting=csv.QUOTE_ALL),
    "header in words": lambda text: saved(
        text, lambda r: [[c.replace("_", " ").title() for c in r[0]], *r[1:]]
    ),
    "title and gaps": lambda text: 'Friday, "the big one\n\n' + text.replace("\n", "\n,,,\n \n"),
    "columns reversed": lambda text: saved(text, lambda rows: [[*row[::-1], "note"] for row in rows]),
    "rows reversed": lambda text: saved(text, lambda rows: [rows[0], *rows[:0:-1]]),
    "totals": lambda text: saved(text, with_totals),
    "dates": lambda text: text.replace("2026-03-06", "6 Mar 2026").replace(":07.250Z", ""),
    "guarded": lambda text: text.replace(",-", ",'-"),
}


@pytest.mark.parametrize("text", [POKERNOW, OURS], ids=["pokernow", "ours"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_that_was_saved_again_is_the_same_night(text, saving):
    again = SAVINGS[saving](text)
    assert (nets(again), read(again).identity) == (NETS, read(text).identity)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (POKERNOW.replace("750,-1250", "700,-1300"), "add up to -50, not to zero"),
        (POKERNOW.replace("750,-1250", "700,-1250"), "Line 5: net is not"),
        (POKERNOW.replace("b2", "#NAME?"), r"Line 4, player_id: a spreadsheet has put #NAME\?"),
        (POKERNOW.replace("c3", ""), "Line 5, player_id: it is empty"),
        (POKERNOW.replace('"Bob"', "Bob, Jr"), "Line 4 has more cells"),
        (POKERNOW.replace('"Bob"', '"Bob'), "Line 4 has a quotation mark"),
        (POKERNOW.replace("Bob", "B" * 21), "Line 4, player_nickname: The name is too long"),
        (POKERNOW.replace("4100", "4.100"), "Line 4, buy_out: '4.100' could be thousands"),
        (POKERNOW.replace("T12:00:07.250Z", ""), "Line 2, session_start_at: .* lost its time"),
        (POKERNOW.replace("stack", "pile"), "Line 1: the column 'stack' is missing"),
        (POKERNOW + "Total,,,,9000,,,0", "Line 6, player_id"),
        (POKERNOW_HEADER, "nothing under the header"),
        (pokernow(("Ann", "a", 12, 13, 0)), "from 2 to 60 players, not 1"),
        (pokernow(*[("Ann", "a", 12, 13, 0)] * 2001), "the limit is 2,000"),
        ("entry,at,order\nx,y,1", "log of hands"),
        ("name,amount\nAnn,5", "not a ledger"),
        (OURS.rsplit("\n", 2)[0], r"adds up to \$12.50, not to zero"),
        (OURS.replace("41.00", "42.00"), "Line 2: net is not"),
        (OURS.replace("31.50,0.00,0.00,-8.50", "30.50,0.00,0.00,-9.50"), r"nets add up to -\$1, not to zero"),
        (OURS.replace("Cy", "ANN"), "Line 4: ANN is on line 3 too"),
        (OURS.replace("06,Cy", "13,Cy"), "Line 4: its date is not that of line 2"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause_and_line(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_whole_numbers_are_cents_and_amounts_that_could_be_either_are_asked_about():
    assert nets(POKERNOW, unit="whole")["Bob"] == 210000
    in_dollars = POKERNOW_HEADER + "A,a,2026-03-06T12:00Z,,20,,25.5,5.5\nB,b,2026-03-06T12:00Z,,20,,14.5,-5.5"
    assert nets(in_dollars) == {"A": 550, "B": -550}
    for spelling in ("4100.00", "$4100"):
        with pytest.raises(Unclear, match=r"Line 4: .* could be in cents"):
            read(text := POKERNOW.replace("4100", spelling))
        assert nets(text, unit="cents") == NETS


def test_chips_in_escrow_and_a_sitting_without_a_hand_are_read():
    header = POKERNOW_HEADER.replace("net", "nit_escrow,net")
    rows = "A,a,2026-03-06T12:00Z,,200,,240,10,50\nB,b,2026-03-06T12:00Z,,200,,150,0,-50\n"
    assert nets(header + rows + "C,c,,2026-03-06T11:00Z,100,100,0,0,0") == {"A": 50, "B": -50, "C": 0}


@pytest.mark.parametrize(("spelling", "cause"), [("3/6/2026", "6 March 2026 or 3 June 2026"), ("", "empty")])
def test_a_day_in_doubt_is_asked_for(spelling, cause):
    with pytest.raises(Unclear, match=cause):
        read(text := OURS.replace("2026-03-06", spelling))
    assert read(text, day=date(2026, 3, 6)).identity == read(OURS).identity


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's time zone")
def test_a_game_belongs_to_the_day_on_which_it_began_here():
    late = POKERNOW.replace("T1", "T0")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5")
        time.tzset()
        there = read(late)
    time.tzset()
    assert (there.day, there.identity) == (date(2026, 3, 5), read(late).identity)


def test_cells_are_read_as_spreadsheets_spell_them():
    for cell in ("-1208.5", "−1208,50", "(1,208.50)", "1 208,50-", "-$1,208.50", "$-1208.50", "-1.2085E+03"):
        assert read_amount(cell) == -120850, cell
    for cell in ("31/03/2026", "3/31/26", "31.3.2026", "2026/03/31", "31-Mar-26", "March 31, 2026", "46112"):
        assert read_day(cell, None) == date(2026, 3, 31), cell
    for cell in ("3/31/2026 7:30 PM", "31.03.2026, 19:30:00", "46112,8125"):
        assert str(read_moment(cell, None)) == "2026-03-31 19:30:00", cell
