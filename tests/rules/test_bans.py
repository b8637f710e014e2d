"""A ban that names no game is warned of, and never refused."""

import json

import pytest

from homegame.rules.bans import stray_bans
from homegame.rules.catalogue import Catalogue


def banning(*games):
    return f'name = "Ours"\nextends = "home"\n[bans]\ngames = {json.dumps(games)}\n'


@pytest.mark.parametrize(
    ("ban", "meant"),
    [
        ("Basebal", ["Baseball"]),
        ("mach-the-pot", ["Match the Pot"]),
        ("Zzyzx", [None]),
        ("BASE BALL", []),
        ("4 14", []),
    ],
)
def test_a_ban_that_names_no_game_is_told_its_nearest(ban, meant):
    catalogue = Catalogue()
    assert [stray.meant for stray in stray_bans(catalogue.parse_house(banning(ban)), catalogue)] == meant


def test_no_shipped_house_is_warned():
    catalogue = Catalogue()
    assert not any(stray_bans(house, catalogue) for house in catalogue.houses())


def test_check_and_rules_warn_and_go_on(cli, data_dir):
    (data_dir / "houses").mkdir()
    (data_dir / "houses/ours.toml").write_text(banning("Basebal"))
    advice = 'did you mean "Baseball"?'
    code, out, _ = cli("check")
    assert (code, "is sound" in out, advice in out) == (0, True, True)
    assert advice in json.loads(cli("check", "--json").out)["warnings"][0]
    code, out, err = cli("rules", "--house", "ours", "--json")
    assert (code, json.loads(out)["name"], advice in err) == (0, "Ours", True)
