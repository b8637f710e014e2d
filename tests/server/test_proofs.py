"""The quick versions of `python -m proofs.kills` and `python -m proofs.load`."""

from proofs import kills


def test_acknowledged_actions_survive_kills_and_none_counts_twice(tmp_path):
    outcome = kills.prove(kills=3, tables=2, seed=0, folder=tmp_path)
    assert outcome.acknowledged > 0
