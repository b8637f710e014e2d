"""The benchmark's arithmetic, on a clock that the test winds."""

import sys
import time

import pytest

from benchmarks.timing import Race, command, cpu_time


def test_a_race_alternates_and_takes_the_median_after_a_round_that_is_not_counted():
    spent = []

    def taking(*seconds):
        def work(seed):
            spent.append(seconds[seed])
            return 60

        return work

    row = Race("work", "peer", 5, taking(99, 1, 2, 30), taking(1, 6, 6, 6), lambda: sum(spent)).run(3)
    assert spent == [99, 1, 1, 6, 2, 6, 30, 6]
    assert (row.ours, row.theirs, row.ratio, row.met) == (30, 10, 3, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not tell the CPU time of a child process")
def test_a_command_is_run_in_a_process_of_its_own_whose_time_counts():
    own, before = time.process_time(), cpu_time()
    assert command("hands", "simulate", "holdem", "--policy=random", "--hands=7")(0) == 7
    assert cpu_time() - before > time.process_time() - own + 0.05
