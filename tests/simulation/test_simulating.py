import json
import socket
import sys
from statistics import stdev

import pytest

from homegame.errors import BadInput, HomegameError
from homegame.rules.catalogue import load_game
from homegame.simulation import workers
from homegame.simulation.simulating import simulate
from homegame.simulation.tally import Tally
from homegame.simulation.workers import spread

MIXED = ["steady", "random", "call"]


def test_callers_pay_only_their_antes_and_play_every_round():
    summary = simulate(load_game("stud-hilo"), ["call"] * 4, 50)
    assert (summary.hands, summary.mean_pot, summary.mean_betting_rounds) == (50, 40, 5)


def test_what_some_win_the_others_lose():
    summary = simulate(load_game("baseball"), MIXED, 100)
    assert sum(summary.net) == pytest.approx(0, abs=1e-9)
    assert summary.net[0] > summary.margin[0] > 0


def test_a_rotation_plays_each_game_in_turn():
    games = [load_game("holdem"), load_game("wild-draw")]
    assert simulate(games, ["call"] * 2, 4, hands_each=3).mean_betting_rounds == (3 * 4 + 2) / 4


def test_the_seed_decides_the_result_and_the_workers_do_not():
    rules, players = load_game("itzy-bitzy"), ["bot-easy", *MIXED]
    alone = simulate(rules, players, 45, seed=7)
    assert simulate(rules, players, 45, seed=7, workers=2) == alone
    assert simulate(rules, players, 45, seed=8) != alone


def test_a_dask_cluster_gives_the_same_result(tmp_path):
    distributed = pytest.importorskip("distributed", reason="the cluster extra is not installed")
    rules = load_game("razz")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    ) as cluster:
        there = simulate(rules, MIXED, 95, seed=3, scheduler=cluster.scheduler_address)
    assert there == simulate(rules, MIXED, 95, seed=3)


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    pytest.importorskip("distributed", reason="the cluster extra is not installed")
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held but not listening, so it refuses
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(HomegameError, match=f"cannot reach a Dask scheduler at '{address}'"):
            simulate(load_game("razz"), MIXED, 5, scheduler=address)
    with pytest.raises(BadInput, match="address is empty"):
        simulate(load_game("razz"), MIXED, 5, scheduler="")


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(HomegameError, match="`cluster` extra"):
        simulate(load_game("razz"), MIXED, 5, scheduler="unused")


def test_only_a_few_tasks_are_handed_out_ahead_of_the_results():
    tasks = iter(range(10**9))
    with spread(2) as run:
        next(run(abs, tasks))
    assert next(tasks) <= 4


def test_progress_counts_up_to_the_total():
    told = []
    simulate(load_game("holdem"), MIXED, 25, progress=lambda *done: told.append(done))
    assert told == [(10, 25), (20, 25), (25, 25)]


@pytest.mark.parametrize(("players", "hands"), [(1, 5), (9, 5), (2, 0)])
def test_an_impossible_simulation_is_refused(players, hands):
    with pytest.raises(BadInput):
        simulate(load_game("razz"), ["call"] * players, hands)


def test_a_margin_is_the_normal_interval_of_the_mean():
    values, tally = [3, -10, 25, 0, 7, 7, -40, 12, 1], Tally()
    for value in values:
        tally.add(value)
    assert tally.margin() == pytest.approx(1.96 * stdev(values) / 3, rel=1e-4)
    assert tally.margin(among=5) == pytest.approx(2.576 * stdev(values) / 3, rel=1e-4)


def test_the_command_prints_json_for_scripts_and_progress_beside_it(cli):
    done = cli("simulate", "HOLDEM", "--seats", "3", "--hands", "20", "--policy", "call", "--json")
    result = json.loads(done.out)
    assert (result["hands"], result["mean_pot"], result["mean_betting_rounds"]) == (20, 75, 4)
    assert len(result["net"]) == len(result["margin"]) == 3
    assert "20/20" in done.err


def test_the_command_takes_a_house_options_and_a_rotation(cli):
    common = "--hands", "16", "--policy", "call,call", "--json"
    assert json.loads(cli("simulate", "holdem", "--house", "casino", *common).out)["mean_pot"] == 600
    longer = cli("simulate", "itzy-bitzy", "--option", "rounds=4", *common)
    assert json.loads(longer.out)["mean_betting_rounds"] == 5
    assert "HORSE: 16 hands" in cli("simulate", "horse", *common[:-1]).out


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("razz --policy shark", 2, "not a policy"),
        ("razz --seats 4 --policy call,call", 2, "2 policies for 4 seats"),
        ("razz --hands 0", 2, "--hands"),
        ("razz --seats 9", 1, "seats 2 to 8"),
        ("raz", 1, "razz"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_call(cli, words, code, cause):
    done = cli("simulate", *words.split())
    assert (done.code, done.out) == (code, "")
    assert cause in done.err
