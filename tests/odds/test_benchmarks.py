"""The benchmark's arithmetic, on a clock that the test winds."""

from benchmarks.timing import Race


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
