from contextlib import contextmanager

import pytest

from homegame.night import capacity
from homegame.night import commands as c
from homegame.night.errors import CannotSave
from homegame.night.table import RETRY_SECONDS
from tests.night.storage.mishaps import everything


@contextmanager
def read_only(evening):
    connection = evening.club._store.connection
    connection.execute("PRAGMA query_only = ON")
    yield
    connection.execute("PRAGMA query_only = OFF")


def test_receipts_do_not_pile_up(three, monkeypatch):
    monkeypatch.setattr(capacity, "RECEIPTS", 8)
    for number in range(20):
        three.do("Bob", c.Say(str(number)))
    assert len(three.club._store.receipts(three.table.night)) == 8


def test_when_nothing_can_be_saved_play_pauses_at_every_step_and_loses_nothing(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    while three.table.phase == "playing":
        before, command = everything(three), three.command_for(name := three.awaited)
        with read_only(three):
            with pytest.raises(CannotSave, match="read-only"):
                three.do(name, command, id="tap")
            three.wait(60)
            assert three.see("Bob").status.startswith("Play is paused. Cannot save")
            assert [snapshot.view for snapshot in everything(three)[0]] == [each.view for each in before[0]]
            assert three.table.ledger() == before[1]
        three.wait(RETRY_SECONDS)
        assert three.public.paused is None and three.table.due_in() > 10
        assert three.do(name, command, id="tap")
    after = everything(three)
    three.restart()
    assert everything(three) == after


def test_a_timeout_that_cannot_be_saved_does_not_happen(three):
    three.do("Ann", c.Configure(turn_seconds=30))
    three.deal()
    with read_only(three):
        three.wait(300)
        assert (three.awaited, bool(three.public.paused)) == ("Ann", True)


def test_a_full_disk_pauses_play_until_there_is_room(three):
    connection = three.club._store.connection
    connection.execute("PRAGMA max_page_count = 1")  # no more pages than it has
    with pytest.raises(CannotSave, match="the disk is full"):
        for _ in range(20):
            three.play_hand("stud-hilo")
    three.wait(10 * RETRY_SECONDS)
    assert "the disk is full" in three.public.paused
    connection.execute("PRAGMA max_page_count = 1000000")
    three.wait(RETRY_SECONDS)
    three.play_hand()
    after = everything(three)
    three.restart()
    assert everything(three) == after and three.public.paused is None
