"""`format-3.db`: a tournament's set-up that was kept for next time, and one with real chips in play."""

import shutil

from homegame.night.club import Club
from homegame.night.storage import database
from proofs.manual_clock import ManualClock
from tests.released.test_stored_nights import FOLDER


def test_the_club_keeps_its_setups(data_dir):
    shutil.copyfile(FOLDER / "format-3.db", data_dir / database.FILE_NAME)
    with Club(data_dir) as club:
        (kept,) = club.setups.all()
    assert (kept.name, kept.sketch.prizes, kept.sketch.rebuy.most) == ("Friday", (70, 30), 2)


def test_the_tournament_with_real_chips_goes_on(data_dir):
    shutil.copyfile(FOLDER / "format-3.db", data_dir / database.FILE_NAME)
    with Club(data_dir, clock=ManualClock()) as club:
        view = club.desk.view()
    board = view.tournament.board
    assert (view.news, view.may_undo, board.ends_at - view.now, board.pool) == ("Cy rebuys.", True, 455, 7000)
