import gc
import weakref

from homegame.server.compute.threads import collect_if_quick, loop_favoured


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_once_few_screens_are_open():
    thresholds = gc.get_threshold()
    with loop_favoured():
        knot = Knot()
        for _ in range(20):
            gc.collect(1)
        seen = weakref.ref(knot)
        del knot
        collect_if_quick(screens=400)
        assert seen() is not None
        collect_if_quick(screens=10)
        assert seen() is None
    assert gc.get_threshold() == thresholds
