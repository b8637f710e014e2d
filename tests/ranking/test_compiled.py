"""Dealing, the disk cache, and running with no Numba."""

import json
import subprocess
import sys

import numpy as np
import pytest

from homegame.cards import DECK, parse_cards
from homegame.odds.equity import odds
from homegame.ranking.compiled import readiness
from homegame.ranking.compiled.jit import fingerprint
from homegame.ranking.compiled.masks import BITS, FULL_DECK, cards_of, count_cards, mask_of
from homegame.ranking.compiled.sampler import count_deals, deal, deal_more, list_deals
from homegame.rules.catalogue import load_game

SEVEN = mask_of(parse_cards("2c Ac 5d Kh 9h 2s As"))


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def chi_square(sets):
    """Against every value being equally likely, for each degree of freedom."""
    counts = np.unique(sets, return_counts=True)[1]
    return ((counts - counts.mean()) ** 2 / counts.mean()).sum() / (len(counts) - 1)


def test_a_mask_gives_its_cards_back():
    assert set(cards_of(mask_of([*DECK[3:9], None]))) == set(DECK[3:9])
    assert mask_of(DECK) == FULL_DECK


def test_a_deal_adds_different_cards_from_the_pool_to_what_is_known():
    known = mask_of(parse_cards("7d"))
    first, second = deal(SEVEN, [known, 0], [2, 3], 500, seed=1)
    assert (count_cards(first) == 3).all() and (count_cards(second) == 3).all()
    assert not (first & second).any()
    assert ((first | second) & ~SEVEN == known).all()


def test_every_two_cards_are_dealt_equally_often_whatever_came_before():
    first, second = deal(FULL_DECK, [0, 0], [1, 1], 400_000, seed=2)
    first, second = np.sort(BITS[:52]).searchsorted([first, second])
    assert chi_square(first * 52 + second) == pytest.approx(1, abs=0.1)
    assert chi_square(first[1:] * 52 + first[:-1]) == pytest.approx(1, abs=0.1)


def test_a_pool_that_is_too_small_is_refused():
    with pytest.raises(ValueError, match="8 cards are wanted from a pool of 7"):
        deal(SEVEN, [0], [8], 1, seed=0)


def test_more_cards_come_evenly_from_each_deals_own_pool_while_it_lasts():
    free = np.full(200_000, FULL_DECK)
    drawn = deal_more(free, 2, seed=3)
    assert (free ^ drawn == FULL_DECK).all()
    assert chi_square(drawn) == pytest.approx(1, abs=0.15)
    assert deal_more(np.array([SEVEN, 0]), 9, seed=3).tolist() == [SEVEN, 0]


def test_listing_gives_every_deal_once():
    groups = [[0, 0], [1, 1, 1]]
    first, second = list_deals(SEVEN, [0, 0], groups, range(count_deals(7, groups)))
    assert len(set(zip(first.tolist(), second.tolist(), strict=True))) == len(first) == 21 * 10
    assert (count_cards((first | second) & SEVEN) == 5).all()


def test_nothing_heavy_is_imported_until_the_kernels_are_warmed():
    code = f"import sys, {readiness.__name__}; print('numpy' in sys.modules)"
    assert python(code).stdout.split() == ["False"]


def test_a_change_to_a_table_or_to_the_form_of_a_score_changes_the_caches_name(tmp_path):
    folder = tmp_path / "compiled"
    folder.mkdir()
    (tmp_path / "scores.py").touch()
    names = {fingerprint(folder)}
    for path in (folder / "tables.py", tmp_path / "scores.py"):
        path.write_text("CHANGED = True")
        names.add(fingerprint(folder))
    assert len(names) == 3


def test_without_numba_the_same_seed_gives_the_same_odds_with_a_notice():
    games = ["omaha-8", "baseball-anaconda", "one-eyed-7-27", "chicago", "low-hole-wild", "2-7-single-draw"]
    plain = python(
        f"""
import json, sys
sys.modules["numba"] = None
from homegame.odds.equity import odds
from homegame.rules.catalogue import load_game
results = [odds(load_game(game), ["As 2s"], seats=3, trials=4, seed=5) for game in {games}]
print(json.dumps([[[hand.share.value for hand in r.hands] for r in results], results[0].notes]))
"""
    )
    shares, notes = json.loads(plain.stdout)
    results = [odds(load_game(game), ["As 2s"], seats=3, trials=4, seed=5) for game in games]
    assert shares == [[hand.share.value for hand in result.hands] for result in results]
    assert "plain Python" in notes[-1]
    assert plain.stderr == ""


def test_without_numba_known_hands_get_the_same_margins():
    spot = "odds(load_game('holdem'), ['As Ks', 'Qd Qc'], trials=300, seed=1).hands"
    imports = "from homegame import load_game; from homegame.odds.equity import odds"
    plain = python(f"import sys; sys.modules['numba'] = None; {imports}; print({spot})")
    compiled = odds(load_game("holdem"), ["As Ks", "Qd Qc"], trials=300, seed=1)
    assert plain.stdout.strip() == str(compiled.hands)


def test_a_kernel_is_cached_even_when_nothing_can_be_written_beside_its_source(tmp_path, monkeypatch):
    (tmp_path / "__pycache__").touch()  # a file in the folder's place stops even the superuser
    (tmp_path / "ours.py").write_text(
        "from homegame.ranking.compiled.jit import kernel\n@kernel('i8(i8)')\ndef double(n): return 2 * n\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    for variable in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    code = "from ours import double; print(double(4), len(double.stats.cache_hits))"
    assert [python(code).stdout.split() for _ in range(2)] == [["8", "0"], ["8", "1"]]
