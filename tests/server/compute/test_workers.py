"""Jobs and bots run in other processes, and play never depends on them."""

import os
import sys

import chores
import psutil
import pytest
from serving import ServerProcess, wait_until

from homegame.errors import BadInput
from homegame.ranking.compiled import readiness
from homegame.server.compute.worker import WorkerFailed
from homegame.server.quotas import Limits
from homegame.server.refusals import Busy
from homegame.server.table.bots import Bots


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr("homegame.server.table.bots._PAUSE", (0, 0))
    monkeypatch.setattr("homegame.server.table.bots._HURRIED_PAUSE", (0, 0))


@pytest.fixture
def no_kernels(monkeypatch):
    monkeypatch.setattr(readiness, "warm", os.getpid)


def start(server, *work, **limit):
    job = server.call(lambda context: context.jobs.start(*work, **limit))
    return lambda method="GET": server.fetch(f"/api/jobs/{job.id}", method=method).json()


def run(server, *work):
    return server.call(lambda context: context.jobs.run(*work))


def test_long_jobs_queue_report_progress_and_can_be_cancelled(no_kernels, serve):
    server = serve(limits=Limits(jobs=2))
    first, second = start(server, chores.hang), start(server, chores.count_to, 3)
    with pytest.raises(Busy):
        start(server, chores.count_to, 1)
    wait_until(lambda: first()["done"] == 1)
    assert [(job["state"], job["ahead"]) for job in (first(), second())] == [("running", 0), ("queued", 1)]
    assert run(server, abs, -1) == 1  # short work does not wait for them
    assert first("DELETE")["error"] == "It was cancelled."
    wait_until(lambda: second()["state"] == "done")
    assert (second()["result"], second()["done"], second()["total"]) == ({"counted": 3}, 3, 3)


def test_late_work_is_stopped(no_kernels, serve):
    late = start(serve(), chores.hang, seconds=0.2)
    assert "more than 0.2 seconds" in wait_until(lambda: late()["error"])


def test_a_refusal_keeps_the_worker_and_a_death_replaces_it(no_kernels, serve):
    server = serve()
    pid = run(server, os.getpid)
    if sys.platform != "win32":
        assert psutil.Process(pid).nice() == min(19, psutil.Process().nice() + 10)
    with pytest.raises(BadInput, match="Not that"):
        run(server, chores.refuse)
    assert run(server, os.getpid) == pid
    with pytest.raises(WorkerFailed, match="stopped"):
        run(server, chores.die)
    assert run(server, os.getpid) not in (pid, os.getpid())


@pytest.mark.parametrize("loading", [chores.hang, chores.die])
def test_bots_play_on_while_their_worker_compiles_or_after_it_dies(serve, seat, monkeypatch, loading):
    monkeypatch.setattr(readiness, "warm", loading)
    party = seat(serve(bots=Bots()), "Ann")
    party.host.do("add_bot")
    party.finish("stud-8")
    assert party.host.snapshot["showdown"]


@pytest.mark.long
def test_a_ready_worker_does_the_bots_thinking(serve, seat, monkeypatch, caplog):
    bots = Bots()
    server = serve(bots=bots)
    server.call(lambda _: bots.wake())
    steady = []
    monkeypatch.setattr("homegame.server.table.bots._PATIENCE", 60)
    monkeypatch.setattr("homegame.server.table.bots._steady", lambda *asked: steady.append(asked))
    party = seat(server, "Ann")
    party.host.do("add_bot", strength="easy")
    party.finish("auction")
    assert steady == []
    assert "could not think" not in caplog.text


def test_a_shared_phone_loses_one_seats_odds_before_it_shows_the_next(server, seat):
    party = seat(server, "Ann", "Bob")
    party.deal("holdem")
    ann, bob = party.phones
    ann.do("ask_for_seat", name="Bob", share=True)
    bob.do("yield_seat", request=bob.catch_up()["you"]["claims"][0]["number"])
    ann.do("configure", live_odds=True)
    ann.do("uncover", player=0)
    assert ann.expect("odds")["odds"]
    before = len(ann.frames)
    ann.do("uncover", player=1)
    snapshot, odds, *_ = ann.frames[before:]
    assert (snapshot["snapshot"]["you"]["name"], odds) == ("Bob", {"type": "odds", "odds": None})


def test_live_odds_go_to_players_alone_and_only_while_the_host_has_them_on(server, seat):
    party = seat(server, "Ann", "Bob")
    ann, watcher = party.host, party.watch()
    party.deal("holdem")
    assert not any(frame["type"] == "odds" for frame in ann.frames)
    ann.do("configure", live_odds=True)
    shares = [phone.expect("odds")["odds"]["share"]["value"] for phone in party.phones]
    assert all(0.3 < share < 0.87 for share in shares)  # the worst and the best two cards, against any two
    ann.do("configure", live_odds=False)
    assert party.phones[1].expect("odds")["odds"] is None
    party.finish()
    watcher.catch_up()
    assert not any(frame["type"] == "odds" for frame in watcher.frames)

    def opening_chances(**viewer):
        moments = server.fetch("/api/table/hands/1/chances", homegame_table=party.key, **viewer).json()
        return moments[0]["shares"]

    assert opening_chances() == pytest.approx([0.5, 0.5], abs=0.05)
    own = opening_chances(homegame_seat=ann.seat)[ann.snapshot["view"]["seat"]]
    assert own == pytest.approx(shares[0], abs=0.05)


def test_workers_die_with_a_killed_server(data_dir, seat):
    with ServerProcess(data_dir) as server:
        party = seat(server, "Ann")
        party.host.do("add_bot")
        party.host.do("configure", live_odds=True)
        party.deal("holdem")
        workers = wait_until(psutil.Process(server.process.pid).children)

    def is_gone(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(is_gone, workers)))
