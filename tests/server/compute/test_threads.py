import gc
import weakref

from homegame.server.compute.threads import Collector, loop_favoured


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_only_when_a_crowd_has_all_gone():
    thresholds, collector = gc.get_threshold(), Collector()
    with loop_favoured():
        knot = Knot()
        for _ in range(600):
            gc.collect(1)
        seen = weakref.ref(knot)
        del knot
        collector.collect_if_harmless(screens=400)
        collector.collect_if_harmless(screens=10)
        assert seen() is not None
        collector.collect_if_harmless(screens=0)
        assert seen() is None
    assert gc.get_threshold() == thresholds
