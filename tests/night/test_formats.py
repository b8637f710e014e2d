from typing import get_args

from evening import Evening, bob_wins

from homegame.night import commands as c
from homegame.night.formats import FORMATS, Format
from homegame.night.money import reports
from homegame.night.money.ledger import Kind


def test_every_kind_of_night_has_a_format():
    assert set(FORMATS) == set(get_args(Kind))


def test_practice_makes_no_debts_and_no_standings(data_dir):
    with Evening(data_dir, practice=True) as evening:
        evening.start("Ann", "Bob", "Cy")
        bob_wins(evening)
        assert (evening.table.ledger().payments, evening.club.books.standings()) == ([], [])


def test_practice_is_still_practice_after_a_restart(data_dir):
    with Evening(data_dir, practice=True) as evening:
        evening.start("Ann", "Bob")
        evening.restart()
        evening.do("Ann", c.Correct(0, 1, 100, "a bet"))
        assert reports.as_text(evening.table.ledger()).endswith("practice, so nobody owes anything.\n")


class OneHand(Format):
    """Deuces are wild, everyone has $5, and the night ends after a hand."""

    def rules(self, night, game, options):
        return super().rules(night, game, {"wild": "2"})

    def buy_in(self, night, player, wanted=None):
        super().buy_in(night, player, 500)

    def square_up(self, night):
        super().square_up(night)
        night.state.last_hand = night.state.phase != "ended"


def test_the_format_alone_decides_the_rules_the_buy_in_and_what_follows_a_hand(evening, monkeypatch):
    monkeypatch.setitem(FORMATS, "table", OneHand())
    evening.start("Ann", "Bob", bots=1)
    evening.deal("stud")
    assert evening.see().view.wild_ranks == (0,)
    evening.play_hand()
    ledger = evening.table.ledger()
    assert (ledger.ended, ledger.hands, {row.bought_in for row in ledger.rows}) == (True, 1, {500})
