import pytest

from homegame.night import capacity
from homegame.night.club import Club
from homegame.night.errors import Refused
from homegame.tournament.sketch import Sketch

SKETCH = {"players": 6, "minutes": 180, "entry": 2000, "chips": 5000}
SETUPS = "/api/tournaments/setups"


def level(small, **more):
    return {"minutes": 10, "small_blind": small, "big_blind": 2 * small, **more}


def appraise(server, **changes):
    return server.fetch("/api/tournaments/plan", SKETCH | changes).json()


def test_four_answers_give_a_whole_plan_and_its_prizes(idle):
    appraisal = appraise(idle)
    assert (appraisal["flaws"], appraisal["prizes"]) == ([], [7800, 4200])
    assert appraisal["next_level"]["big_blind"] > appraisal["plan"]["levels"][-1]["big_blind"]


def test_what_the_host_wrote_stands_and_the_rest_is_suggested_to_fit_it(idle):
    levels = [level(10), level(20, break_minutes=5), level(40)]
    plan = appraise(idle, levels=levels, prizes=[100], rebuy={"price": 0}, late_entry=None)["plan"]
    assert plan["rebuy"] == {"price": 0, "chips": 5000, "until": 2, "most": 1}
    assert (len(plan["levels"]), plan["prizes"], plan["late_entry"], plan["add_on"]) == (3, [100], 2, None)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"players": 2, "prizes": [50, 30, 20]}, "prizes"),
        ({"prizes": [60, 30]}, "prizes"),
        ({"prizes": [30, 70]}, "prizes.1"),
        ({"levels": [level(20), level(20) | {"big_blind": 30}]}, "levels.1.big_blind"),
        ({"levels": []}, "levels"),
        ({"chips": 5}, "chips"),
        ({"minutes": 1}, "minutes"),
        ({"add_on": {"until": 99}}, "add_on.until"),
    ],
)
def test_what_is_impossible_is_flagged_at_its_field(idle, changes, field):
    assert [flaw["field"] for flaw in appraise(idle, **changes)["flaws"]] == [field]


def test_a_deal_is_worked_out_both_ways_and_an_empty_stack_is_refused(idle):
    chop = idle.fetch("/api/tournaments/chop", {"stacks": [3000, 1000], "prizes": [7000, 3000]})
    assert chop.json() == {"icm": [6000, 4000], "chips": [7500, 2500]}
    assert idle.fetch("/api/tournaments/chop", {"stacks": [3000, 0], "prizes": [100]}).status == 400


def test_the_host_keeps_replaces_and_deletes_a_setup_and_a_guest_only_reads(server):
    owner, guest = {"homegame_owner": server.owner}, {"homegame_table": server.links.key}
    assert server.fetch(SETUPS).status == 403
    assert server.fetch(SETUPS, {"name": "Friday", "sketch": SKETCH}, **guest).status == 403
    for name, entry in (("Friday", 2000), ("Turbo", 500), (" friday ", 1000)):
        server.fetch(SETUPS, {"name": name, "sketch": SKETCH | {"entry": entry}}, **owner)
    assert server.fetch(SETUPS, {"name": "Turbo", "sketch": SKETCH | {"prizes": [9]}}, **owner).status == 409
    kept = server.fetch(SETUPS, **guest).json()
    assert [(each["name"], each["sketch"]["entry"]) for each in kept] == [("friday", 1000), ("Turbo", 500)]
    assert server.fetch(SETUPS, {"name": "Friday"}, method="DELETE", **owner).json() == kept[1:]


def test_setups_outlive_the_server_and_only_so_many_are_kept(data_dir, monkeypatch):
    monkeypatch.setattr(capacity, "SETUPS", 1)
    with Club(data_dir) as club:
        club.setups.keep("Friday", Sketch(**SKETCH))
    with Club(data_dir) as club:
        with pytest.raises(Refused, match="Delete one"):
            club.setups.keep("Turbo", Sketch(**SKETCH))
        club.setups.keep("FRIDAY", Sketch(**SKETCH))
        assert [kept.name for kept in club.setups.all()] == ["FRIDAY"]
