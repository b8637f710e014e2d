"""The quick versions of `python -m proofs.kills` and `python -m proofs.load`."""

import asyncio
import threading

from serving import ServerProcess

from proofs import heavy_load, kills, load
from proofs.watched_server import WatchedServer


def test_acknowledged_actions_survive_kills_and_none_counts_twice(tmp_path):
    outcome = kills.prove(kills=3, tables=2, seed=0, folder=tmp_path)
    assert outcome.acknowledged > 0


def test_every_action_reaches_every_screen_beside_a_playtest_and_a_deaf_screen(data_dir):
    with ServerProcess(data_dir) as server:
        figures = asyncio.run(load.measure(server, tables=3, clients=4, rate=10, seconds=1))
    assert len(figures.milliseconds) >= 3 * 9
    assert figures.playtests >= 1
    assert server.log.read_text() == ""


def test_the_heavy_load_is_played_and_the_loop_s_stalls_are_noted(tmp_path, monkeypatch):
    monkeypatch.setattr(heavy_load, "OWN_GAMES", 3)
    heavy_load.write_games(data := tmp_path / "data")
    (enough := threading.Event()).set()
    with WatchedServer(data) as server:
        assert heavy_load.keep_busy(server, enough) == 1
        assert server.longest_stall().working > 0
