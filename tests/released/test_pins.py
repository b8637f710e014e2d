"""Whatever was released still holds. `facts.py` says what each line of `pins/` means."""

import pytest
from released.facts import FOLDER, TOPICS


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.__name__)
def test_every_released_fact_still_holds(topic):
    released = (FOLDER / f"{topic.__name__}.txt").read_text(encoding="utf-8").splitlines()
    today = set(topic())
    lost = [fact for fact in released if fact not in today]
    assert released
    assert not lost, "\n".join(["No longer true:", *lost, "", "New:", *sorted(today - set(released))[:40]])
