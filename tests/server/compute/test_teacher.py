"""Hints and reviews are worked out apart from play, and give way to it."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed

import chores
import psutil
import pytest
from msgspec.structs import replace
from serving import UNHURRIED, wait_until

from homegame.ranking.compiled import readiness
from homegame.server.compute import tasks

PATIENT = replace(UNHURRIED, lesson_seconds=60)
REVIEW = "/api/table/hands/1/review"


@pytest.fixture(autouse=True)
def _slow_bot(monkeypatch):
    monkeypatch.setattr(readiness, "warm", os.getpid)
    monkeypatch.setattr(tasks, "review_further", chores.dawdle)
    monkeypatch.setattr(tasks, "hint", chores.ponder)


@pytest.fixture
def meanwhile():
    with ThreadPoolExecutor(3) as threads:
        yield threads.submit


def ask(party, path, phone=None):
    return party.server.fetch(path, homegame_table=party.key, homegame_seat=(phone or party.host).seat)


def refusal(reply):
    return reply.status, reply.json()["error"]["code"]


def test_a_hand_for_money_that_begins_stops_the_reviews_and_no_phone_may_queue_many(
    serve, seat, data_dir, meanwhile
):
    party = seat(serve(limits=PATIENT), "Ann", "Bob")
    party.finish("holdem")
    replies = as_completed([meanwhile(ask, party, REVIEW) for _ in range(3)])
    assert refusal(next(replies).result()) == (503, "busy")
    wait_until((data_dir / "begun").exists)
    party.deal("holdem")
    assert [refusal(each.result()) for each in replies] == [(409, "refused")] * 2
    phone, turn = party.to_act()
    assert (
        refusal(ask(party, "/api/table/hint?hand={hand}&decision={decision}".format(**turn), phone))[0] == 403
    )


@pytest.mark.long
def test_a_slow_bot_says_to_come_back_and_one_that_dies_is_replaced(serve, seat, data_dir, monkeypatch):
    party = seat(serve(limits=replace(UNHURRIED, lesson_seconds=0.02)), "Ann", "Bob")
    party.finish("holdem")
    cold = ask(party, REVIEW)
    assert cold.status == 202 and "getting ready" in cold.json()["waiting"]
    wait_until(lambda: "still thinking" in ask(party, REVIEW).json()["waiting"])
    party.server.context.teacher._limits = PATIENT
    monkeypatch.setattr(tasks, "review_further", chores.die)
    assert refusal(ask(party, REVIEW)) == (503, "failed")
    monkeypatch.setattr(tasks, "review_further", chores.dawdle)
    (data_dir / "enough").touch()
    worker = psutil.Process(ask(party, REVIEW).json()["process"])
    assert worker.pid != os.getpid()
    assert sys.platform == "win32" or worker.nice() > psutil.Process().nice() or worker.nice() == 19


def test_play_does_not_wait_for_a_hint_and_a_hint_that_comes_late_is_not_given(
    serve, seat, data_dir, meanwhile
):
    server = serve(limits=PATIENT)
    party = seat(server, "Ann", "Bob", key=server.context.club.create_table(practice=True).link)
    party.deal("holdem")
    phone, turn = party.to_act()
    assert refusal(ask(party, "/api/table/hint?hand=1&decision=next", phone)) == (400, "malformed")
    hint = meanwhile(ask, party, "/api/table/hint?hand={hand}&decision={decision}".format(**turn), phone)
    wait_until((data_dir / "begun").exists)
    phone.do("act", **turn, choice="call")
    (data_dir / "enough").touch()
    assert refusal(hint.result()) == (409, "stale")
