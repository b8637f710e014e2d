import pytest

from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused


def fold_out(evening):
    """Finish the hand that has been called, and say who dealt it."""
    if evening.table.phase == "reading":
        evening.ready()
    dealer = evening.dealer
    while evening.table.phase == "playing":
        evening.act("fold")
    evening.ready()
    return dealer


def test_the_same_again_is_the_last_game_with_its_options(three):
    with pytest.raises(Refused, match="No game has been played"):
        three.do("Ann", c.Call(1, again=True))
    three.deal("cincinnati", ante="50c")
    rules = three.table.rules()
    fold_out(three)
    three.restart()
    assert three.public.last_game == "Cincinnati"
    three.do("Bob", c.Call(2, again=True))
    assert (three.table.phase, three.table.rules()) == ("playing", rules)


def test_everyone_deals_an_orbit_once_and_then_the_player_after_its_caller_calls(three):
    three.do("Ann", c.Call(1, "cincinnati", {"ante": "50c"}, orbit=True))
    assert three.public.orbit.hands_left == 2
    dealers = [fold_out(three)]
    three.restart()
    three.sit("Di")
    while three.table.phase != "calling":
        assert three.table.rules().stakes.ante == 50
        dealers.append(fold_out(three))
    assert (dealers, three.dealer, three.public.orbit) == (["Ann", "Bob", "Cy", "Di"], "Bob", None)


def test_an_orbit_ends_even_if_its_caller_has_gone(three):
    three.do("Ann", c.Call(1, "holdem", orbit=True))
    three.ready()
    three.do("Ann", c.SitOut())
    assert [fold_out(three) for _ in range(3)] == ["Ann", "Bob", "Cy"]
    assert (three.table.phase, three.dealer) == ("calling", "Bob")


@pytest.mark.parametrize("name", ["Ann", "Bob"])
def test_the_caller_or_the_host_can_cut_an_orbit_short(three, name):
    three.deal()
    fold_out(three)
    three.do("Bob", c.Call(2, again=True, orbit=True))
    with pytest.raises(Forbidden):
        three.do("Cy", c.EndOrbit())
    three.do(name, c.EndOrbit())
    fold_out(three)
    assert (three.table.phase, three.dealer) == ("calling", "Cy")


def test_an_orbit_whose_game_has_gone_is_over(three, data_dir):
    file = data_dir / "games" / "ours.toml"
    file.parent.mkdir(exist_ok=True)
    file.write_text('name = "Ours"\nextends = "holdem"\n')
    three.do("Ann", c.Call(1, "ours", orbit=True))
    file.unlink()
    fold_out(three)
    assert (three.table.phase, three.dealer) == ("calling", "Bob") and three.news.endswith(
        "The orbit is over."
    )
