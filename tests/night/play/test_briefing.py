import pytest
from evening import Evening

from homegame.night import commands as c
from homegame.night.storage import people


def readers(evening, game, **options):
    """Call a game, and list who is shown its rules card."""
    evening.do(evening.dealer, c.Call(evening.public.hand, game, options))
    table = evening.public
    return [seat.name for seat in table.seats if table.phase == "reading" and not seat.ready]


def fold_out(evening):
    evening.deal()
    while evening.table.phase == "playing":
        evening.act("fold")
    evening.ready()


def test_the_rules_card_waits_only_for_those_who_have_not_played_the_game(three):
    fold_out(three)
    assert readers(three, "cincinnati") == ["Ann", "Bob", "Cy"]
    fold_out(three)
    three.sit("Di")
    assert readers(three, "holdem") == ["Di"]
    assert three.see("Ann").status.endswith("Waiting for Di to read the rules.")
    three.restart()
    three.do("Di", c.Ready(3))
    assert three.table.phase == "playing" and three.news.endswith("The game is Texas Hold'em.")


def test_other_options_or_an_edited_file_make_a_new_game(three, data_dir):
    file = data_dir / "games" / "ours.toml"
    file.parent.mkdir(exist_ok=True)
    for wild, options, wanted in [("2", {}, 3), ("2", {}, 0), ("2", {"ante": "50c"}, 3), ("10", {}, 3)]:
        file.write_text(f'name = "Ours"\nextends = "cincinnati"\nwild.ranks = ["{wild}"]\n')
        assert len(readers(three, "ours", **options)) == wanted
        fold_out(three)


def test_a_table_of_old_hands_that_have_all_gone_is_dealt_nothing(three):
    fold_out(three)
    for name in ("Ann", "Bob", "Cy"):
        three.disconnect(name)
    three.do("Ann", c.Configure(game="holdem"))
    assert (three.table.phase, three.table.due_in()) == ("reading", None)


@pytest.fixture
def next_week(data_dir):
    with Evening(data_dir) as first:
        first.start("Ann", "Bbo")
        first.do("Bbo", c.Plan(1, "muck"))
        fold_out(first)
        first.do("Ann", c.EndNight())
    with Evening(data_dir) as second:
        yield second


def test_a_regular_brings_his_games_and_his_habits_to_the_next_night(next_week):
    next_week.start("Ann", "Cy", "bbo")
    assert [next_week.see(name).you.plans[0].on for name in ("Ann", "Cy", "bbo")] == [False, False, True]
    assert readers(next_week, "holdem") == ["Cy"]


def test_two_records_that_are_merged_have_played_the_games_of_both(next_week):
    next_week.start("Ann", "Bob")
    with next_week.club._store.transaction() as sql:
        roster = people.roster(sql)
        typo = roster.called("Bbo")
        typo.merged_into = roster.called("Bob").id
        people.save(sql, typo)
    assert readers(next_week, "holdem") == []
